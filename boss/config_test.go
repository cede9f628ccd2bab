package boss_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/boss"
	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/reference"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

func validate(c *boss.Config) key.Problems { return c.Validate(catalogs(), objects.StockBestiary()) }

// rewritten returns c as read back from its own text, laid over base.
func rewritten[C any](t tester, keys key.Set[C], c *C, base C) *C {
	t.Helper()
	for _, k := range keys {
		require.NoError(t, k.Parse(k.Format(c), &base, catalogs()), k.Name)
	}
	return &base
}

func TestTheStockFightIsThatOfTheStockFile(t *testing.T) {
	var settings []string
	for line := range strings.Lines(string(reference.Read(t, "inputs/parameters/stock.txt"))) {
		if setting, ok := strings.CutPrefix(line, "boss0"); ok {
			settings = append(settings, setting)
		}
	}
	c := bare(t, "Theme=a Music=none Cover=ring,0,1,1 Spawn=1,1,1,1,100 "+strings.Join(settings, " "))
	assert.Equal(t, boss.DefaultConfig(), *c)
}

func TestBossesAndTwinsAreTheGames(t *testing.T) {
	var game struct {
		Bosses []struct {
			ID     boss.ID
			Actor  xmlhw.Path
			Mobile bool
		}
		ArenaTwins []struct{ Actor, Twin xmlhw.Path }
	}
	require.NoError(t, json.Unmarshal(reference.Read(t, "game/bosses.json"), &game))
	require.NoError(t, json.Unmarshal(reference.Read(t, "game/monsters.json"), &game))

	require.Len(t, objects.StockBestiary().Catalogs()[catalog.Bosses].Choices(), len(game.Bosses))
	for _, b := range game.Bosses {
		assert.Equal(t, b.Actor, build(t, bare(t, "Pool="+string(b.ID)), 1).Level.Actors[0].Type)
		c := floorBoss(t, "")
		c.Pool = []boss.ID{b.ID}
		assert.Equal(t, b.Mobile, c.Validate(catalogs()).Err() == nil, b.ID)
	}
	spawned := func(flag string) (actors []xmlhw.Path) {
		c := bare(t, "Wave1=archer1,skeleton1#2,skeleton1,skeleton3,mummy_ranged#2 BodyguardVariants="+flag)
		for _, n := range spawnsOf(build(t, c, 1).Level, "actors/") {
			actors = append(actors, script.Asset(n.Action))
		}
		return slices.Compact(actors)
	}
	plain, twins := spawned("false"), spawned("true")
	for i, pair := range game.ArenaTwins {
		assert.Equal(t, []xmlhw.Path{pair.Actor, pair.Twin}, []xmlhw.Path{plain[i], twins[i]})
	}
}

func TestOnlyTiersThatRunNeedSpawnPoints(t *testing.T) {
	const crowded = "Spawn=1,1,1,500,100 MonsterMultiplier=50 "
	assert.ErrorContains(t, validate(stock(t, crowded+"Count=1")).Err(), "spawn points, and the limit is 10000")
	assert.NoError(t, validate(stock(t, crowded+"Count=2")).Err())
}

func TestValuesAreReadAsMeant(t *testing.T) {
	for setting, want := range map[string]string{
		"Wave1=":                               "|4000|||",
		"Wave1=BAT1,lich#2,":                   "bat1,lich#2|4000|bat1:10,lich#2:10||",
		"Wave1=bat1,eye|500|eye:-1|bat1:200":   "bat1,eye|500|bat1:10,eye:-1|bat1:200|",
		"Wave1=bat1,eye||||eye:ring,bat1":      "bat1,eye|4000|bat1:10,eye:10||eye:ring",
		"Invuln=7":                             "7,7,7",
		"Invuln=,5":                            "30,5,30",
		"Invuln=OFF":                           "off",
		"BodyguardVariants=0":                  "false",
		"Spawn=1,2,3":                          "1,2,3,8,1500",
		"Lineup=boss_lich:2,boss_queen":        "boss_lich:2,boss_queen:1",
		"Survival=60":                          "60,seconds",
		"Survival=60,milestones":               "60,milestones",
		"Survival=600":                         "600,milestones",
		"SurvivalWaves=bat1|eye:-1:5":          "bat1:1:0:1500|eye:-1:5:1500",
		"SurvivalBuffs=frost|cripple:both:1:2": "frost:players:0:3600|cripple:both:1:2",
		"SurvivalPickups=mana_1":               "mana_1:1:0",
		"SurvivalTraps=enemy_axe:left":         "enemy_axe:left:0:1000:1:0:3600",
	} {
		name, _, _ := strings.Cut(setting, "=")
		k, _ := arenaKeys.Lookup(name)
		assert.Equal(t, want, k.Format(stock(t, setting)), setting)
	}
	assert.Equal(t, "1|boss_lich,boss_worm|0.5|1", floorKeys[0].Format(floorBoss(t, "=true|boss_lich,boss_worm|0.5")))
}

func TestAMalformedWaveIsRefusedAndChangesNothing(t *testing.T) {
	k, _ := arenaKeys.Lookup("Wave1")
	for text, want := range map[string]string{
		"bat":                   `monsters: "bat" is unknown; did you mean bat1?`,
		"tower_nova":            "is unknown",
		"bat1#1":                "is unknown",
		"bat1|fast":             "intervalMs",
		"bat1|500|bat2:3":       "bat2 is not among the wave's monsters",
		"bat1|500||bat1:0":      "0 is out of range",
		"bat1|500|||bat1:heap":  "modes",
		"bat1|500|||bat1|extra": "too many fields",
	} {
		c := boss.DefaultConfig()
		assert.ErrorContains(t, k.Parse(text, &c, catalogs()), want)
		assert.Equal(t, boss.DefaultConfig(), c)
	}
}

// summary lists each problem's severity and key.
func summary(t *testing.T, problems key.Problems) string {
	t.Helper()
	var parts []string
	for _, p := range problems {
		assert.NotEmpty(t, p.Remedy, p)
		parts = append(parts, string(p.Severity)+" "+p.Key)
	}
	return strings.Join(parts, ", ")
}

func TestValidate(t *testing.T) {
	const round = "Mode=survival Survival=60 SurvivalWaves=bat1 "
	for settings, want := range map[string]string{
		"":                                    "",
		"Width=13,20 Height=18,257":           "error Width, error Height",
		"Height=50,40":                        "error Height",
		"Cover=ring,0.26":                     "error Cover",
		"Pool=":                               "error Pool",
		"Pool=boss_dragon,boss_queen Count=2": "",
		"Pool=boss_queen,boss_queen Count=2":  "error Count",
		"Count=4 Width=14,40 Height=18,40":    "error Width, error Height",
		"Count=101":                           "error Count",
		"Selection=lineup":                    "error Lineup",
		"Selection=lineup Lineup=boss_queen,boss_queen":     "error Lineup",
		"Selection=lineup Lineup=boss_lich:60,boss_worm:60": "error Lineup",
		"Wave2=tower_nova1||||tower_nova1:ring":             "error Wave2",
		"Wave2=bat1||bat1:-1||bat1:ring":                    "error Wave2",
		"Wave2=bat1||bat1:10001":                            "error Wave2",
		"Spawn=2,4,3,500 MonsterMultiplier=50":              "error Spawn",
		"Invuln=301":                                        "error Invuln",
		"SurvivalPickups=mana_1:1:999":                      "",

		"Theme=h":                           "warning Theme",
		"Count=13":                          "warning Count",
		"Count=2 Wave2=":                    "",
		"Wave2=":                            "warning Wave2",
		"Wave5=":                            "warning WaveBuff5",
		"Invuln=70":                         "warning Invuln",
		"Invuln=70 InvulnCountdown=0":       "",
		"Wave1=bat1|||bat1:500|bat1:random": "warning Wave1",
		"MonsterMultiplier=5":               "warning MonsterMultiplier",
		"Spawn=5,4,3,9":                     "warning Wave1",
		"WaveBuff1=frost|frost":             "warning WaveBuff1",
		"WavePickup1=mana_1|mana_1":         "warning WavePickup1",
		"WaveTrap1=enemy_axe:up:0:49":       "warning WaveTrap1",
		"WaveTrap1=enemy_axe:up:0:500:12":   "warning WaveTrap5",

		round + "Pool= SurvivalBuffs=frost SurvivalTraps=enemy_axe": "",
		round + "SurvivalWaves=bat1:0":                              "error SurvivalWaves",
		round + "SurvivalWaves=bat1:1:61":                           "error SurvivalWaves",
		round + "SurvivalPickups=mana_1:1:61":                       "error SurvivalPickups",
		round + "SurvivalBuffs=frost:players:0:61":                  "error SurvivalBuffs",
		round + "SurvivalBuffs=frost:players:60":                    "error SurvivalBuffs",
		round + "SurvivalTraps=enemy_axe:up:0:900:1:9:9":            "error SurvivalTraps",
		round + "SurvivalTraps=enemy_axe:up:0:900:24":               "warning SurvivalTraps",
		round + "SurvivalWaves=":                                    "warning SurvivalWaves",
		round + "Survival=200,seconds":                              "warning Survival",
	} {
		assert.Equal(t, want, summary(t, validate(stock(t, settings))), settings)
	}
}

func TestTheSizeThatARemedyNamesHoldsEveryDraw(t *testing.T) {
	const bosses = "Pool=boss_dragon,boss_queen,boss_worm,boss_krilith Count=4 "
	problems := validate(stock(t, bosses+"Width=14,14 Height=18,18"))
	require.Len(t, problems, 2)
	least := func(p key.Problem) string {
		n := strings.TrimPrefix(p.Remedy, "make it at least ")
		return p.Key + "=" + n + "," + n + " "
	}
	for seed := range rng.Seed(30) {
		f := build(t, stock(t, bosses+least(problems[0])+least(problems[1])), seed)
		requireSound(t, f)
		for i, a := range f.Level.Actors {
			for _, b := range f.Level.Actors[:i] {
				assert.False(t, tilesUnder(a).Overlaps(tilesUnder(b)), "%v overlaps %v", a, b)
			}
		}
	}
}

func TestValidateAFloorBoss(t *testing.T) {
	for settings, want := range map[string]string{
		"Wave5=bat1":                   "",
		"":                             "warning Wave1",
		"=0||1|0":                      "",
		"=1||1|1":                      "error ",
		"=1|boss_lich|1|13 Wave1=bat1": "warning ",
		"Selection=lineup":             "error Lineup",
		"Wave1=bat1|||bat1:99":         "error Wave1",
		"WaveTrap1=enemy_axe:up:0:0":   "error WaveTrap1",
	} {
		assert.Equal(t, want, summary(t, floorBoss(t, settings).Validate(catalogs())), settings)
	}
}

func TestValidateRefusesWavesThatTextCannotSay(t *testing.T) {
	bats := boss.Squad{Monster: "bat1", Count: 1, Mode: "ring"}
	floor := floorBoss(t, "")
	floor.Tiers[0].Wave.Squads = []boss.Squad{bats}
	assert.ErrorContains(t, floor.Validate(catalogs()).Err(), "in a pattern")

	arena := stock(t, "")
	arena.Tiers[0].Wave.Squads = append(arena.Tiers[0].Wave.Squads, bats)
	assert.ErrorContains(t, validate(arena).Err(), "twice")
}

// scribble zeroes the elements of every slice in v.
func scribble(v reflect.Value) {
	switch v.Kind() {
	case reflect.Slice:
		v.Clear()
	case reflect.Array:
		for i := range v.Len() {
			scribble(v.Index(i))
		}
	case reflect.Struct:
		for _, field := range v.Fields() {
			scribble(field)
		}
	}
}

func TestACloneSharesNothing(t *testing.T) {
	const settings = "Lineup=boss_lich SurvivalWaves=bat1 SurvivalBuffs=frost SurvivalPickups=mana_1 SurvivalTraps=enemy_axe"
	c := stock(t, settings)
	clone := c.Clone()
	require.Equal(t, *c, clone)
	scribble(reflect.ValueOf(clone))
	assert.Equal(t, stock(t, settings), c)

	floor := floorBoss(t, "Wave1=bat1")
	scribble(reflect.ValueOf(floor.Clone()))
	assert.Equal(t, floorBoss(t, "Wave1=bat1"), floor)
}

func FuzzKeys(f *testing.F) {
	seed := stock(f, "Lineup=boss_lich:2 SurvivalWaves=bat1:-1 SurvivalBuffs=frost SurvivalPickups=mana_1 SurvivalTraps=enemy_axe")
	for i, k := range arenaKeys {
		f.Add(uint8(i), k.Format(seed))
	}
	f.Fuzz(func(t *testing.T, i uint8, text string) {
		c, floor := boss.DefaultConfig(), floorBoss(t, "")
		if arenaKeys[int(i)%len(arenaKeys)].Parse(text, &c, catalogs()) == nil && validate(&c).Err() == nil {
			assert.Equal(t, &c, rewritten(t, arenaKeys, &c, boss.Config{}))
		}
		if floorKeys[int(i)%len(floorKeys)].Parse(text, floor, catalogs()) == nil && floor.Validate(catalogs()).Err() == nil {
			assert.Equal(t, floor, rewritten(t, floorKeys, floor, boss.FloorConfig{}))
		}
	})
}
