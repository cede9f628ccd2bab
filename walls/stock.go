package walls

import (
	"fmt"
	"slices"
	"sync"

	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
)

// ThemeID is a theme's name in settings, such as "a_mixed".
type ThemeID string

// Stock returns the game's own theme with this id.
func Stock(id ThemeID) (Theme, bool) {
	theme, ok := stock().themes[id]
	return theme, ok
}

// Catalog lists the ids of the stock themes.
func Catalog() *key.Catalog { return stock().catalog }

// family is a set of wall art. It gives a plain theme, one more for each
// overlay, and a mixed one if it has overlays.
type family struct {
	id       string
	style    Style
	look     string
	base     tiles
	overlays []tiles
}

type tiles struct {
	name     string
	variants int
}

func (t tiles) set() Tileset {
	return Tileset{Path: xmlhw.Path("tilemaps/" + t.name + ".xml"), Variants: t.variants}
}

var families = []family{
	{"a", Tall, "Prison", tiles{"a_default", 2}, []tiles{{"a_dirt", 2}}},
	{"b", Tall, "Armory", tiles{"b_default", 4}, []tiles{{"b_tiles_mixed", 4}, {"b_tiles_red", 1}}},
	{"c", Tall, "Archives", tiles{"c_default", 4}, []tiles{{"c_tiles", 4}, {"c_tiles_dirt", 8}}},
	{"d", Tall, "Chambers", tiles{"d_default", 8}, []tiles{{"d_default_dirt", 4}, {"d_carpet", 6}}},
	{"e", Tall, "Desert cave", tiles{"e_default", 2}, []tiles{{"e_default_dark", 2}, {"e_fine", 2}}},
	{"f", Tall, "Crystal cave", tiles{"f_default", 2}, []tiles{{"f_fine", 2}, {"f_frozen", 2}}},
	{"g", Tall, "Pyramid", tiles{"g_default", 2}, []tiles{{"g_fine", 2}, {"g_path_dense", 4}}},
	{"h", Fence, "Desert cliffs", tiles{"h_default", 2}, nil},
	{"i", Tall, "Ornate pyramid", tiles{"i_default", 8}, []tiles{{"i_symbols", 4}}},
	{"bonus1", Flat, "Retro", tiles{"bonus_1", 2}, nil},
	{"bonus2", Flat, "Retro", tiles{"bonus_2", 1}, nil},
	{"bonus3", Flat, "Retro", tiles{"bonus_3", 1}, nil},
	{"bonus4", Flat, "Retro", tiles{"bonus_4", 1}, nil},
	{"bonus5", Flat, "Retro", tiles{"bonus_5", 1}, nil},
}

// stockTheme hides its kit, which all builds share.
type stockTheme struct{ kit *Kit }

func (t stockTheme) Style() Style      { return t.kit.Walls }
func (t stockTheme) Prop(p Piece) Prop { return t.kit.Props[p] }

func (t stockTheme) Ground() Ground {
	return Ground{Layers: slices.Clone(t.kit.Tiles.Layers), Patches: slices.Clone(t.kit.Tiles.Patches)}
}

type collection struct {
	themes  map[ThemeID]Theme
	catalog *key.Catalog
}

var stock = sync.OnceValue(func() collection {
	themes := map[ThemeID]Theme{}
	var choices []key.Choice
	for _, f := range families {
		props := f.props()
		add := func(id, floor string, ground Ground) {
			themes[ThemeID(id)] = stockTheme{&Kit{Walls: f.style, Props: props, Tiles: ground}}
			choices = append(choices, key.Choice{ID: id, Group: f.look, Help: f.look + ": " + f.style.String() + " walls, " + floor})
		}
		plain := []Tileset{f.base.set()}
		add(f.id, "plain floor", Ground{Layers: plain})
		var patches []Tileset
		for _, overlay := range f.overlays {
			add(overlay.name, "floor overlaid with "+overlay.name, Ground{Layers: []Tileset{f.base.set(), overlay.set()}})
			patches = append(patches, overlay.set())
		}
		if patches != nil {
			add(f.id+"_mixed", "a floor that varies from room to room", Ground{Layers: plain, Patches: patches})
		}
	}
	return collection{themes, key.NewCatalog(choices...)}
})

// pieceFiles names the wall pieces of the tall and flat families.
var pieceFiles = [...]string{
	Horizontal: "h_8", Vertical: "v_8", Cross: "x_x",
	CapSouth: "v_cap_dn", CapNorth: "v_cap_up", CapWest: "h_cap_l", CapEast: "h_cap_r",
	CornerSouthWest: "crn_l_dn", CornerSouthEast: "crn_r_dn", CornerNorthWest: "crn_l_up", CornerNorthEast: "crn_r_up",
	FaceSouth: "x_t_dn", FaceNorth: "x_t_up", FaceWest: "x_t_l", FaceEast: "x_t_r",
}

// fenceFiles names the desert's cliffs, which have fewer shapes.
var fenceFiles = [...]string{
	Horizontal: "h_8_dn", Vertical: "v_8_l", Cross: "h_8_up",
	CapSouth: "h_8_dn", CapNorth: "h_8_up", CapWest: "h_cap_up_l", CapEast: "h_cap_up_r",
	CornerSouthWest: "crn_l_dn", CornerSouthEast: "crn_r_dn", CornerNorthWest: "crn_l_up", CornerNorthEast: "crn_r_up",
	FaceSouth: "h_8_dn", FaceNorth: "h_8_up", FaceWest: "v_8_l", FaceEast: "v_8_r",
}

func (f family) props() (props [PieceCount]Prop) {
	own := func(name string, dx, dy float32) Prop {
		return Prop{xmlhw.Path("doodads/theme_" + f.id + "/" + f.id + "_" + name + ".xml"), xmlhw.Vec{X: dx, Y: dy}}
	}
	for piece := CapSouth; piece <= Cross; piece++ {
		switch {
		case f.style == Flat:
			props[piece] = own(pieceFiles[piece], 0, 0)
		case f.style == Tall && piece&south == 0:
			props[piece] = own(pieceFiles[piece], 0, 2)
		case f.style == Tall:
			props[piece] = own(pieceFiles[piece], 0, 1)
		default:
			props[piece] = own(fenceFiles[piece], 0, 0)
		}
	}
	covers := f.id
	switch f.style {
	case Tall:
		props[StairsUp], props[StairsDown] = own("exit_h_up", 0, 2), own("exit_h_dn", 0, 2)
		props[Pillar] = own("special_pillar", 0, 0)
		if f.id <= "f" {
			props[CrackedWall], props[BrokenWall] = own("special_deteriorate", 0, 2), own("special_deteriorate_dst", 0, 2)
		}
	case Flat:
		props[StairsUp] = Prop{"doodads/special/bonus_entrance.xml", xmlhw.Vec{X: 0.25, Y: 0.75}}
		props[StairsDown] = Prop{"doodads/special/bonus_exit.xml", xmlhw.Vec{X: 0.25, Y: 0.75}}
		props[Pillar] = own("pillar", 0, 0)
		if f.id == "bonus1" || f.id == "bonus5" {
			props[CrackedWall] = own("deteriorate", 0, 0)
		}
		covers = "a"
	case Fence:
		// The cliffs that are seen from above are drawn two cells high.
		for _, piece := range []Piece{Cross, CapNorth, CapWest, CapEast, CornerNorthWest, CornerNorthEast, FaceNorth} {
			props[piece].Offset.Y = -1
		}
		props[StairsUp] = own("pyramid_exit", 1.21875, 2.25)
		props[StairsDown] = props[StairsUp]
		props[Pillar] = own("deco_rock", 0, 0)
		return props
	}
	for piece := Cover1; piece <= Cover16; piece++ {
		path := fmt.Sprintf("doodads/special/color_theme_%s_%d.xml", covers, 16<<(piece-Cover1))
		props[piece] = Prop{xmlhw.Path(path), xmlhw.Vec{X: 0.5, Y: 0.5}}
	}
	return props
}
