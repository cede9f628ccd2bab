package dressing_test

import (
	"fmt"

	"github.com/hwgen/hwgen/objects/dressing"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
)

// Each theme serves a purpose with the nearest thing that it has.
func ExampleKitOf() {
	for _, id := range []walls.ThemeID{"b", "e"} {
		theme, _ := walls.Stock(id)
		fmt.Println(dressing.KitOf(theme).Props("banner")[0].Path)
	}
	// Output:
	// doodads/theme_b/b_deco_banner_blue_1.xml
	// doodads/theme_e/e_deco_vgt_ivy.xml
}

// crypt is the prison in green light, with chains for banners.
type crypt struct {
	walls.Theme
	kit *dressing.Kit
}

func (c crypt) Dressing() *dressing.Kit { return c.kit }

func newCrypt() crypt {
	prison, _ := walls.Stock("a")
	kit := dressing.KitOf(prison)
	return crypt{prison, kit.With("banner", kit.Props("chains")...).WithMood(dressing.Mood{
		Ambient: xmlhw.Color{R: 125, G: 150, B: 125},
		Lamp:    xmlhw.Color{R: 170, G: 255, B: 170},
	})}
}

func ExampleDresser() {
	fmt.Println(dressing.KitOf(newCrypt()).Props("banner")[0].Path)
	// Output: doodads/generic/deco_chains_1.xml
}
