// Package paramstest draws random valid settings for property tests and soak
// runs. They use every layout, both generators and every optional feature, on
// maps that are mostly small so that they build fast. They may raise warnings.
//
// Outside a property test, a generator's Example method gives the value of a seed.
package paramstest

import (
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/objects/encounter"
	"github.com/hwgen/hwgen/objects/piece"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/tweak"
	"github.com/hwgen/hwgen/walls"
)

// Params returns a generator of whole campaigns of up to four floors.
func Params() *rapid.Generator[params.Params] {
	return rapid.Custom(func(t *rapid.T) params.Params {
		generator := params.Standard
		if rarely(t, "original") {
			generator = params.Original
		}
		return Under(generator).Draw(t, "params")
	})
}

// Under is [Params] for one generator.
func Under(generator params.Generator) *rapid.Generator[params.Params] {
	return rapid.Custom(func(t *rapid.T) params.Params {
		p := params.Default()
		p.Generator = generator
		p.Name, p.Description, p.Lives = text(t, "name"), text(t, "description"), between(t, "lives", 0, 5)
		drawSizes(t, &p)
		drawLayouts(t, &p)
		drawAmounts(t, &p.Objects)
		p.Mystery = some(t, "mystery", 4, button)
		p.Lobbies = some(t, "lobbies", 2, Lobby().Draw)
		p.Fights = some(t, "fights", 2, Fight().Draw)
		p.Boss = p.Fights != nil && !rarely(t, "fightsOff")
		if p.Floors = nil; !p.Boss || !rarely(t, "noFloors") {
			p.Floors = rapid.SliceOfN(Floor(&p), 1, 4).Draw(t, "floors")
		}
		Shuffle(t, &p)
		p.Player = player(t)
		drawPacing(t, &p)
		return p
	})
}

// Furnished is [Params] with the settings that reach every floor of a campaign:
// barriers on the route, secrets, set pieces, dressing and light.
func Furnished() *rapid.Generator[params.Params] {
	return rapid.Custom(func(t *rapid.T) params.Params {
		p := Params().Draw(t, "plain")
		if flag(t, "dressed") {
			d := &p.Dressing
			d.Scenery.Amount, d.Light.Darkness = fraction(t, "dressing.amount", 0, 2), fraction(t, "dressing.darkness", 0, 1)
			d.Scenery.Traps = between(t, "dressing.traps", 0, 6)
		}
		if p.Generator == params.Standard && flag(t, "barred") {
			p.Objects.RouteLocks, p.Objects.Secrets = between(t, "routeLocks", 0, 2), between(t, "secrets", 0, 4)
			p.Pieces.Count = between(t, "pieces.count", 0, 6)
			p.Mission.MinRooms, p.Mission.Secrets = between(t, "mission.minRooms", 10, 16), between(t, "mission.secrets", 0, 2)
		}
		return p
	})
}

// Shuffle gives p a random valid order of play.
func Shuffle(t *rapid.T, p *params.Params) {
	p.FitOrder()
	p.Order = rapid.Permutation(p.Order).Draw(t, "order")
	p.FitOrder()
}

func drawSizes(t *rapid.T, p *params.Params) {
	p.MapWidth, p.MapHeight = between(t, "mapWidth", 50, 90), between(t, "mapHeight", 50, 70)
	if rarely(t, "large") {
		p.MapWidth, p.MapHeight = 2*p.MapWidth, 2*p.MapHeight
	}
	r := &p.Rooms
	r.MinRoomSize = between(t, "minRoomSize", 5, 8)
	r.MaxRoomSize = between(t, "maxRoomSize", r.MinRoomSize+3, 16)
	r.MinPassageWidth = between(t, "minPassageWidth", 2, 4)
	r.MaxPassageWidth = between(t, "maxPassageWidth", r.MinPassageWidth, 5)
	r.EdgePadding, r.RoomPadding = between(t, "edgePadding", 0, 3), between(t, "roomPadding", 0, 3)
	// Leave room to spare, and enough rooms for a dead end.
	const cellsPerRoom = 450
	r.MinRoomCount = between(t, "minRoomCount", 4, p.MapWidth*p.MapHeight/cellsPerRoom)
	r.MaxRoomCount = r.MinRoomCount + between(t, "moreRooms", 0, 3)
	r.LoopChance = fraction(t, "rooms.loopChance", 0, 0.5)
}

func drawLayouts(t *rapid.T, p *params.Params) {
	p.Cave.InitialProbability = fraction(t, "cave.initialProbability", 0.45, 0.52)
	p.Cave.Iterations = between(t, "cave.iterations", 3, 6)
	p.Cave.LoopChance = fraction(t, "cave.loopChance", 0, 1)

	p.Prefab.RoomCount = between(t, "prefab.roomCount", 7, 14)
	p.Prefab.MaxCorridorLength = between(t, "prefab.maxCorridorLength", 4, 10)
	p.Prefab.Mirrors = flag(t, "prefab.mirrors")
	p.Prefab.BlindCorridors, p.Prefab.Shortcuts = flag(t, "prefab.blindCorridors"), flag(t, "prefab.shortcuts")

	p.Scatter.RoomCount = between(t, "scatter.roomCount", 6, 14)
	p.Scatter.LoopChance = fraction(t, "scatter.loopChance", 0, 0.4)
	p.Scatter.RoomSize, p.Scatter.Padding = between(t, "scatter.roomSize", 100, 150), between(t, "scatter.padding", 3, 7)
	p.Scatter.CorridorWidth = between(t, "scatter.corridorWidth", 2, 4)
}

func drawPacing(t *rapid.T, p *params.Params) {
	for i := range p.Floors {
		if rarely(t, "startsAct") {
			p.Floors[i].StartsAct = text(t, "act")
		}
	}
	if c := &p.Pacing; p.Generator == params.Standard && rarely(t, "paced") {
		c.Enabled, c.Party = true, between(t, "party", 1, 4)
		c.Difficulty = rapid.SampledFrom([]encounter.Difficulty{"easy", "normal", "brutal"}).Draw(t, "difficulty")
		c.FirstThreat, c.LastThreat = between(t, "firstThreat", 100, 10_000), between(t, "lastThreat", 100, 60_000)
		c.Bend, c.Wealth, c.SideGold = fraction(t, "bend", -1, 1), fraction(t, "wealth", 0, 2), fraction(t, "sideGold", 0, 1)
	}
}

func drawAmounts(t *rapid.T, c *objects.Config) {
	c.MonsterMultiplier = fraction(t, "monsterMultiplier", 0, 2)
	c.GoldMultiplier, c.FoodMultiplier = fraction(t, "goldMultiplier", 0, 3), fraction(t, "foodMultiplier", 0, 3)
	c.ShopChance, c.VaultChance = fraction(t, "shopChance", 0, 1), fraction(t, "vaultChance", 0, 1)
	if c.LockChance = fraction(t, "lockChance", 0, 1); rarely(t, "keyless") {
		c.KeyChance = fraction(t, "keyChance", 0, 1)
	}
	for range between(t, "caps", 0, 3) {
		species := rapid.SampledFrom(objects.StockBestiary().Species()).Draw(t, "species")
		if n := between(t, "cap", 0, 120); n != species.Cap {
			if c.Caps == nil {
				c.Caps = map[objects.MonsterID]int{}
			}
			c.Caps[species.ID] = n
		}
	}
}

// Floor returns a generator of floors that are valid in p. It reads p's
// generator and mystery buttons.
func Floor(p *params.Params) *rapid.Generator[params.Floor] {
	layouts := []params.LayoutID{params.RoomsLayout, params.CaveLayout, params.PrefabLayout, params.ScatterLayout}
	return rapid.Custom(func(t *rapid.T) params.Floor {
		f := params.NewFloor(theme(t))
		for range between(t, "pool", 1, 5) {
			f.Monsters = append(f.Monsters, pick[objects.MonsterID](t, "monster", poolMonsters))
		}
		if p.Generator == params.Standard {
			f.Layout, f.Reroll = rapid.SampledFrom(layouts).Draw(t, "layout"), between(t, "reroll", 0, 3)
			if f.Signs = signs(t); rarely(t, "mission") {
				drawMission(t, &f)
			}
		}
		if flag(t, "locked") {
			f.Lock = objects.Lock{Buttons: between(t, "buttons", 1, 5), Disguised: flag(t, "disguised")}
		}
		f.Music, f.Buffs, f.Traps = track(t), some(t, "buffs", 2, aura), some(t, "traps", 3, trap)
		if rarely(t, "timed") {
			f.Timer = clock(t)
		}
		if rarely(t, "guarded") {
			f.Boss = floorBoss(t, f.Timer.Enabled)
		}
		if len(p.Mystery) > 0 {
			f.Mystery.Plates, f.Mystery.Lock = picks(t, 8, len(p.Mystery)), picks(t, f.Lock.Buttons, len(p.Mystery))
		}
		return f
	})
}

// drawMission gives a floor the layout that sizes itself, and so has space for any set piece.
func drawMission(t *rapid.T, f *params.Floor) {
	if f.Layout = params.MissionLayout; flag(t, "outline") {
		f.Mission = "gate: start|hall: hub|cell|crypt: goal|gate - hall - cell|hall - crypt: silver key in cell"
	} else {
		f.Pieces = piece.Required{rapid.SampledFrom(piece.Stock()).Draw(t, "piece").Name()}
	}
}

// player returns the game's balance, the stock campaign's or a preset's, with
// perhaps a knob turned.
func player(t *rapid.T) (c tweak.Config) {
	var err error
	if rarely(t, "build") {
		c, err = rapid.SampledFrom(tweak.Presets()).Draw(t, "playerPreset").Config()
	} else if flag(t, "noLives") {
		c = tweak.DefaultConfig()
	}
	if err == nil && rarely(t, "scaled") {
		err = c.Set("player.scale.health", rapid.SampledFrom([]string{"0.5", "1.37", "3"}).Draw(t, "health"))
	}
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func theme(t *rapid.T) walls.ThemeID {
	return pick[walls.ThemeID](t, "theme", themes)
}
