// Package disjoint keeps track of which numbered things have been joined.
package disjoint

import "slices"

// Sets is a union-find forest. A root holds minus the size of its set, and
// every other entry its parent.
type Sets []int32

// New returns n things, each in a set of its own.
func New(n int) Sets { return slices.Repeat(Sets{-1}, n) }

// Reset is [New] in the memory of s.
func (s Sets) Reset(n int) Sets {
	s = slices.Grow(s[:0], n)[:n]
	for i := range s {
		s[i] = -1
	}
	return s
}

// Root returns the member that stands for the set of i.
func (s Sets) Root(i int) int {
	for s[i] >= 0 {
		i = int(s[i])
	}
	return i
}

// Joined reports whether a and b are in one set.
func (s Sets) Joined(a, b int) bool { return s.Root(a) == s.Root(b) }

// Join merges the sets of a and b, and reports whether they were apart.
func (s Sets) Join(a, b int) bool {
	if a, b = s.Root(a), s.Root(b); a == b {
		return false
	}
	if s[a] > s[b] { // hanging the smaller set under the larger keeps paths short
		a, b = b, a
	}
	s[a], s[b] = s[a]+s[b], int32(a)
	return true
}

// Largest returns the root of the largest set. s must not be empty.
func (s Sets) Largest() int { return slices.Index(s, slices.Min(s)) }
