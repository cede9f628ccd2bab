// Package dressing makes a floor look lived in. A [Kit] has the props of a
// theme by their [Purpose], and its light. [Scenery] and [Light] are the stages
// that use it.
package dressing

import (
	"maps"
	"slices"

	"github.com/hwgen/hwgen/objects/internal/decor"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
)

// Kit is the props and the light of one kind of place. It never changes. The
// zero Kit has no props, and white light.
type Kit struct {
	props map[Purpose][]Prop
	// looks has what [Kit.Props] gives, parted by look.
	looks  map[Purpose][][]Prop
	mood   Mood
	family family
}

// Purpose is what a prop is for, spelled as in a set piece: "pillar", "banner"
// or another of [Purposes]. Each theme serves it with art of its own, or with
// the nearest thing that it has.
type Purpose string

// standIns names what serves a purpose in a theme that has nothing for it.
var standIns = map[Purpose]Purpose{
	decor.Pillar: decor.Statue, decor.Block: decor.Pillar, decor.Spire: decor.Plant, decor.Boulder: decor.Statue,
	decor.Weed: decor.Tuft, decor.Tuft: decor.Weed, decor.Pebbles: decor.Tuft,
	decor.Banner: decor.Ivy, decor.Shield: decor.Banner, decor.Weapon: decor.Chains, decor.Painting: decor.Banner, decor.Bookshelf: decor.Cleft,
	decor.Pilaster: decor.Cleft, decor.Panel: decor.Banner, decor.Window: decor.Banner, decor.Grate: decor.Chains, decor.Cleft: decor.Ivy,
}

// Mood is the light of a place. Alpha is ignored, and black stands for white.
type Mood struct {
	// Ambient is the light far from any lamp, at full darkness.
	Ambient xmlhw.Color
	// Lamp is the colour of the lights that fill its rooms.
	Lamp xmlhw.Color
}

// Dresser is the optional interface of a [walls.Theme] that brings its own kit.
type Dresser interface {
	Dressing() *Kit
}

// KitOf returns a theme's kit. A theme that is no [Dresser] gets that of the
// stock theme whose walls it has, or else the props that suit any place.
func KitOf(theme walls.Theme) *Kit {
	if d, ok := theme.(Dresser); ok {
		if kit := d.Dressing(); kit != nil {
			return kit
		}
	}
	return stockKits()[familyOf(theme)]
}

// Props returns the props that serve a purpose, or the nearest thing to it, or
// nil. The caller must not change them.
func (k *Kit) Props(purpose Purpose) []Prop {
	const longestChain = 4
	for range longestChain {
		if props, ok := k.props[purpose]; ok {
			return props
		}
		purpose = standIns[purpose]
	}
	return nil
}

// Pick returns one of [Kit.Props] at random, if there is any.
func (k *Kit) Pick(purpose Purpose, r *rng.Rand) (Prop, bool) {
	props := k.Props(purpose)
	if len(props) == 0 {
		return Prop{}, false
	}
	return rng.Pick(r, props), true
}

// With returns a kit in which these props, and no others, serve a purpose.
// Given none, nothing does. The stock stages ask only for [Purposes], so any
// other, even a mistyped one, is for stages of your own.
func (k *Kit) With(purpose Purpose, props ...Prop) *Kit {
	kit := *k
	kit.props = map[Purpose][]Prop{}
	maps.Copy(kit.props, k.props)
	kit.props[purpose] = slices.Clone(props)
	kit.sortLooks()
	return &kit
}

func (k *Kit) sortLooks() {
	k.looks = map[Purpose][][]Prop{}
	for _, purpose := range slices.Concat(slices.Collect(maps.Keys(k.props)), slices.Collect(maps.Keys(standIns))) {
		var looks [][]Prop
		for _, p := range k.Props(purpose) {
			i := slices.IndexFunc(looks, func(look []Prop) bool { return look[0].Look == p.Look })
			if i < 0 {
				i, looks = len(looks), append(looks, nil)
			}
			looks[i] = append(looks[i], p)
		}
		k.looks[purpose] = looks
	}
}

// WithMood returns a kit with another light.
func (k *Kit) WithMood(mood Mood) *Kit {
	kit := *k
	kit.mood = mood
	return &kit
}

// Purposes lists every purpose that a stock kit serves, in alphabetical order.
func Purposes() (all []Purpose) {
	for _, kit := range stockKits() {
		all = slices.AppendSeq(all, maps.Keys(kit.props))
	}
	slices.Sort(all)
	return slices.Compact(all)
}
