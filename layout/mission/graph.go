package mission

import (
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/locks"
)

// Graph is a mission: rooms, the links between them, and what opens each lock.
// Rooms and links have the same indices as the rooms and passages of its plan,
// to which it is attached: fetch it with layout.Attached[*mission.Graph].
type Graph struct {
	// Patterns names the ideas that the mission is made of, the main one first.
	Patterns    []string
	Rooms       []Room
	Links       []Link
	Start, Goal int
}

// Room is a place in a [Graph].
type Room struct {
	Name string
	// Tags say what the room is for, such as [layout.Vault], and may ask
	// [StockShapes] for a shape or a size.
	Tags []layout.Tag
	// Shaper gives the room its shape, in place of [Config.Shaper].
	Shaper Shaper
}

// Link joins two rooms of a [Graph].
type Link struct {
	From, To int
	Lock     locks.Lock
	// Teleport joins them with no corridor. It takes no lock.
	Teleport bool
}

// Add adds a room and returns its index.
func (g *Graph) Add(name string, tags ...layout.Tag) int {
	g.Rooms = append(g.Rooms, Room{Name: name, Tags: tags})
	return len(g.Rooms) - 1
}

// Join links each of the rooms to the next by an open doorway.
func (g *Graph) Join(rooms ...int) {
	for i := 1; i < len(rooms); i++ {
		g.Links = append(g.Links, Link{From: rooms[i-1], To: rooms[i]})
	}
}

// Bar links two rooms by a doorway with a lock.
func (g *Graph) Bar(from, to int, lock locks.Lock) {
	g.Links = append(g.Links, Link{From: from, To: to, Lock: lock})
}

// Teleport links two rooms with no corridor.
func (g *Graph) Teleport(from, to int) {
	g.Links = append(g.Links, Link{From: from, To: to, Teleport: true})
}

func (l *Link) other(room int) int { return l.From + l.To - room }

func (l *Link) touches(room int) bool { return l.From == room || l.To == room }

func (l *Link) optional() bool { return l.Lock.Optional || l.Lock.Kind == locks.Secret }

func (r *Room) is(tag layout.Tag) bool { return slices.Contains(r.Tags, tag) }

// doorways counts the corridors that meet each room.
func (g *Graph) doorways() []int {
	counts := make([]int, len(g.Rooms))
	for i := range g.Links {
		if l := &g.Links[i]; !l.Teleport {
			counts[l.From]++
			counts[l.To]++
		}
	}
	return counts
}

// exits returns the links of each room.
func (g *Graph) exits() [][]int {
	const usual = 4
	exits, store := make([][]int, len(g.Rooms)), make([]int, usual*len(g.Rooms))
	for room := range exits {
		exits[room] = store[usual*room:][:0:usual]
	}
	for i, l := range g.Links {
		exits[l.From], exits[l.To] = append(exits[l.From], i), append(exits[l.To], i)
	}
	return exits
}

func (g *Graph) solve() (*locks.Solution, error) { return g.bare().Solve() }

func (g *Graph) bare() *locks.Graph {
	bare := &locks.Graph{Rooms: len(g.Rooms), Start: g.Start, Goal: g.Goal, Links: make([]locks.Link, len(g.Links))}
	for i, l := range g.Links {
		bare.Links[i] = locks.Link{From: l.From, To: l.To, Lock: l.Lock}
	}
	return bare
}
