// Package codecs spells the values that the settings of several features hold.
package codecs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hwgen/hwgen/buffs"
	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/internal/rows"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// BlankAura returns the values of the fields that a row leaves out.
func BlankAura() buffs.Aura { return buffs.Aura{Buff: "bloodlust", Target: script.Players} }

// Auras spells buffs as "frost:monsters|bloodlust".
func Auras() key.Codec[buffs.Auras] {
	aura := BlankAura()
	return rows.Table[buffs.Auras](aura, aura.Keys()...)
}

// Traps spells rows of at most maxCount spewers as "shooter_arrow:left:0:1000:6|enemy_axe:up".
func Traps(maxCount int) key.Codec[objects.Traps] {
	trap := objects.DefaultTrap()
	return rows.Table[objects.Traps](trap, trap.Keys(maxCount)...)
}

// Pickups spells drops of [catalog.Pickups] as "mana_2:4|potion_1".
func Pickups() key.Codec[objects.Drops] {
	return rows.Table[objects.Drops](objects.Drop{Item: "health_2", Count: 1}, DropKeys(catalog.Pickups())...)
}

// Loot spells drops of any of [catalog.Loot].
func Loot() key.Codec[objects.Drops] {
	return rows.Table[objects.Drops](objects.Drop{Item: "chest_wood", Count: 1}, DropKeys(catalog.Loot())...)
}

// DropKeys declares the fields of a drop of one of these items.
func DropKeys(items []key.Choice) key.Set[objects.Drop] {
	return key.Set[objects.Drop]{
		key.New("item", "Item", "", key.OneOf[objects.ItemID](items...), func(d *objects.Drop) *objects.ItemID { return &d.Item }),
		key.New("count", "Copies", "", key.Int(1, limit.Copies), func(d *objects.Drop) *int { return &d.Count }),
	}
}

// Track spells music by its id. It reads "default", or nothing, as the zero track.
func Track() key.Codec[objects.Track] {
	const unnamed = "default"
	named := key.OneOf[objects.Track](catalog.Tracks()...)
	return key.Codec[objects.Track]{
		Syntax: named.Syntax,
		Parse: func(text string, t *objects.Track, _ key.Catalogs) error {
			if text == "" || strings.EqualFold(text, unnamed) {
				*t = ""
				return nil
			}
			return named.Parse(text, t, nil)
		},
		Format: func(t objects.Track) string { return cmp.Or(string(t), unnamed) },
		Check: func(t *objects.Track, _ key.Catalogs) error {
			if *t == "" {
				return nil
			}
			return named.Check(t, nil)
		},
	}
}

// Signs spells their texts as "Keep out|Really", which are taken as typed.
func Signs() key.Codec[objects.Signs] {
	const mostSigns, longest = 8, 200
	list := key.List("|", mostSigns, key.Text(longest))
	return key.Codec[objects.Signs]{
		Syntax: key.Text(mostSigns * (longest + 1)).Syntax,
		Parse: func(text string, s *objects.Signs, _ key.Catalogs) error {
			return list.Parse(text, (*[]string)(s), nil)
		},
		Format: func(s objects.Signs) string { return list.Format(s) },
		Check: func(s *objects.Signs, _ key.Catalogs) error {
			if slices.ContainsFunc(*s, func(text string) bool { return text == "" || strings.Contains(text, "|") }) {
				return key.Invalid("reword it", "a sign is empty or has a |, which parts signs")
			}
			return list.Check((*[]string)(s), nil)
		},
	}
}
