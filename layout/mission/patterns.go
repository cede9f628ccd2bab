package mission

import (
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/locks"
)

// StockPatterns returns the built-in patterns, for a caller to add to or pick from.
func StockPatterns() []Pattern { return slices.Clone(stockPatterns) }

var stockPatterns = []Pattern{
	{Name: "long way round", Build: longWayRound},
	{Name: "guardian's key", Build: guardiansKey},
	{Name: "two ways", Build: twoWays},
	{Name: "hub and wings", Build: hubAndWings},
	{Name: "far switch", Build: farSwitch},
	{Name: "key behind key", Build: keyBehindKey},
	{Name: "twin switches", Build: twinSwitches},
	{Name: "back door", Build: backDoor},
	{Name: "secret shortcut", Build: secretShortcut},
	{Name: "island", Rare: true, Build: island},
	{Name: "gatekeeper", Build: gatekeeper},
	{Name: "vault in sight", Extra: true, Build: vaultInSight},
	{Name: "rune vault", Extra: true, Build: runeVault},
	{Name: "guarded hoard", Extra: true, Build: guardedHoard},
	{Name: "ambush", Extra: true, Build: ambush},
}

// longWayRound shows a door whose key ends a long way, with a shortcut back.
func longWayRound(d *Draft, from, to int) {
	key := d.Add("key room")
	d.Way(from, d.Add("passage"), d.Add("hall"), key)
	d.Shortcut(from, key)
	d.Bar(from, to, d.Key(key))
}

// guardiansKey puts a door's key in a closet that a guardian's death opens.
func guardiansKey(d *Draft, from, to int) {
	lair, key := d.Add("lair", layout.Danger), d.Add("key room", small)
	d.Way(from, d.Add("approach"), lair)
	d.Bar(lair, key, guards(lair))
	d.Shortcut(from, key)
	d.Bar(from, to, d.Key(key))
}

// twoWays offers a short, dangerous way and a long, safe one to a door, whose
// key lies a room away.
func twoWays(d *Draft, from, to int) {
	gatehouse := d.Add("gatehouse")
	d.Join(from, d.Add("gauntlet", layout.Danger), gatehouse)
	d.Join(from, d.Add("byway", layout.Safe), d.Add("byway", layout.Safe), gatehouse)
	closet := d.Add("closet", small)
	d.Join(gatehouse, closet)
	d.Bar(gatehouse, to, d.Key(closet))
}

// hubAndWings opens a hub's lock once its wings are cleared. A gallery leads
// from one wing to the other.
func hubAndWings(d *Draft, from, to int) {
	hub, first, second := d.Add("hub", layout.Hub), d.Add("wing", layout.Danger), d.Add("wing", layout.Danger)
	d.Way(from, hub)
	d.Join(hub, first, d.Add("gallery", gallery), second, hub)
	d.Bar(hub, to, guards(first, second))
}

// farSwitch shows a lock whose switch lies far off, with a shortcut back. A
// teleporter would not do for that, since it also leads there.
func farSwitch(d *Draft, from, to int) {
	hall, lever := d.Add("hall"), d.Add("switch room")
	gatehouse := d.Add("gatehouse")
	d.Way(from, gatehouse)
	d.Way(gatehouse, d.Add("passage"), hall, lever)
	d.Shortcut(gatehouse, lever)
	d.Bar(gatehouse, to, switches(lever))
}

// keyBehindKey hides the key of one door behind another.
func keyBehindKey(d *Draft, from, to int) {
	lobby, closet, hall, key := d.Add("antechamber"), d.Add("closet", small), d.Add("hall"), d.Add("key room")
	d.Way(from, lobby)
	d.Join(lobby, closet)
	d.Bar(lobby, hall, d.Key(closet))
	d.Way(hall, key)
	d.Shortcut(from, key)
	d.Bar(from, to, d.Key(key))
}

// twinSwitches spreads a lock's switches round a ring of rooms.
func twinSwitches(d *Draft, from, to int) {
	left, right := d.Add("switch room"), d.Add("switch room")
	d.Join(from, left, d.Add("hall", large), right, from)
	d.Bar(from, to, switches(left, right))
}

// backDoor shows a barred room, which holds a key and must be entered from behind.
func backDoor(d *Draft, from, to int) {
	keep, yard := d.Add("keep", layout.Danger), d.Add("yard")
	d.Way(from, d.Add("passage"), yard, keep)
	d.Shortcut(from, keep)
	d.Bar(keep, to, d.Key(yard))
}

// secretShortcut lets a sharp eye skip the way to a guarded lock.
func secretShortcut(d *Draft, from, to int) {
	gatehouse := d.Add("gatehouse")
	d.Join(from, d.Add("passage"), d.Add("gauntlet", layout.Danger), gatehouse)
	d.Bar(from, gatehouse, locks.Lock{Kind: locks.Secret})
	d.Bar(gatehouse, to, guards(gatehouse))
}

// island puts a door's key where only a teleporter leads.
func island(d *Draft, from, to int) {
	shore, isle := d.Add("shore"), d.Add("island", layout.Danger)
	d.Way(from, shore)
	d.Teleport(shore, isle)
	d.Bar(shore, to, d.Key(isle))
}

// gatekeeper stands a guardian before a lock.
func gatekeeper(d *Draft, from, to int) {
	arena := d.Add("arena", layout.Danger)
	d.Way(from, arena)
	d.Bar(arena, to, guards(arena))
}

// vaultInSight shows a vault early, and its key late.
func vaultInSight(d *Draft, early, late int) {
	d.Bar(early, d.Add("vault", layout.Vault), d.Key(late))
}

// runeVault opens a vault to whoever treads on runes in the right order. They need
// the floor of a room to themselves.
func runeVault(d *Draft, _, late int) {
	if !d.vacant(late) {
		others := slices.DeleteFunc(d.hosts(), func(room int) bool { return !d.vacant(room) })
		if len(others) == 0 {
			return
		}
		late = others[len(others)-1]
	}
	runes := slices.Repeat([]int{late}, d.Rand.Through(3, 4))
	d.Bar(late, d.Add("rune vault", layout.Vault), locks.Lock{Kind: locks.Sequence, Openers: runes, Optional: true})
}

// guardedHoard is a side trip to a guardian and its treasure.
func guardedHoard(d *Draft, _, late int) {
	den := d.Add("den", layout.Danger)
	d.Join(late, den)
	d.Bar(den, d.Add("hoard", layout.Vault), guards(den))
}

// ambush is a prize in plain view, in a room that shuts.
func ambush(d *Draft, _, late int) { d.Join(late, d.Add("ambush", layout.Ambush)) }
