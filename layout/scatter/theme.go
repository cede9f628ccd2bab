package scatter

import (
	"image/color"
	"slices"
	"strings"

	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/rng"
)

// Theme is a dungeon's mood: "crypt", "forge", "frost" or "grotto".
type Theme string

// The themes.
const (
	crypt  Theme = "crypt"
	forge  Theme = "forge"
	frost  Theme = "frost"
	grotto Theme = "grotto"
)

// mood holds a theme's words, separated by spaces, and the tints of its combat rooms.
type mood struct {
	theme              Theme
	adjectives, places string
	tints              []uint32
}

var moods = []mood{
	{crypt, "Ashen Silent Forgotten Hollow Weeping Shrouded Pale Nameless", "Vaults Crypts Catacombs Tombs Ossuaries Halls",
		[]uint32{0x6f7fb0, 0x8a76a8, 0x6f9a8c, 0xa8906c}},
	{forge, "Smouldering Molten Blackened Roaring Scorched Brazen Sooty", "Forges Furnaces Foundries Kilns Pits Crucibles",
		[]uint32{0xc0603a, 0xa8783c, 0x8c5a5a, 0x70646a}},
	{frost, "Frozen Glassy Howling Bitter Rimed Sleeping White", "Halls Galleries Barrows Hollows Cloisters Deeps",
		[]uint32{0x7fb8e8, 0x9ad8dc, 0x8c94e0, 0xc8d8e8}},
	{grotto, "Drowned Mossy Dripping Tangled Sunken Rotting Whispering", "Grottoes Cisterns Warrens Cellars Sumps Gardens",
		[]uint32{0x5c9a54, 0x4a9a8c, 0x94a050, 0x6a7c94}},
}

// The syllables of the name of a dungeon's lord.
const (
	firstSyllables = "Vor Khaz Mor Zul Ish Drak Ul Ner Thal Gor Xer Bal"
	joints         = "' a i o e u"
	lastSyllables  = "gul thar mog reth zar kesh dun vash nith rax loth mir"
)

func themeChoices() []key.Choice {
	choices := make([]key.Choice, len(moods))
	for i, m := range moods {
		choices[i].ID = string(m.theme)
	}
	return choices
}

// describe adds the name, the tints and the stats.
func (d *Dungeon) describe(seed rng.Seed) {
	r := seed.Stream("theme")
	m := moods[slices.IndexFunc(moods, func(m mood) bool { return m.theme == d.Params.Theme })]
	word := func(words string) string { return rng.Pick(r, strings.Fields(words)) }
	d.Name = "The " + word(m.adjectives) + " " + word(m.places) + " of " + word(firstSyllables) + word(joints) + word(lastSyllables)

	for i := range d.Rooms {
		rgb := d.Rooms[i].Role.tint(rng.Pick(r, m.tints))
		d.Rooms[i].Tint = color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
	}

	s := &d.Stats
	s.Rooms, s.Edges, s.Loops = len(d.Rooms), len(d.Edges), len(d.Edges)-len(d.Rooms)+1
	s.CriticalLength, s.Props, s.Spawns = len(d.CriticalPath)-1, len(d.Props), len(d.Spawns)
}

// tint returns the colour that marks the role in every theme, if it has one.
func (r Role) tint(otherwise uint32) uint32 {
	switch r {
	case entranceRoom:
		return 0x3fe0c0
	case bossRoom:
		return 0xff3030
	case treasureRoom:
		return 0xffc83c
	case shrineRoom:
		return 0x58a8ff
	case eliteRoom:
		return 0xc060ff
	default:
		return otherwise
	}
}
