package objects

import (
	"slices"
	"strings"

	"github.com/hwgen/hwgen/internal/logic"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// Runes lie on the corners of a square of this side, with their sign in the middle.
const runeSide = 3

var runeCorners = [...]layout.Point{{}, {X: runeSide}, {Y: runeSide}, {X: runeSide, Y: runeSide}}

func (b *Barrier) hasRunes() bool { return len(b.Openers) > 0 && b.Openers[0].Kind == Rune }

// runeTile returns a corner of the seal's square that has no rune yet. The
// first rune picks the square.
func (b *Blueprint) runeTile(seal *Barrier, room int, r *rng.Rand) (layout.Point, bool) {
	if !seal.hasRunes() {
		spot, ok := b.Spot(&b.Rooms[room])
		if slots := b.Rooms[room].Marked(RuneTag); slots != nil {
			spot, ok = slots[0], true
		}
		if seal.runes = around(spot); !ok {
			return spot, false
		}
		b.Reserve(seal.runes)
	}
	var free []layout.Point
	for _, corner := range runeCorners {
		if tile := seal.runes.Min.Add(corner); !slices.ContainsFunc(seal.Openers, func(o Opener) bool { return o.Tile == tile }) {
			free = append(free, tile)
		}
	}
	if len(free) == 0 || !seal.runes.Overlaps(b.Rooms[room].Bounds) {
		return layout.Point{}, false
	}
	return rng.Pick(r, free), true
}

// placeRunes returns the signal that a seal's runes were stepped on in order.
// A wrong step puts them all out for a few seconds.
func (f *Floor) placeRunes(b *Barrier) script.Signal {
	const failSound, resetAfter xmlhw.Millis = 500, 4000
	l, at := f.Level, xmlhw.At(b.runes.Min.X+2, b.runes.Min.Y+2)
	done := xmlhw.To(l.AddNode(at, &logic.Variable{}).Limit(1).ID)
	wrong := l.AddNode(at, &script.ScriptLink{})
	reset := l.AddNode(at, &script.ScriptLink{}).Then(l.AddNode(at, &logic.ChangeVariable{Vars: done, Op: logic.Set}))

	var order []string
	var triggers []*xmlhw.Node
	var right *xmlhw.Node
	for i, o := range b.Openers {
		plate := xmlhw.To(l.AddSynced(xmlhw.Path("doodads/special/trigger_button_rune_"+string(rune('a'+i))+".xml"), xmlhw.At(o.Tile.X, o.Tile.Y)))
		trigger := script.OnEnter(l, script.Square(l, Middle(o.Tile), 1))
		right = l.AddNode(trigger.Pos, &script.ScriptLink{}).Then(
			l.AddNode(trigger.Pos, &logic.ChangeVariable{Vars: done, Op: logic.Add, Value: 1}),
			l.AddNode(trigger.Pos, &script.ChangeDoodadState{State: "activate", Object: plate}),
			f.sound(trigger.Pos, "button_magic", 5),
			script.Toggles(l, script.Off, trigger)[0],
		)
		trigger.Then(l.AddNode(trigger.Pos, &logic.CheckVariable{Vars: done, Compare: logic.Equal, Value: i, OnTrue: xmlhw.ToNodes(right), OnFalse: xmlhw.ToNodes(wrong)}))
		reset.Then(l.AddNode(trigger.Pos, &script.ChangeDoodadState{State: "deactivate", Object: plate}))
		triggers, order = append(triggers, trigger), append(order, bearing(o.Tile.Mul(2).Sub(b.runes.Min.Mul(2)).Sub(layout.Pt(runeSide, runeSide))))
	}
	wrong.Then(script.Toggles(l, script.Off, triggers...)...).After(failSound, f.sound(at, "info_puzzle_fail", 0)).After(resetAfter, reset)
	reset.Then(script.Toggles(l, script.On, triggers...)...)
	right.Then(f.announce(at, "ig.seq-compl", script.Title), f.sound(at, "info_seqcomplete", 0))
	f.PlaceSign(at, "Tread "+strings.Join(order, ", then ")+".")
	return script.When(right)
}
