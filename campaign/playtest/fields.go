package playtest

import (
	"cmp"
	"math"
	"slices"

	"github.com/hwgen/hwgen/campaign/playtest/internal/play"
	"github.com/hwgen/hwgen/campaign/playtest/internal/terrain"
	"github.com/hwgen/hwgen/internal/engine"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// The health of the hardiest class at the start, and with every upgrade.
const firstHealth, mostHealth = 75, 300

// Speed is the tiles that the party is taken to walk in a second.
const Speed = play.Speed

// countdown is a field over the arrival point that time alone switches on for good.
type countdown struct {
	field thing
	area  terrain.Target
	// starts is when it does, and kills when the party is dead or stunned.
	starts, kills xmlhw.Millis
}

// stuns reports whether a field stuns again before its last stun wears off.
func (x *wiring) stuns(field *script.DangerArea) bool {
	buff := x.opts.Assets.Lookup(field.Buff)
	return buff != nil && buff.Stun > 0 && buff.Stun >= field.Every
}

// deadly reports whether nobody gets through a field: it stuns for ever, or
// takes any health within a second.
func (x *wiring) deadly(field *script.DangerArea) bool {
	hits := max(xmlhw.Second/max(field.Every, 1), 1)
	return min(field.Damage, mostHealth)*int(hits) >= mostHealth || x.stuns(field)
}

// listFields sorts the fields that harm players into countdowns and pieces.
func (x *space) listFields() {
	x.countdowns = x.countdowns[:0]
	for t := x.firstNode; t < x.firstLight && !x.cancelled(int(t)); t++ {
		field, ok := x.action(t).(*script.DangerArea)
		if !ok || field.Damage <= 0 && !x.stuns(field) {
			continue
		}
		for _, shape := range field.Shape.Static {
			area, ok := x.area(shape)
			if !ok {
				continue
			}
			starts, timed := x.startsByTime(t, area)
			if timed && (starts > 0 || !x.deadly(field)) {
				x.countdowns = append(x.countdowns, countdown{t, area, starts, starts + x.timeToKill(field)})
			} else if x.deadly(field) {
				x.addPiece(piece{thing: t, sort: play.Field, bounds: area})
			}
		}
	}
}

func (x *wiring) timeToKill(field *script.DangerArea) xmlhw.Millis {
	if x.stuns(field) {
		return 0
	}
	const never = math.MaxInt32 / 2 // leaves room to add a starting time
	laterHits := (cmp.Or(x.opts.Health, firstHealth) - 1) / field.Damage
	return xmlhw.Millis(min(int64(laterHits)*int64(max(field.Every, 1)), never))
}

// startsByTime returns when a field over the arrival point comes on, if that
// happens to a party that does nothing, and the field then stays on.
func (x *wiring) startsByTime(field thing, area terrain.Target) (starts xmlhw.Millis, ok bool) {
	const maxEvents = 1000
	i := slices.Index(x.report.Starts, x.opts.StartID)
	if i < 0 || !area.Holds(terrain.PixelAt(x.startNodes[i].Pos)) {
		return 0, false
	}
	game, _ := engine.Load(x.excerpt(x.history(field)), engine.Options{Assets: x.opts.Assets}) // Every node has been decoded before.
	game.MoveTo(x.startNodes[i].Pos)
	for range maxEvents {
		switch on := game.Enabled(x.node(field).ID); {
		case on && !ok:
			starts, ok = game.Now(), true
		case ok && !on:
			return 0, false
		}
		next, pending := game.Next()
		if !pending {
			break
		}
		game.Advance(next)
	}
	return starts, ok
}

// checkCountdowns compares each countdown with the time that the route spends in its field.
func (x *course) checkCountdowns(steps []play.Step) {
	pace := float32(cmp.Or(x.opts.Pace, 1))
	for _, c := range x.countdowns {
		var now, inside, waited xmlhw.Millis
		for _, step := range steps {
			for i := 1; i < len(step.Way); i++ {
				if now += play.WalkingTime(step.Way[i].Distance(step.Way[i-1]) / pace); c.area.Holds(step.Way[i]) {
					inside = now
				}
			}
			if now, waited = now+step.Waited, waited+step.Waited; c.area.Holds(step.Spot.Pixel) {
				inside = now
			}
		}
		switch who := x.culprit(c.field); {
		// Heroes buy speed, so an error needs a party that is twice as fast to die too.
		case c.kills < (inside+min(waited, inside))/2:
			x.note(flaw{key.Error, shortTimer, "allow more time, or deal less damage"}, who,
				"%s stops the party after %s, and the route takes %s", x.name(c.field), seconds(c.kills), seconds(inside))
			x.report.Winnable, x.report.Route = false, Route{}
		case c.starts > 0 && c.starts < inside:
			x.note(flaw{key.Warning, shortTimer, "allow more time"}, who,
				"the timer runs out after %s, and the route takes %s without a fight", seconds(c.starts), seconds(inside))
		}
	}
}
