package objects

import (
	"slices"
	"strings"

	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
)

// ItemID names an item of the catalog "loot", such as "chest_red".
type ItemID string

// Path returns the item's asset.
func (id ItemID) Path() xmlhw.Path {
	return xmlhw.Path("items/" + strings.Replace(string(id), "potion_", "powerup_potion", 1) + ".xml")
}

// Drop is some copies of an item that a script spawns.
type Drop struct {
	Item  ItemID
	Count int
}

// Drops is the items that one event spawns.
type Drops []Drop

// Repeats warns of each item that is listed twice. Its problems name no key.
func (ds Drops) Repeats() (problems key.Problems) {
	for i, d := range ds {
		if slices.ContainsFunc(ds[:i], func(earlier Drop) bool { return earlier.Item == d.Item }) {
			problems.Warnf("", "give it one row with the total", "%s is listed twice", d.Item)
		}
	}
	return problems
}
