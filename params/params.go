// Package params holds a campaign's settings as one value, and reads and
// writes them as parameters.txt.
//
// Start from [Default], a [Preset] or [ReadFile], and edit the fields of
// [Params] directly. A [Reader] lays several sources over one another. [Keys]
// describes every setting as data, for forms and reference pages.
package params

import (
	"maps"
	"slices"

	"github.com/hwgen/hwgen/boss"
	"github.com/hwgen/hwgen/buffs"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/cave"
	"github.com/hwgen/hwgen/layout/mission"
	"github.com/hwgen/hwgen/layout/prefab"
	"github.com/hwgen/hwgen/layout/rooms"
	"github.com/hwgen/hwgen/layout/scatter"
	"github.com/hwgen/hwgen/lobby"
	"github.com/hwgen/hwgen/mystery"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/objects/dressing"
	"github.com/hwgen/hwgen/objects/encounter"
	"github.com/hwgen/hwgen/objects/piece"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/timer"
	"github.com/hwgen/hwgen/tweak"
	"github.com/hwgen/hwgen/walls"
)

// Params is everything but the seed that decides a campaign. Assignment shares
// its slices and maps; [Params.Clone] does not.
type Params struct {
	// Name is shown in the game's campaign list, with the seed in place of any
	// "{seed}". Empty means "Dungeon #{seed}".
	Name        string
	Description string
	// Lives is the number of extra lives at the start.
	Lives int

	// Path is the game's folder, and CleanupFiles removes the unpacked
	// campaign after installing. Neither changes the campaign.
	Path         string
	CleanupFiles bool

	Generator Generator
	// MapWidth and MapHeight are the size in tiles of rooms and cave layouts.
	MapWidth, MapHeight int
	Rooms               rooms.Config
	Cave                cave.Config
	Prefab              prefab.Config
	Scatter             scatter.Config
	Mission             mission.Config
	Objects             objects.Config
	Dressing            dressing.Config
	Pacing              encounter.Config
	Pieces              piece.Config

	Floors  []Floor
	Lobbies []lobby.Config
	// Boss says whether Fights are played.
	Boss   bool
	Fights []boss.Config
	// Order is the order of play: every floor, lobby and played fight once,
	// each kind ascending, and no lobby last. After changing what there is to
	// play, call [Params.FitOrder].
	Order []LevelRef

	// Mystery is the pool of buttons that floors draw from.
	Mystery []mystery.Button
	Player  tweak.Config
	// Plugins holds the values of the keys that plugins declare.
	Plugins key.Values
	// Choices let the seed replace settings of the floors, lobbies and fights
	// above. [Params.Choose] makes them.
	Choices []Choice
}

// Floor is the settings of one dungeon floor.
type Floor struct {
	Theme    walls.ThemeID
	Layout   LayoutID
	Monsters []objects.MonsterID
	// Reroll picks another floor for the same seed, and changes no other floor.
	Reroll  int
	Lock    objects.Lock
	Boss    boss.FloorConfig
	Buffs   buffs.Auras
	Traps   objects.Traps
	Timer   timer.Config
	Music   objects.Track
	Mystery mystery.Config
	// StartsAct, unless empty, is the title of an act that starts with this floor.
	StartsAct string
	Pieces    piece.Required
	Signs     objects.Signs
	// Mission, unless empty, is this floor's own under [MissionLayout].
	Mission mission.Outline
}

// NewFloor returns a floor of rooms with every optional feature off.
func NewFloor(theme walls.ThemeID, monsters ...objects.MonsterID) Floor {
	return Floor{
		Theme: theme, Layout: RoomsLayout, Monsters: monsters,
		Boss: boss.DefaultFloorConfig(), Timer: timer.DefaultConfig(),
	}
}

// Generator is the policy by which dungeon floors are made.
type Generator string

const (
	// Standard makes floors without the Java original's flaws, each from
	// random streams of its own.
	Standard Generator = "standard"
	// Original makes the Java original's floors, seed for seed.
	Original Generator = "original"
)

// LayoutID is a planner's name in settings.
type LayoutID string

// The stock layouts.
const (
	RoomsLayout   LayoutID = "rooms"
	CaveLayout    LayoutID = "cave"
	PrefabLayout  LayoutID = "prefab"
	ScatterLayout LayoutID = "scatter"
	MissionLayout LayoutID = "mission"
)

// Planner returns the stock planner with this id, configured by p. For
// [RoomsLayout] it is that of the [Standard] generator.
func (p *Params) Planner(id LayoutID) (layout.Planner, bool) {
	switch id {
	case RoomsLayout:
		return rooms.Planner{Config: p.Rooms}, true
	case CaveLayout:
		return cave.Planner{Config: p.Cave}, true
	case PrefabLayout:
		return prefab.Planner{Config: p.Prefab}, true
	case ScatterLayout:
		return scatter.Planner{Config: p.Scatter}, true
	case MissionLayout:
		return mission.Planner{Config: p.Mission}, true
	}
	return nil, false
}

// Clone returns a copy of p that can be edited without changing p.
func (p *Params) Clone() Params {
	c := *p
	c.Mission.Colors, c.Mission.Patterns = slices.Clone(p.Mission.Colors), slices.Clone(p.Mission.Patterns)
	c.Objects.Caps = maps.Clone(p.Objects.Caps)
	c.Pieces.Weights = slices.Clone(p.Pieces.Weights)
	c.Floors = cloneEach(p.Floors, (*Floor).Clone)
	c.Lobbies = cloneEach(p.Lobbies, cloneLobby)
	c.Fights = cloneEach(p.Fights, (*boss.Config).Clone)
	c.Order = slices.Clone(p.Order)
	c.Mystery = cloneEach(p.Mystery, cloneButton)
	c.Plugins = maps.Clone(p.Plugins)
	c.Choices = cloneEach(p.Choices, cloneChoice)
	return c
}

// Clone returns a copy of f that can be edited without changing f.
func (f *Floor) Clone() Floor {
	c := *f
	c.Monsters = slices.Clone(f.Monsters)
	c.Boss = f.Boss.Clone()
	c.Buffs = slices.Clone(f.Buffs)
	c.Traps = slices.Clone(f.Traps)
	c.Pieces = slices.Clone(f.Pieces)
	c.Signs = slices.Clone(f.Signs)
	c.Mystery.Plates.Buttons = slices.Clone(f.Mystery.Plates.Buttons)
	c.Mystery.Lock.Buttons = slices.Clone(f.Mystery.Lock.Buttons)
	return c
}

func cloneLobby(l *lobby.Config) lobby.Config {
	c := *l
	c.Shops, c.Signs = slices.Clone(l.Shops), slices.Clone(l.Signs)
	return c
}

func cloneButton(b *mystery.Button) mystery.Button {
	c := *b
	c.Loot, c.Monsters, c.Traps = slices.Clone(b.Loot), slices.Clone(b.Monsters), slices.Clone(b.Traps)
	return c
}

func cloneEach[T any](items []T, clone func(*T) T) []T {
	clones := slices.Clone(items)
	for i := range clones {
		clones[i] = clone(&items[i])
	}
	return clones
}
