// Package locks reasons about locks and keys on a graph of rooms, for any
// game: what opens in which order, whether some order of spending keys strands
// the player, and which links every way to the goal must cross.
//
// Links can be walked both ways, and what is opened stays open.
package locks

import (
	"cmp"
	"fmt"
	"slices"
)

// Kind is the way in which a [Lock] opens.
type Kind uint8

const (
	// None is no lock at all.
	None Kind = iota
	// Key takes one key of the lock's color, and uses it up.
	Key
	// Switch opens once a switch is thrown in each of its opener rooms. With
	// its switch on the far side it makes a shortcut.
	Switch
	// Guard opens once the guards of each of its opener rooms are beaten.
	Guard
	// Sequence opens once the switches of its opener rooms are thrown in order.
	Sequence
	// Secret is hidden, and opens from either side for whoever finds it.
	Secret
)

// String returns the kind's name in lower case.
func (k Kind) String() string {
	if k > Secret {
		return fmt.Sprintf("Kind(%d)", k)
	}
	return [...]string{"none", "key", "switch", "guard", "sequence", "secret"}[k]
}

// Color tells keys apart. Any key of a color opens any one lock of that color.
type Color string

// Lock bars a link. The zero Lock bars nothing.
type Lock struct {
	Kind Kind
	// Color is that of a [Key] lock.
	Color Color
	// Openers are the rooms that hold its keys, switches or guards, one for
	// each. A room that holds two is listed twice.
	Openers []int
	// Optional marks a lock that the player may be unable to open, so the
	// goal must be reached without it. A [Secret] always counts as optional.
	Optional bool
}

func (l *Lock) optional() bool { return l.Optional || l.Kind == Secret }

// Link joins two rooms.
type Link struct {
	From, To int
	Lock     Lock
}

// Graph is a level's rooms, numbered from 0, and the links between them.
// Methods name a link by its index in Links.
type Graph struct {
	Rooms       int
	Start, Goal int
	Links       []Link
}

// Validate reports a room that g names but does not have. The other methods
// need a graph that passes, except [Graph.Solve], which checks for itself.
func (g *Graph) Validate() error {
	check := func(rooms ...int) error {
		if i := slices.IndexFunc(rooms, func(room int) bool { return room < 0 || room >= g.Rooms }); i >= 0 {
			return fmt.Errorf("the graph names room %d, but has %d rooms", rooms[i], g.Rooms)
		}
		return nil
	}
	err := check(g.Start, g.Goal)
	for i := 0; i < len(g.Links) && err == nil; i++ {
		link := &g.Links[i]
		err = cmp.Or(check(link.From, link.To), check(link.Lock.Openers...))
	}
	return err
}

// Before returns the rooms that can be walked to from the start while some
// links stay shut and all others are open, the nearest first. They are where
// the openers of those links may lie.
func (g *Graph) Before(shut ...int) []int {
	rooms, _ := g.walk(g.exits(), shut...)
	return rooms
}

// Chokepoints returns the links that every way from the start to the goal
// crosses, in the order crossed. Locks make no difference to them.
func (g *Graph) Chokepoints() []int {
	exits := g.exits()
	_, via := g.walk(exits)
	var links []int
	for room := g.Goal; via[room] >= 0; room = g.Links[via[room]].other(room) {
		if _, around := g.walk(exits, via[room]); around[g.Goal] == unvisited {
			links = append(links, via[room])
		}
	}
	slices.Reverse(links)
	return links
}

func (l *Link) other(room int) int { return l.From + l.To - room }

// exits returns the links of each room.
func (g *Graph) exits() [][]int {
	const usual = 4
	exits, store := make([][]int, g.Rooms), make([]int, usual*g.Rooms)
	for room := range exits {
		exits[room] = store[usual*room:][:0:usual]
	}
	for i := range g.Links {
		link := &g.Links[i]
		exits[link.From] = append(exits[link.From], i)
		exits[link.To] = append(exits[link.To], i)
	}
	return exits
}

// What walk gives in place of the link by which a room was entered.
const (
	startsHere = -1
	unvisited  = -2
)

// walk returns the rooms in the order of a breadth-first search from the
// start, and the link by which it entered each.
func (g *Graph) walk(exits [][]int, shut ...int) (order, via []int) {
	order, via = []int{g.Start}, slices.Repeat([]int{unvisited}, g.Rooms)
	via[g.Start] = startsHere
	for i := 0; i < len(order); i++ {
		for _, link := range exits[order[i]] {
			if next := g.Links[link].other(order[i]); via[next] == unvisited && !slices.Contains(shut, link) {
				order, via[next] = append(order, next), link
			}
		}
	}
	return order, via
}
