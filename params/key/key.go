// Package key declares settings. A [Key] states a setting's name, type, range
// and help once; the parser, the writer, validation, the reference page and
// forms all derive from it.
//
// A package declares a [Set] for its config struct. A [Codec] reads, writes
// and checks one type of value, and [List] and [Record] compose codecs. A
// plugin offers its keys to a host as [Options].
package key

import "strings"

// Info describes a key without its Go type.
type Info struct {
	// Name is the key as typed, less any prefix that a host adds. Case is ignored.
	Name string `json:"name"`
	// Label is a short caption for a form.
	Label string `json:"label"`
	// Help says in a sentence or two what the key does.
	Help   string `json:"help,omitempty"`
	Syntax Syntax `json:"syntax"`
}

// Key is one setting of the config struct C.
type Key[C any] struct {
	Info
	value accessor[C]
	needs []Need[C]
}

// accessor is how a key gets at its value in a C.
type accessor[C any] interface {
	Parse(text string, c *C, ids Catalogs) error
	Format(c *C) string
	Check(c *C, ids Catalogs) error
	// Load and Save do nothing unless the key names files.
	Load(c *C, files []File) error
	Save(c *C) []File
}

// New declares the key that stores its value where field points.
func New[C, T any](name, label, help string, codec Codec[T], field func(*C) *T) Key[C] {
	return Key[C]{
		Info:  Info{Name: name, Label: label, Help: help, Syntax: codec.Syntax},
		value: &plain[C, T]{codec.Parse, codec.Format, codec.Check, field},
	}
}

// plain is the accessor of a field.
type plain[C, T any] struct {
	parseValue  func(text string, v *T, ids Catalogs) error
	formatValue func(v T) string
	checkValue  func(v *T, ids Catalogs) error
	field       func(*C) *T
}

func (p *plain[C, T]) Parse(text string, c *C, ids Catalogs) error {
	return p.parseValue(text, p.field(c), ids)
}
func (p *plain[C, T]) Format(c *C) string             { return p.formatValue(*p.field(c)) }
func (p *plain[C, T]) Check(c *C, ids Catalogs) error { return p.checkValue(p.field(c), ids) }
func (*plain[C, T]) Load(*C, []File) error            { return nil }
func (*plain[C, T]) Save(*C) []File                   { return nil }

// Parse stores the value that text spells in c. It reports text that spells
// no value; ranges are left to [Key.Check].
func (k Key[C]) Parse(text string, c *C, ids Catalogs) error {
	return k.value.Parse(strings.TrimSpace(text), c, ids)
}

// Format returns c's value as text that [Key.Parse] reads back unchanged.
func (k Key[C]) Format(c *C) string { return k.value.Format(c) }

// Check reports whether c's value is in range and names known ids.
func (k Key[C]) Check(c *C, ids Catalogs) error { return k.value.Check(c, ids) }

// Set is the keys of the config struct C, in the order they are shown.
type Set[C any] []Key[C]

// Lookup returns the key with this name, ignoring case.
func (s Set[C]) Lookup(name string) (Key[C], bool) {
	for _, k := range s {
		if strings.EqualFold(k.Name, name) {
			return k, true
		}
	}
	return Key[C]{}, false
}

// Check returns an error for each of c's values that [Key.Check] refuses.
func (s Set[C]) Check(c *C, ids Catalogs) Problems {
	var problems Problems
	for i := range s {
		if err := s[i].value.Check(c, ids); err != nil {
			problems = append(problems, Blame(s[i].Name, err))
		}
	}
	return problems
}

// Within returns the keys of a part of P as keys of P, with prefix and suffix
// around their names.
func Within[P, C any](prefix, suffix string, keys Set[C], part func(*P) *C) Set[P] {
	lifted := make(Set[P], len(keys))
	for i, k := range keys {
		lifted[i] = Key[P]{Info: k.Info, value: &nested[P, C]{k.value, part}}
		lifted[i].Name = prefix + k.Name + suffix
		for _, n := range k.needs {
			lifted[i].needs = append(lifted[i].needs, Need[P]{func(p *P) bool { return n.Met(part(p)) }, n.Lack, n.Remedy})
		}
	}
	return lifted
}

// nested is the accessor of a key of a part of P.
type nested[P, C any] struct {
	inner accessor[C]
	part  func(*P) *C
}

func (n *nested[P, C]) Parse(text string, p *P, ids Catalogs) error {
	return n.inner.Parse(text, n.part(p), ids)
}
func (n *nested[P, C]) Format(p *P) string             { return n.inner.Format(n.part(p)) }
func (n *nested[P, C]) Check(p *P, ids Catalogs) error { return n.inner.Check(n.part(p), ids) }
func (n *nested[P, C]) Load(p *P, files []File) error  { return n.inner.Load(n.part(p), files) }
func (n *nested[P, C]) Save(p *P) []File               { return n.inner.Save(n.part(p)) }
