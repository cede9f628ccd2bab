package params

import (
	"slices"

	"github.com/hwgen/hwgen/boss"
	"github.com/hwgen/hwgen/buffs"
	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/codecs"
	"github.com/hwgen/hwgen/internal/limit"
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
	"github.com/hwgen/hwgen/xmlhw"
)

// pathKey holds a path, as keys that name files do, but nothing is read from there.
const pathKey = "path"

var campaignKeys = key.Set[Params]{
	key.New("name", "Name", "The title in the game's campaign list. Empty means Dungeon #<seed>.",
		key.Text(100), func(p *Params) *string { return &p.Name }),
	key.New("description", "Description", "The text under the title in the game's campaign list.",
		key.Text(1000), func(p *Params) *string { return &p.Description }),
	key.New("lives", "Lives", "Extra lives at the start.",
		key.Int(0, 999), func(p *Params) *int { return &p.Lives }),
	key.New("generator", "Generator", "The rules by which dungeon floors are made.",
		key.OneOf[Generator](
			key.Choice{ID: string(Standard), Help: "Every room reachable, every door with its key, the exit far away"},
			key.Choice{ID: string(Original), Help: "The Java original's floors seed for seed, flaws included"},
		), func(p *Params) *Generator { return &p.Generator }),
}

var mapKeys = key.Set[Params]{
	key.New("mapWidth", "Map width", "The width in tiles of rooms and cave layouts.",
		key.Int(xmlhw.BlockSide, layout.MaxSide), func(p *Params) *int { return &p.MapWidth }),
	key.New("mapHeight", "Map height", "The height in tiles of rooms and cave layouts.",
		key.Int(xmlhw.BlockSide, layout.MaxSide), func(p *Params) *int { return &p.MapHeight }),
}

var installKeys = key.Set[Params]{
	key.New(pathKey, "Game folder", "Where Hammerwatch is installed. Empty means to look in the usual places.",
		key.Text(1000), func(p *Params) *string { return &p.Path }),
	key.New("cleanupFiles", "Clean up", "Removes the unpacked campaign once it is packed and installed.",
		key.Flag(), func(p *Params) *bool { return &p.CleanupFiles }),
}

var bossKey = key.New("boss", "Fights", "Switches all fights on or off.", key.Flag(), func(p *Params) *bool { return &p.Boss })

var (
	monstersKey = key.New("monsters"+Index, "Monsters", "Each lair picks one entry. Repeat an entry to give it weight.",
		key.List(",", limit.Pool, key.From[objects.MonsterID](catalog.Monsters)), func(f *Floor) *[]objects.MonsterID { return &f.Monsters })
	actKey = key.New("startsAct"+Index, "Starts an act", "The title of an act that starts with this floor and the lobbies just before it. With pacing the floor has a save point.",
		key.Text(100), func(f *Floor) *string { return &f.StartsAct })
	rerollKey = key.New("reroll"+Index, "Re-roll", "Any other number gives this floor another shape, and changes no other floor. Under the original generator it moves no wall or monster.",
		key.Int(0, 1_000_000), func(f *Floor) *int { return &f.Reroll })
	signsKey = key.New("signs"+Index, "Signs", "The texts of up to 8 signposts by the arrival, with | between them.",
		codecs.Signs(), func(f *Floor) *objects.Signs { return &f.Signs })
	missionKey = key.New("mission"+Index, "Mission", "This floor's own mission: the lines of a mission file, with | between them.",
		key.Text(10_000), func(f *Floor) *string { return (*string)(&f.Mission) })
)

var floorKeys = key.Set[Floor]{
	monstersKey,
	key.New("music"+Index, "Music", "The track that plays from arrival.",
		codecs.Track(), func(f *Floor) *objects.Track { return &f.Music }),
	key.New("buff"+Index, "Buffs", "Auras over the whole floor, always on.",
		codecs.Auras(), func(f *Floor) *buffs.Auras { return &f.Buffs }),
	key.New("trap"+Index, "Traps", "Spewers on the rooms' walls that never stop. A row's count is for the whole floor.",
		codecs.Traps(limit.FloorSpewers), func(f *Floor) *objects.Traps { return &f.Traps }),
	key.New("timer"+Index, "Timer", "When time is up, the whole floor hurts or heals the players until they leave.",
		key.Record("|", timer.Config{}.Keys()...), func(f *Floor) *timer.Config { return &f.Timer }),
	rerollKey,
	actKey,
	signsKey,
	missionKey,
}

var plateKeys = append(
	key.Within("mystery", Index, new(mystery.Config).Keys(), func(f *Floor) *mystery.Config { return &f.Mystery }),
	key.New("mysteryLockDisguise"+Index, "Disguised lock", "Makes the buttons of the floor's lock look like mystery plates.",
		key.Flag(), func(f *Floor) *bool { return &f.Lock.Disguised }),
)

// cursor is what a key is applied to: the settings, and the index in its name.
type cursor struct {
	*Params
	i int
}

func (c *cursor) params() *Params          { return c.Params }
func (c *cursor) floor() *Floor            { return &c.Floors[c.i] }
func (c *cursor) amounts() *objects.Config { return &c.Objects }

// section is the keys under one heading.
type section struct {
	heading string
	// series is the list that the keys' index runs over, or nil.
	series *series
	keys   key.Set[cursor]
}

// declarer is a feature's config C, which declares its own keys.
type declarer[C any] interface {
	*C
	Keys() key.Set[C]
}

// keysOf returns the keys of the config that part points to, with prefix before their names.
func keysOf[C any, P declarer[C]](prefix string, part func(*cursor) *C) key.Set[cursor] {
	return key.Within(prefix, "", P(new(C)).Keys(), part)
}

// declare returns all keys but the player's, in the order of a file.
func (v *vocabulary) declare() []section {
	whole := func(sets ...key.Set[Params]) key.Set[cursor] {
		return key.Within("", "", slices.Concat(sets...), (*cursor).params)
	}
	floors := needing(key.Within("", "", floorKeys, (*cursor).floor), monstersKey.Name, someHordes)
	floors = needing(floors, missionKey.Name, missionFloor)
	plates := key.Within("", "", plateKeys, (*cursor).floor)
	plates = needing(needing(plates, "mysteryLock"+Index, lockedFloor), "mysteryLockDisguise"+Index, lockedFloor)
	roomKeys := needing(keysOf("", func(c *cursor) *rooms.Config { return &c.Rooms }), "rooms.loopChance", loopingGenerator)
	amounts := needing(keysOf("", (*cursor).amounts), "keyChance", someDoors)
	amounts = needing(needing(amounts, "routeLocks", plainLayout), "routeLocks", standardGenerator)
	amounts = needing(needing(amounts, "vaultChance", plainLayout), "lockChance", plainLayout)
	amounts = needing(needing(amounts, "keyChance", plainLayout), "secrets", standardGenerator)
	return []section{
		{"Campaign", nil, needing(whole(campaignKeys), "generator", someFloor)},
		{"Levels and order", nil, needing(whole(key.Set[Params]{
			floorSeries.key("Floors", "The number of dungeon floors."),
			themesKey, layoutsKey, locksKey,
			lobbySeries.key("Lobbies", "The number of shop rooms."),
			bossKey,
			fightSeries.key("Number of fights", "The number of arenas. Each new one is a copy of the stock fight."),
			orderKey,
			buttonSeries.key("Mystery buttons", "The size of the pool of mystery buttons."),
		}), fightSeries.countKey, fightsOn)},
		{"Map", nil, whole(mapKeys).Needs(someFloor, sizedLayout)},
		{"Rooms layout", nil, roomKeys.Needs(usedLayout(RoomsLayout))},
		{"Amounts and chances", nil, amounts.Needs(someFloor)},
		{"Dressing and light", nil, needing(keysOf("dressing.", func(c *cursor) *dressing.Config { return &c.Dressing }), "dressing.traps", someFloor)},
		{"Pacing", nil, keysOf("", func(c *cursor) *encounter.Config { return &c.Pacing }).Needs(someFloor, standardGenerator)},
		{"Floors", floorSeries, floors},
		{floorBossHeading, floorSeries, keysOf("bossFloor"+Index, func(c *cursor) *boss.FloorConfig { return &c.floor().Boss })},
		{"Mystery buttons", buttonSeries, keysOf("mysteryButton"+Index, func(c *cursor) *mystery.Button { return &c.Mystery[c.i] }).Needs(drawnButton)},
		{"Mystery plates", floorSeries, plates},
		{"Set pieces", nil, keysOf("pieces.", func(c *cursor) *piece.Config { return &c.Pieces }).Needs(someFloor, standardGenerator)},
		{"Required pieces", floorSeries, keysOf("pieces"+Index, func(c *cursor) *piece.Required { return &c.floor().Pieces }).Needs(standardGenerator)},
		{"Lobbies", lobbySeries, keysOf("lobby"+Index, func(c *cursor) *lobby.Config { return &c.Lobbies[c.i] })},
		{"Fights", fightSeries, keysOf("boss"+Index, func(c *cursor) *boss.Config { return &c.Fights[c.i] }).Needs(fightsOn)},
		{"Cave layout", nil, keysOf("cave.", func(c *cursor) *cave.Config { return &c.Cave }).Needs(usedLayout(CaveLayout))},
		{"Prefab layout", nil, keysOf("prefab.", func(c *cursor) *prefab.Config { return &c.Prefab }).Needs(usedLayout(PrefabLayout))},
		{"Scatter layout", nil, keysOf("scatter.", func(c *cursor) *scatter.Config { return &c.Scatter }).Needs(usedLayout(ScatterLayout))},
		{"Mission layout", nil, keysOf("mission.", func(c *cursor) *mission.Config { return &c.Mission }).Needs(usedLayout(MissionLayout), sharedMission)},
		{capHeading, nil, v.capKeys().Needs(someFloor, someHordes)},
		{installHeading, nil, whole(installKeys)},
	}
}
