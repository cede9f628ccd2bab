package objects

import (
	"errors"
	"slices"
	"sync"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/locks"
	"github.com/hwgen/hwgen/reach"
)

// Solve proves that the party reaches the way out without any optional barrier,
// in whatever order it spends its keys, and that every barrier with an opener
// can be opened. It judges by the tiles, not by what was planned. It sets each
// room's Stage, Optional and Door, and each barrier's Holds.
//
// A floor that cannot be won gives a [layout.Rejection]. Any other error is a
// caster's mistake, such as a door without a key or a second way out.
func (b *Blueprint) Solve() error {
	if err := b.check(); err != nil {
		return err
	}
	wards := b.wards()
	defer spareWards.Put(wards)
	graph := locks.Graph{Rooms: wards.Count(), Start: wards.At(TileOf(b.Start)), Goal: wards.At(TileOf(b.Goal))}
	graph.Links = make([]locks.Link, 0, len(b.Barriers)+len(b.Teleporters))
	for _, barrier := range b.Barriers {
		if lock := barrier.lock(); len(barrier.Openers) == 0 && lock.Kind != locks.Secret && !lock.Optional && !barrier.Final {
			return errors.New("a " + string(barrier.Kind) + " has no opener; see Blueprint.AddOpener")
		}
		near, far := sides(barrier.Doorway)
		link := locks.Link{From: wards.At(near), To: wards.At(far), Lock: barrier.lock()}
		for _, o := range barrier.Openers {
			if barrier.Kind != Shutter { // it stands open
				link.Lock.Openers = append(link.Lock.Openers, wards.At(o.Tile))
			}
		}
		if link.From == link.To && (barrier.Holds || barrier.Final) {
			return errBypassed
		}
		graph.Links, barrier.Holds = append(graph.Links, link), link.From != link.To
	}
	for _, t := range b.Teleporters {
		graph.Links = append(graph.Links, locks.Link{From: wards.At(t.Portal), To: wards.At(t.Arrival)})
	}
	solution, err := graph.Solve()
	if err != nil {
		return errUnsolvable
	}
	for i := range b.Rooms {
		b.Rooms[i].Door = ""
	}
	for i, barrier := range b.Barriers {
		// A door may stay shut because its key went on another of its metal.
		keyFound := barrier.Kind == Door && slices.ContainsFunc(graph.Links[i].Lock.Openers, func(ward int) bool { return solution.Stage[ward] != locks.Never })
		if len(barrier.Openers) > 0 && !slices.Contains(solution.Order, i) && !keyFound {
			return errUnsolvable
		}
		if barrier.Kind == Door {
			b.Rooms[barrier.To].Door = barrier.Metal
		}
	}
	for i := range b.Rooms {
		for tile := range b.Plan.Cells(i) {
			if ward := wards.At(tile); ward != reach.Unreached {
				stage := solution.Stage[ward]
				b.Rooms[i].Stage, b.Rooms[i].Optional = stage, solution.Optional[ward] || stage == locks.Never
				break
			}
		}
	}
	return nil
}

const (
	errUnsolvable = layout.Rejection("a barrier cannot be opened, or the keys can be spent so that the way out stays shut")
	errBypassed   = layout.Rejection("an open way leads round a barrier that should hold")
)

// noteHolds sets Holds on the barriers that hold now.
func (b *Blueprint) noteHolds() {
	if !slices.ContainsFunc(b.Barriers, func(barrier *Barrier) bool { return !barrier.Holds }) {
		return
	}
	wards := b.wards()
	defer spareWards.Put(wards)
	for _, barrier := range b.Barriers {
		near, far := sides(barrier.Doorway)
		barrier.Holds = barrier.Holds || wards.At(near) != wards.At(far)
	}
}

// wards are the parts into which the barriers cut a floor.
type wards struct {
	reach.Labels
	cut layout.Grid
}

var spareWards = sync.Pool{New: func() any { return new(wards) }}

// wards returns those of the floor, which the caller gives back to spareWards.
func (b *Blueprint) wards() *wards {
	w, grid := spareWards.Get().(*wards), b.Plan.Grid
	w.cut = layout.Grid{Cells: append(w.cut.Cells[:0], grid.Cells...), Stride: grid.Stride, Rect: grid.Rect}
	for _, barrier := range b.Barriers {
		w.cut.Fill(barrier.Span, layout.Wall)
	}
	w.Compute(&w.cut)
	return w
}

// sides returns a tile just before a doorway's span, and one just beyond it.
func sides(d layout.Doorway) (near, far layout.Point) {
	step := d.Heading.Step()
	return layout.Centre(d.Heading.Opposite().Edge(d.Span)).Sub(step), layout.Centre(d.Heading.Edge(d.Span)).Add(step)
}

// lock returns the barrier as the solver sees it. What has not been seen to
// work in the game is optional, whatever a caster says.
func (b *Barrier) lock() locks.Lock {
	switch {
	case b.Kind == Door:
		return locks.Lock{Kind: locks.Key, Color: locks.Color(b.Metal), Optional: b.Optional}
	case b.Kind == Seal && !b.hasRunes():
		return locks.Lock{Kind: locks.Switch, Optional: b.Optional}
	}
	return locks.Lock{Kind: locks.Secret}
}
