package mission_test

import (
	"fmt"

	"github.com/hwgen/hwgen/internal/disjoint"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/locks"
	"github.com/hwgen/hwgen/layout/mission"
	"github.com/hwgen/hwgen/rng"
)

// A family makes graphs of one build, which lie flat by construction.
type family struct {
	name string
	join func(g *mission.Graph, loops int, r *rng.Rand)
}

var families = []family{{"maze", joinMaze}, {"necklace", joinNecklace}, {"nested", joinNested}, {"ladder", joinLadder}}

func (f family) graph(r *rng.Rand) *mission.Graph {
	const rooms, loops = 60, 10
	g := &mission.Graph{Goal: rooms - 1}
	for i := range rooms {
		g.Add(fmt.Sprint("room ", i))
	}
	f.join(g, loops, r)
	return g
}

// hideDeadEnds makes a secret room of every third dead end.
func hideDeadEnds(g *mission.Graph) {
	busy := doorways(g)
	for i, l := range g.Links {
		if busy[l.To] == 1 && l.To != g.Start && l.To != g.Goal && i%3 == 0 {
			g.Links[i].Lock.Kind, g.Rooms[l.To].Tags = locks.Secret, []layout.Tag{layout.Secret}
		}
	}
}

func doorways(g *mission.Graph) []int {
	busy := make([]int, len(g.Rooms))
	for _, l := range g.Links {
		busy[l.From]++
		busy[l.To]++
	}
	return busy
}

// joinMaze makes a random spanning tree of a lattice, and adds more of its edges.
func joinMaze(g *mission.Graph, loops int, r *rng.Rand) {
	const width = 8
	var edges [][2]int
	for room := range g.Rooms {
		if room%width > 0 {
			edges = append(edges, [2]int{room - 1, room})
		}
		if room >= width {
			edges = append(edges, [2]int{room - width, room})
		}
	}
	rng.Shuffle(r, edges)
	joined := disjoint.New(len(g.Rooms))
	for _, e := range edges {
		if joined.Join(e[0], e[1]) {
			g.Join(e[:]...)
		} else if loops--; loops >= 0 {
			g.Join(e[:]...)
		}
	}
}

// hang joins the rooms from next on to random earlier ones.
func hang(g *mission.Graph, next int, r *rng.Rand) {
	busy := doorways(g)
	for next < len(g.Rooms) {
		if host := r.IntN(next); busy[host] < 5 {
			g.Join(host, next)
			busy[host]++
			busy[next]++
			next++
		}
	}
}

// ear joins two rooms by n new ones from next on, and returns the next free room.
func ear(g *mission.Graph, from, to, next, n int) int {
	for room := next; room < next+n; room++ {
		g.Join(from, room)
		from = room
	}
	g.Join(from, to)
	return next + n
}

// joinNecklace makes rings, each of which shares a room with the one before.
func joinNecklace(g *mission.Graph, loops int, r *rng.Rand) {
	next := 1
	for range loops {
		at := max(next-r.Through(1, 2), 0)
		next = ear(g, at, at, next, r.Through(2, 5))
	}
	hang(g, next, r)
}

// joinNested gives random links a second way round.
func joinNested(g *mission.Graph, loops int, r *rng.Rand) {
	g.Join(0, 1)
	next, busy := 2, make([]int, len(g.Rooms))
	for loops > 0 {
		if l := rng.Pick(r, g.Links); busy[l.From] < 3 && busy[l.To] < 3 {
			next = ear(g, l.From, l.To, next, r.Through(2, 5))
			busy[l.From]++
			busy[l.To]++
			loops--
		}
	}
	hang(g, next, r)
}

// joinLadder makes two long ways with rungs between them.
func joinLadder(g *mission.Graph, loops int, r *rng.Rand) {
	half := len(g.Rooms) / 2
	rungs := make([]int, half)
	for i := range rungs {
		if rungs[i] = i; i > 0 {
			g.Join(i-1, i)
			g.Join(half+i-1, half+i)
		}
	}
	rng.Shuffle(r, rungs)
	for _, i := range rungs[:loops+1] {
		g.Join(i, half+i)
	}
	hang(g, 2*half, r)
}
