package objects

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

type vendor struct {
	doodad  xmlhw.Path
	columns string
}

var vendors = [limit.Vendors]vendor{
	{"doodads/special/vendor_combo.xml", "combo1 combo2 combo3 combo4 combo5"},
	{"doodads/special/vendor_offense.xml", "off1 off2 off3 off4 off5"},
	{"doodads/special/vendor_defense.xml", "def1 def2 def3 def4 def5"},
	{"doodads/special/vendor_misc.xml", "misc1 misc2 misc3 misc4 misc5"},
}

var potionVendor = vendor{"doodads/special/vendor_power.xml", "power"}

// vendor returns vendor i with the columns that are not sold out. One who has
// none gives way to the next, and all of them to the seller of potions.
func (b *Brief) vendor(i int) (v vendor, open bool) {
	first := uint(i) % limit.Vendors
	for _, v := range slices.Concat(vendors[first:], vendors[:first], []vendor{potionVendor}) {
		left := slices.DeleteFunc(strings.Fields(v.columns), func(column string) bool { return slices.Contains(b.SoldOut, column) })
		if len(left) > 0 {
			return vendor{v.doodad, strings.Join(left, " ")}, true
		}
	}
	return vendor{}, false
}

// placeShop stands a room's vendor at the north-west corner of its site.
func (f *Floor) placeShop(room *Room) {
	// The vendor is solid, so the square to buy from must reach well round it.
	const side = 2
	v, open := f.vendor(room.Vendor)
	if !open {
		return
	}
	at := xmlhw.At(room.Site.X, room.Site.Y)
	f.Level.AddDoodad(v.doodad, at)
	f.Level.AddNode(at, &script.ShopArea{Columns: v.columns, Shape: xmlhw.To(script.Square(f.Level, at, side).ID)})
}

// hangSigns puts a bubble with the wares over a room's vendor, and a badge
// with the number of columns.
func (f *Floor) hangSigns(room *Room) {
	v, open := f.vendor(room.Vendor)
	if !open {
		return
	}
	at := xmlhw.At(room.Site.X, room.Site.Y)
	f.Level.AddDoodad(xmlhw.Path(strings.Replace(string(v.doodad), "vendor_", "vendor_speech_", 1)), at)
	if v != potionVendor {
		f.Level.AddDoodad(xmlhw.Path("doodads/special/vendor_speech_level"+strconv.Itoa(len(strings.Fields(v.columns)))+".xml"), at)
	}
}
