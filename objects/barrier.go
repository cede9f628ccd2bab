package objects

import (
	"fmt"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// BarrierKind is the sort of thing that bars a doorway.
type BarrierKind string

const (
	// Door takes one key of its metal.
	Door BarrierKind = "door"
	// Seal is a wall that falls once all of its openers are worked.
	Seal BarrierKind = "seal"
	// SecretWall looks like any wall but for a tell, and breaks when struck.
	// It takes no opener, and is always optional.
	SecretWall BarrierKind = "secret wall"
	// Shutter stands open until the whole party is in the room beyond. Then it
	// shuts, and its guardians appear. It opens when they are dead, or after
	// 90 seconds. It is always optional.
	Shutter BarrierKind = "shutter"
)

var barrierKinds = []BarrierKind{Door, Seal, SecretWall, Shutter}

var metals = [...]assets.Metal{assets.Bronze, assets.Silver, assets.Gold}

// Barrier bars a doorway, whose From is the side that the party meets first
// and whose Span is the stretch that the barrier takes.
type Barrier struct {
	layout.Doorway
	Kind BarrierKind
	// Metal is that of a [Door].
	Metal   assets.Metal
	Openers []Opener
	// Optional marks a barrier that the party may be unable to open. The way
	// out must not depend on one.
	Optional bool
	// Final marks the seal of the way out, which a [Lock] or a boss opens.
	Final bool
	// Holds is set if no open way leads round it, as [Blueprint.Solve] finds.
	// Otherwise it is a shortcut. Solve rejects a floor on which a barrier has
	// ceased to hold, so clear this to make one a shortcut on purpose.
	Holds bool
	// Pieces are the doodads or items that it is drawn as.
	Pieces []xmlhw.Object

	// bare marks the doors of [CastRoles], which have no caps.
	bare bool
	// runes is the square that a seal's runes lie on.
	runes layout.Rect
}

// The reasons for which a doorway cannot take a barrier.
const (
	errNoSpan = layout.Rejection("a doorway has no free, straight stretch for a barrier")
	errBarred = layout.Rejection("a doorway is barred already")
	errStale  = layout.Rejection("a doorway's span lacks its walls; find doorways after digging, or bar them before")
)

// Bar puts a barrier on a doorway, and returns it for [Blueprint.AddOpener]. A
// door gets the metal that the fewest doors have so far, so a fourth shares its
// keys with another. If the doorway has no span, is barred already or has been
// dug through, the error is a [layout.Rejection].
func (b *Blueprint) Bar(d layout.Doorway, kind BarrierKind) (*Barrier, error) {
	switch err := b.checkRooms(d.From, d.To); {
	case err != nil:
		return nil, err
	case !slices.Contains(barrierKinds, kind):
		return nil, fmt.Errorf("%q is no kind of barrier", kind)
	case length(d) < barrierDepth:
		return nil, errNoSpan
	case !b.barrable(d):
		return nil, errBarred
	}
	if kind != SecretWall {
		// Halfway along, it has a recess on each side, which shows that there is a way.
		d.Span = stretch(d, (length(d)-barrierDepth)/2)
	}
	if !walledIn(b.Plan.Grid, d) {
		return nil, errStale
	}
	barrier := &Barrier{Doorway: d, Kind: kind, Optional: kind == SecretWall || kind == Shutter}
	if kind == Door {
		barrier.Metal = slices.MinFunc(metals[:], func(x, y assets.Metal) int { return b.doors(x) - b.doors(y) })
	}
	b.Barriers = append(b.Barriers, barrier)
	b.Reserve(d.Span.Union(b.doorstep(d)).Union(b.doorstep(d.Reversed())))
	return barrier, nil
}

// SealWayOut makes the dead end behind a doorway the [Goal], and returns its
// seal. A floor with a [Lock] or a boss needs one. Give it the lock's buttons
// with [Blueprint.HideOpeners].
func (b *Blueprint) SealWayOut(d layout.Doorway, r *rng.Rand) (*Barrier, error) {
	seal, err := b.Bar(d, Seal)
	if err != nil {
		return nil, err
	}
	seal.Final, b.Rooms[d.To].Sealed = true, true
	return seal, b.Assign(d.To, Goal, r)
}

// finalSeal returns the seal of the way out, or nil.
func (b *Blueprint) finalSeal() *Barrier {
	for _, barrier := range b.Barriers {
		if barrier != nil && barrier.Final {
			return barrier
		}
	}
	return nil
}

// barrierDepth is the length of corridor that a barrier needs. Fences hold
// only between two cells of rock.
const barrierDepth = 2

// stretch returns the part of a span that a barrier takes, so many tiles in.
func stretch(d layout.Doorway, in int) layout.Rect {
	first := d.Heading.Opposite().Edge(d.Span).Add(d.Heading.Step().Mul(in))
	return first.Union(first.Add(d.Heading.Step().Mul(barrierDepth - 1)))
}

// doorstep returns the standable tiles just before a doorway's span.
func (b *Blueprint) doorstep(d layout.Doorway) layout.Rect {
	line, overhang := d.Heading.Opposite().Edge(d.Span).Sub(d.Heading.Step()), b.Theme.Style().Overhang()
	switch {
	case d.Heading == layout.North:
		return line.Add(layout.Pt(0, overhang))
	case d.Heading.Horizontal():
		line.Min.Y += overhang
	}
	return line
}

// length returns that of a doorway's span.
func length(d layout.Doorway) int {
	if d.Heading.Horizontal() {
		return d.Span.Dx()
	}
	return d.Span.Dy()
}

func (b *Blueprint) barrable(d layout.Doorway) bool {
	return !d.Span.Empty() && length(d) >= barrierDepth &&
		!slices.ContainsFunc(b.Barriers, func(other *Barrier) bool { return other.Span.Inset(-1).Overlaps(d.Span) })
}

func (b *Blueprint) doors(metal assets.Metal) (n int) {
	for _, barrier := range b.Barriers {
		if barrier.Metal == metal {
			n++
		}
	}
	return n
}
