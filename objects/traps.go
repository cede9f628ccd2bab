package objects

import (
	"context"

	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/internal/rows"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/rooms"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// Trap is some spewers that fire the same way, from the wall behind them.
type Trap struct {
	Projectile ProjectileID
	Aim        script.Aim
	// Spread runs from 0, one straight lane, to 2.
	Spread float32
	Every  xmlhw.Millis
	Count  int
}

// DefaultTrap returns the values of the fields that a row leaves out.
func DefaultTrap() Trap {
	return Trap{Projectile: "shooter_arrow", Aim: script.Up, Every: xmlhw.Second, Count: 1}
}

var aimCodec = rows.Enum(script.Up, key.Choice{ID: "up"}, key.Choice{ID: "down"}, key.Choice{ID: "left"}, key.Choice{ID: "right"})

// Keys declares the fields of a [Trap] of at most maxCount spewers.
func (Trap) Keys(maxCount int) key.Set[Trap] {
	return key.Set[Trap]{
		key.New("projectile", "Projectile", "",
			key.OneOf[ProjectileID](catalog.Projectiles()...), func(t *Trap) *ProjectileID { return &t.Projectile }),
		key.New("direction", "Fires", "The way that shots fly, from the opposite wall.",
			aimCodec, func(t *Trap) *script.Aim { return &t.Aim }),
		key.New("spread", "Spread", "0 is one straight lane.",
			key.Float(0, 2), func(t *Trap) *float32 { return &t.Spread }),
		key.New("rateMs", "Interval", "Milliseconds between shots.",
			key.Int(1, 3600*xmlhw.Second), func(t *Trap) *xmlhw.Millis { return &t.Every }),
		key.New("count", "Spewers", "", key.Int(1, maxCount), func(t *Trap) *int { return &t.Count }),
	}
}

func (t Trap) spewer() *script.ProjectileSpewer {
	return &script.ProjectileSpewer{Aim: t.Aim, Projectile: t.Projectile.Path(), Spread: t.Spread, Every: t.Every}
}

// Traps is a [Decorator] that lines the walls of a floor's [Room.Hostile]
// rooms with spewers that never stop.
type Traps []Trap

var floorTraps = rows.Table[Traps](DefaultTrap(), Trap{}.Keys(limit.FloorSpewers)...)

// Decorate implements [Decorator]. Spewers that find no wall are left out.
func (ts Traps) Decorate(ctx context.Context, f *Floor, r *rng.Rand) error {
	if len(ts) == 0 {
		return nil
	}
	if err := rows.Check(floorTraps, ts).Err(); err != nil {
		return err
	}
	f.WallPool(f.HostileRooms()...).Arm(f.Level, ts, r)
	return ctx.Err()
}

// Validate reports what is wrong with ts as the traps of a floor with these
// rooms. Like the other checks of Traps, its problems name no key.
func (ts Traps) Validate(sizes *rooms.Config) key.Problems {
	problems := rows.Check(floorTraps, ts)
	if problems != nil {
		return problems
	}
	return append(append(problems, ts.TooFast()...), ts.TooManyForFloor(sizes)...)
}

// TooFast warns of each row that cannot be crossed.
func (ts Traps) TooFast() (problems key.Problems) {
	const shortest = 50
	for _, t := range ts {
		if t.Every < shortest {
			problems.Warnf("", "use 50 ms or more", "%s every %d ms cannot be crossed and slows the game", t.Projectile, t.Every)
		} else if impassable(t.spewer()) {
			problems.Warnf("", "use a weaker projectile, or a small one with spread 0 and 1000 ms or more",
				"%s every %d ms kills and cannot be dodged, so the spewers that would close the way are left out", t.Projectile, t.Every)
		}
	}
	return problems
}

// TooManyForFloor is [Traps.TooMany] for the fewest and smallest rooms that a
// floor may have. It finds nothing if sizes is nil.
func (ts Traps) TooManyForFloor(sizes *rooms.Config) key.Problems {
	if sizes == nil {
		return nil
	}
	return ts.TooMany(sizes.MinRoomCount, layout.Pt(sizes.MinRoomSize+1, sizes.MinRoomSize+3))
}

// TooMany warns of each direction with more spewers than fit on the walls of
// n rooms of a size.
func (ts Traps) TooMany(n int, size layout.Point) (problems key.Problems) {
	for aim := script.Up; aim <= script.Right; aim++ {
		span, asked := size.X, 0
		if aim >= script.Left {
			span = size.Y
		}
		for _, t := range ts {
			if t.Aim == aim {
				asked += t.Count
			}
		}
		// Every other tile, clear of both corners.
		if fit := n * max(0, (span-2*spewerClearance+1)/2); asked > fit {
			problems.Warnf("", "lower the counts or make the walls longer",
				"%d spewers fire %s, but the walls may hold only %d and the rest are left out", asked, aimCodec.Format(aim), fit)
		}
	}
	return problems
}

// ProjectileID names one of the catalog "projectiles", such as "shooter_arrow".
type ProjectileID string

// Path returns the projectile's asset.
func (id ProjectileID) Path() xmlhw.Path { return catalog.ProjectilePath(string(id)) }
