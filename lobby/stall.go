package lobby

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// Column is one column of the game's shop, such as "off3". [ColumnChoices] lists them.
type Column string

// A stall is a vendor and the columns that are theirs to sell.
type stall struct {
	vendor  string
	wares   string
	columns []Column
}

var stalls = [...]stall{
	{"combo", "Combo", []Column{"combo1", "combo2", "combo3", "combo4", "combo5"}},
	{"defense", "Defense", []Column{"def1", "def2", "def3", "def4", "def5"}},
	{"misc", "Miscellaneous", []Column{"misc1", "misc2", "misc3", "misc4", "misc5"}},
	{"offense", "Offense", []Column{"off1", "off2", "off3", "off4", "off5"}},
	{"power", "Power", []Column{"power"}},
}

func allColumns() (columns []Column) {
	for _, s := range stalls {
		columns = append(columns, s.columns...)
	}
	return columns
}

// ColumnChoices describes all 21 columns in the game's order.
func ColumnChoices() (choices []key.Choice) {
	for _, s := range stalls {
		for i, column := range s.columns {
			help := s.wares + " upgrades, tier " + strconv.Itoa(i+1)
			if len(s.columns) == 1 {
				help = "An extra life, rejuvenation and potions"
			}
			choices = append(choices, key.Choice{ID: string(column), Group: s.wares, Help: help})
		}
	}
	return choices
}

// open stands the vendor at a point, facing south, if any of their columns
// is among the chosen.
func (s stall) open(l *xmlhw.Level, at xmlhw.Vec, chosen []Column) {
	var sold []string
	for _, column := range s.columns {
		if slices.Contains(chosen, column) {
			sold = append(sold, string(column))
		}
	}
	if sold == nil {
		return
	}
	art := func(name string) { l.AddDoodad(xmlhw.Path("doodads/special/vendor_"+name+".xml"), at) }
	art(s.vendor)
	art("speech_" + s.vendor)
	if len(s.columns) > 1 {
		art("speech_level" + strconv.Itoa(len(sold)))
	}
	counter := l.AddNode(at.Plus(0, 0.5), &script.CircleShape{Diameter: 2, Types: script.Anyone})
	l.AddNode(at, &script.ShopArea{Columns: strings.Join(sold, " "), Shape: xmlhw.To(counter.ID)})
}
