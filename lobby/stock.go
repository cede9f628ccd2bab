package lobby

import (
	"sync"

	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
)

// PresetID is a preset's name in settings, such as "house". [Catalog] lists the stock ones.
type PresetID string

// The stock presets.
const (
	houseID        PresetID = "house"
	sunBazaarID    PresetID = "sun-bazaar"
	castleBridgeID PresetID = "castle-bridge"
	skyShopID      PresetID = "sky-shop"
)

var presets = key.NewCatalog(
	key.Choice{ID: string(houseID), Help: "A manor with a hall, a library and a walled garden"},
	key.Choice{ID: string(sunBazaarID), Help: "A canyon market with an avenue of sun stones"},
	key.Choice{ID: string(castleBridgeID), Help: "Plank bridges over a castle's moat"},
	key.Choice{ID: string(skyShopID), Help: "Islands in the mist, joined by glass walkways"},
)

// Catalog lists the ids of the stock presets.
func Catalog() *key.Catalog { return presets }

// Stock returns the stock preset with this id.
func Stock(id PresetID) (Preset, bool) {
	drawing, ok := stock[id]
	if !ok {
		return nil, false
	}
	return stockPreset{drawing()}, true
}

var stock = map[PresetID]func() *Drawing{
	houseID:        sync.OnceValue(house),
	sunBazaarID:    sync.OnceValue(sunBazaar),
	castleBridgeID: sync.OnceValue(castleBridge),
	skyShopID:      sync.OnceValue(skyShop),
}

// stockPreset hides its drawing, which all builds share.
type stockPreset struct{ *Drawing }

func theme(id walls.ThemeID) walls.Theme {
	t, _ := walls.Stock(id)
	return t
}

func tiles(name string, variants int) walls.Tileset {
	return walls.Tileset{Path: xmlhw.Path("tilemaps/" + name + ".xml"), Variants: variants}
}

func paving(char string, layers ...walls.Tileset) Mark { return Mark{Chars: char, Ground: layers} }

func scenery(chars string, props ...walls.Prop) Mark { return Mark{Chars: chars, Props: props} }

func prop(name string, dx, dy float32) walls.Prop {
	return walls.Prop{Path: xmlhw.Path(name + ".xml"), Offset: xmlhw.Vec{X: dx, Y: dy}}
}

func doodad(name string, dx, dy float32) walls.Prop { return prop("doodads/"+name, dx, dy) }

func item(name string, dx, dy float32) walls.Prop { return prop("items/"+name, dx, dy) }

// hung returns a doodad on the face of the tall wall just north of its mark.
func hung(name string) walls.Prop { return doodad(name, 0, 1.5) }

// The marks that the stock presets share.
var (
	arrivalPad = scenery("S", doodad("generic/exit_teleport_exit", 0.5, 0.5))
	stallRugs  = scenery(stallChars, doodad("generic/deco_vendor_carpet_1", -0.25, 0.625))
	wallTorch  = Mark{Chars: "t", Props: []walls.Prop{hung("generic/lamp_torch")}, Light: true}
	pottedBush = scenery("*", item("vgt_plant", 0, 0))
	barrels    = scenery("b", item("breakable_barrel", -0.25, -0.125), item("breakable_barrel_v2", 0.25, 0.25))
	crate      = scenery("k", item("breakable_crate", 0, 0.25))
	cart       = scenery("w", doodad("generic/deco_vendor_cart", 0, 0.375))
	signpost   = scenery("!", doodad("generic/deco_signpost", 0, 0))
)
