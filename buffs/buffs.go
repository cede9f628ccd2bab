// Package buffs lays the game's status effects over whole levels, on players,
// monsters or both.
package buffs

import (
	"context"
	"slices"

	"github.com/hwgen/hwgen/internal/rows"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// Aura is a buff that lasts for as long as its field is on.
type Aura struct {
	Buff ID
	// Target is [script.Players], [script.Enemies] or both. Bosses are never reached.
	Target script.Who
}

var targetCodec = rows.Enum(script.Players, key.Choice{ID: "players"}, key.Choice{ID: "monsters"}, key.Choice{ID: "both"})

// Keys declares the fields of an [Aura].
func (Aura) Keys() key.Set[Aura] { return slices.Clone(auraKeys) }

var auraKeys = key.Set[Aura]{
	key.New("buff", "Buff", "", key.OneOf[ID](Choices()...), func(a *Aura) *ID { return &a.Buff }),
	key.New("target", "On", "Bosses are never affected.", targetCodec, func(a *Aura) *script.Who { return &a.Target }),
}

// Auras is an [objects.Decorator] that keeps buffs on from arrival to exit.
type Auras []Aura

var codec = rows.Table[Auras](Aura{}, auraKeys...)

// Validate reports what is wrong with as on a floor. Its problems name no key.
func (as Auras) Validate() key.Problems {
	problems := rows.Check(codec, as)
	if problems != nil {
		return problems
	}
	for _, a := range as {
		if a.Target&script.Enemies != 0 && a.Buff.helpful() {
			problems.Warnf("", "aim it at players unless you mean that", "%s helps the monsters", a.Buff)
		}
	}
	return slices.Concat(as.Stuns(), problems, as.Repeats())
}

// Repeats warns of each aura that is listed twice. Its problems name no key.
func (as Auras) Repeats() (problems key.Problems) {
	for i, a := range as {
		if slices.Contains(as[:i], a) {
			problems.Warnf("", "remove one", "%s is on %s twice", a.Buff, targetCodec.Format(a.Target))
		}
	}
	return problems
}

// Decorate implements [objects.Decorator]. It draws nothing from r, and refuses
// to stun the players.
func (as Auras) Decorate(_ context.Context, f *objects.Floor, _ *rng.Rand) error {
	if err := rows.Check(codec, as).Err(); err != nil {
		return err
	}
	if err := as.Stuns().Err(); err != nil {
		return err
	}
	as.Fields(f)
	return nil
}

// renewal is shorter than any buff lasts, so that none lapses.
const renewal xmlhw.Millis = 100

// Fields adds a field over all of f for each aura and returns them, all on
// from load, for a script such as [script.Phases] to switch.
func (as Auras) Fields(f *objects.Floor) (fields []*xmlhw.Node) {
	shapes := map[script.Who]*xmlhw.Node{}
	for _, a := range as {
		if shapes[a.Target] == nil {
			shapes[a.Target] = f.Blanket(a.Target)
		}
		shape := shapes[a.Target]
		fields = append(fields, f.Level.AddNode(shape.Pos, &script.DangerArea{Shape: xmlhw.To(shape.ID), Every: renewal, Buff: a.Buff.Path()}))
	}
	return fields
}
