package piece

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/hwgen/hwgen/internal/sketch"
	"github.com/hwgen/hwgen/objects/dressing"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// kinds is a set of the sorts of thing that a legend can name.
type kinds uint32

const (
	nothing kinds = 1 << iota
	prop
	asset
	saved
	ground
	light
	sign
	walker
	rooted
	miniboss
	gold
	food
	breakable
	spikes
	timedSpikes
	fire
	arrows

	wall
	doorway
	pit
	water
	bridge
	keySlot
	prizeSlot
	vendor
	secret
	seal
	plate
	button
	runes
	guardian

	// fixed things give a piece its shape and its locks, so chance has no say in them.
	fixed    = wall | doorway | pit | water | bridge | keySlot | prizeSlot | vendor | barriers | switches
	barriers = secret | seal
	switches = plate | button | runes | guardian
	monsters = walker | rooted | miniboss
	loot     = gold | food | breakable
	hazards  = spikes | timedSpikes | fire
)

func (k kinds) any(others kinds) bool { return k&others != 0 }

// words has every word of a legend but the purposes of props and the grounds.
var words = map[string]kinds{
	"nothing": nothing, "light": light, "sign": sign, "wall": wall, "pit": pit, "water": water, "bridge": bridge,
	"guard": walker, "elite": walker, "archer": walker, "swarm": walker, "spawner": rooted, "tower": rooted, "miniboss": miniboss,
	"gold": gold, "food": food, "breakable": breakable,
	"spikes": spikes, "timed-spikes": timedSpikes, "fire": fire, "arrows": arrows,
	"key": keySlot, "prize": prizeSlot, "vendor": vendor,
	"secret": secret, "seal": seal, "plate": plate, "button": button, "runes": runes, "guardian": guardian,
}

// A mark is what a character of a picture stands for.
type mark struct {
	// layers all lie on the cell. A room takes one thing of each.
	layers [][]thing
	// has is the kinds of all those things. It includes wall if any hangs.
	has kinds
}

type thing struct {
	sketch.Thing
	kind kinds
	// sample is a prop of the size that the thing has in most themes.
	sample dressing.Prop
	saved  *savedFile
}

// builtIn explains the characters that need no legend.
var builtIn = [128]*mark{'#': {has: wall}, ' ': {has: wall}, '+': {has: wall | doorway}, '.': {}}

// samples has a prop for each purpose.
var samples = sync.OnceValue(func() map[string]dressing.Prop {
	all := map[string]dressing.Prop{}
	purposes := dressing.Purposes()
	for _, id := range []walls.ThemeID{"g", "f", "d", "a"} {
		theme, _ := walls.Stock(id)
		kit := dressing.KitOf(theme)
		for _, purpose := range purposes {
			if props := kit.Props(purpose); len(props) > 0 {
				all[string(purpose)] = props[0]
			}
		}
	}
	return all
})

// A shelf holds the editor's files that a legend may name, by their names in
// lower case.
type shelf map[string]*savedFile

func (s shelf) newMark(e sketch.Entry) (*mark, error) {
	m := &mark{}
	for _, choices := range e.Layers {
		layer := make([]thing, len(choices))
		for i, choice := range choices {
			t, err := s.newThing(choice)
			if err != nil {
				return nil, err
			}
			if t.kind.any(fixed) && (len(choices) > 1 || t.Chance < 1 || t.Count > 1) {
				return nil, t.Errorf("%s is always there, once; give it no choice, chance or count", t.Text)
			}
			if layer[i], m.has = t, m.has|t.kind; t.sample.Hangs || t.kind.any(arrows|button) {
				m.has |= wall
			}
		}
		m.layers = append(m.layers, layer)
	}
	if !m.has.any(wall) {
		return m, nil
	}
	for t := range m.things {
		if !t.sample.Hangs && !t.kind.any(nothing|wall|arrows|button|light|asset) {
			return nil, t.Errorf("%s belongs on the floor, but %s is wall; give each a character of its own", t.Text, e.Chars.Text)
		}
	}
	return m, nil
}

// things yields all that may lie on a cell.
func (m *mark) things(yield func(*thing) bool) {
	for _, layer := range m.layers {
		for i := range layer {
			if !yield(&layer[i]) {
				return
			}
		}
	}
}

func (s shelf) newThing(word sketch.Thing) (thing, error) {
	t := thing{Thing: word, kind: words[word.Text]}
	sample, isProp := samples()[t.Text]
	switch {
	case (t.kind == sign) != (t.Quote != ""):
		return t, t.Errorf(`a sign has a text, and nothing else does: sign "Keep out"`)
	case t.kind != 0:
	case isProp:
		t.kind, t.sample = prop, sample
	case grounds[t.Text] != nil:
		t.kind = ground
	case s[strings.ToLower(t.Text)] != nil:
		t.kind, t.saved = saved, s[strings.ToLower(t.Text)]
		t.saved.named = true
	case strings.ContainsAny(t.Text, "./"):
		return t, t.findAsset()
	default:
		known := slices.Concat(slices.Sorted(maps.Keys(words)), slices.Sorted(maps.Keys(grounds)), slices.Sorted(maps.Keys(samples())))
		return t, t.Errorf("%q is no thing that a piece can hold; did you mean %s?", t.Text, key.Nearest(t.Text, known))
	}
	return t, nil
}

// findAsset makes the thing the file of the game's that it names.
func (t *thing) findAsset() error {
	a := assets.Stock().Lookup(xmlhw.Path(t.Text))
	switch {
	case a == nil || a.Unconfirmed:
		return t.Errorf("%s is not known to be one of the game's files, nor is it in the piece's folder; check its spelling", t.Text)
	case a.Crashes:
		return t.Errorf("%s crashes the game", t.Text)
	case a.Role == assets.Door || a.Role == assets.Key || a.Role == assets.Boss:
		return t.Errorf("%s would upset the floor's locks; use key, seal or miniboss", t.Text)
	case a.Kind == assets.Other:
		return t.Errorf("%s cannot be placed; name a doodad, item, actor, prefab or tileset", t.Text)
	case a.Kind == assets.Tileset:
		t.kind = ground
	case a.Kind == assets.Actor && (a.Role == assets.Spawner || a.Wreck != nil):
		t.kind = rooted
	case a.Kind == assets.Actor:
		t.kind = walker
	default:
		t.kind, t.sample = asset, dressing.Prop{Path: a.Path, Item: a.Kind == assets.Item, Solid: a.Blocks()}
	}
	return nil
}
