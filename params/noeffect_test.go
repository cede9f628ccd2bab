package params_test

import (
	"crypto/sha256"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/params/internal/kind"
	"github.com/hwgen/hwgen/params/key"
)

func noEffect(problems key.Problems) key.Problems {
	return slices.DeleteFunc(problems, func(p key.Problem) bool { return !strings.Contains(p.Message, "has no effect") })
}

// otherValues gives a value to each key for which [flips] cannot make one up,
// or makes one up that is too mild to show.
var otherValues = map[string]string{
	"secrets": "8", "boss0Lineup": "boss_worm", "bossFloor0Lineup": "boss_worm", "boss0Pool": "boss_anubis", "boss0Theme": "c", "boss0Width": "30,31", "boss0Height": "30,31",
	"boss0Cover": "random,0.03", "boss0Spawn": "3,4,3,2,700", "boss0Survival": "100", "boss0SurvivalWaves": "eye:7",
	"boss0SurvivalBuffs": "frost", "boss0SurvivalPickups": "mana_2", "boss0SurvivalTraps": "shooter_arrow",
	"bossFloor0": "1|boss_worm", "monsters0": "eye", "buff0": "frost", "trap0": "shooter_arrow", "timer0": "1|77",
	"mysteryFloor0": "2:0", "mysteryLock0": "1:0", "mysteryButton0Text": "Hello", "mysteryButton0Loot": "mana_2",
	"mysteryButton0Monsters": "eye", "mysteryButton0Traps": "enemy_axe", "lobby0Gold": "500", "lobby0Shops": "power", "lobby0Upgrades": "1",
	"pieces0": "well", "pieces.weights": "well:1000,nest:1000",
	"signs0": "Hello", "lobby0Signs": "Hello", "mission0": "a: start|b: goal|a - b",
	"mapWidth": "100", "mapHeight": "80", "prefab.roomCount": "9", "scatter.roomCount": "8", "reroll0": "1", "maxRoomCount": "30",
}

var otherEndings = map[string]string{"Invuln": "7", "Checkpoints": "50,75-50-25", "Wave": "eye", "WaveBuff": "frost", "WavePickup": "mana_1", "WaveTrap": "enemy_axe"}

// flips returns values of a key other than its present one.
func flips(k params.Key, present string) (values []string) {
	for ending, value := range otherEndings {
		if strings.HasSuffix(strings.TrimRight(k.Name, "12345"), ending) {
			return []string{value}
		}
	}
	switch s := k.Syntax; {
	case otherValues[k.At(0)] != "":
		values = []string{otherValues[k.At(0)]}
	case s.Kind == kind.Flag:
		values = []string{map[bool]string{true: "0", false: "1"}[present == "1" || present == "true"]}
	case s.Kind == kind.Int:
		n, _ := strconv.Atoi(present)
		for _, other := range []int{n / 2, n + 1, n - 1, 2 * n, 20 * n} {
			values = append(values, strconv.Itoa(other))
		}
	case s.Kind == kind.Float:
		values = []string{"0", "0.45", "1"}
	case s.Catalog == "lobby-presets":
		values = []string{"sky-shop"}
	case s.Kind == kind.Choice:
		for _, choice := range s.Choices {
			values = append(values, choice.ID)
		}
	}
	return slices.DeleteFunc(values, func(v string) bool { return v == present })
}

// played returns a digest of the levels that p makes, or "" if it makes none.
func played(t *testing.T, p params.Params, seed int64) string {
	c, err := campaign.Build(t.Context(), p, seed)
	if err != nil {
		return ""
	}
	paths, err := fs.Glob(c.FS(), "levels/*")
	require.NoError(t, err)
	digest := sha256.New()
	for _, path := range paths {
		data, err := fs.ReadFile(c.FS(), path)
		require.NoError(t, err)
		digest.Write(data)
	}
	return string(digest.Sum(nil))
}

// Each key is changed in settings that lack one thing or another. It must be
// warned of exactly when the levels stay the same. A new key needs a
// [key.Need] if it fails here, or a value in otherValues.
func TestALineIsWarnedOfExactlyWhenItChangesNothing(t *testing.T) {
	const (
		floor  = "levels=1 lobbies=0 boss=0 monsters0=bat1 mysteryButtons=1 "
		arena  = "levels=0 lobbies=0 boss0Width=32,32 boss0Height=32,32 boss0MonsterMultiplier=0.5 "
		floors = "Set pieces,Required pieces,Dressing and light,Pacing,Map,Rooms layout,Amounts and chances,Floors,Horde sizes,Cave layout,Prefab layout,Scatter layout,Mission layout"
	)
	// These keys give the title, the list of levels and the balance, or concern installing.
	covered := "Campaign,Levels and order,Installing,Player"
	for lines, sections := range map[string]string{
		floor:                        floors + ",Floor bosses,Mystery buttons,Mystery plates,Fights",
		floor + "generator=original": "Rooms layout,Floors",
		floor + "layouts=cave":       "Map,Rooms layout,Cave layout,Amounts and chances",
		floor + "layouts=prefab":     "Map,Prefab layout",
		floor + "layouts=mission":    "Map,Rooms layout,Mission layout,Amounts and chances,Floors",
		floor + "layouts=scatter":    "Map,Scatter layout",
		floor + "layouts=cave cave.iterations=0 cave.initialProbability=0.1": "Cave layout",
		floor + "layouts=prefab prefab.corridors=0":                          "Prefab layout",
		floor + "layouts=prefab prefab.loops=0":                              "Prefab layout",
		floor + "monsterMultiplier=0 vaultChance=0 lockChance=0":             "Amounts and chances,Floors,Horde sizes",
		floor + "pacing=1 levels=3 monsters0=tick1":                          "Pacing",
		floor + "bossFloor0=1":                                               "Floor bosses",
		floor + "bossFloor0=1|boss_lich|1|2":                                 "Floor bosses",
		floor + "lockFloors=0 mysteryFloor0=3:0":                             "Mystery buttons,Mystery plates",
		arena + "lobbies=1":                                                  floors + ",Fights,Lobbies",
		arena + "boss0Count=2 boss0Theme=a":                                  "Fights",
		arena + "boss0Selection=lineup boss0Lineup=boss_lich":                "Fights",
		arena + "boss0Mode=survival":                                         "Fights",
		arena + "boss0Mode=survival boss0SurvivalWaves=archer1:9":            "Fights",
	} {
		covered += "," + sections
		t.Run(lines, func(t *testing.T) {
			base, _, err := layered("", strings.Fields(lines)...)
			require.NoError(t, err)
			before := map[int64]string{}
			changes := func(p params.Params, seed int64) bool {
				if before[seed] == "" {
					before[seed] = played(t, base, seed)
				}
				return played(t, p, seed) != before[seed]
			}
			for _, k := range params.Keys() {
				if slices.Contains(strings.Split(sections, ","), k.Section) && !isBeyondLevels(k) {
					checkFlips(t, base, k, changes)
				}
			}
		})
	}
	for _, k := range params.Keys() {
		require.Contains(t, strings.Split(covered, ","), k.Section, "add the section to one of the settings above")
	}
}

// isBeyondLevels reports whether a key is a label, names a file, or is one of
// the many caps but the first few.
func isBeyondLevels(k params.Key) bool {
	return k.Name == "mysteryButton{i}Name" || k.Name == "startsAct{i}" || k.Syntax.Ext != "" || k.Section == "Horde sizes" && !strings.HasPrefix(k.Name, "maxBats")
}

func checkFlips(t *testing.T, base params.Params, k params.Key, changes func(params.Params, int64) bool) {
	const seeds = 8
	name := k.At(0)
	present := value(base, name)
	if present == "(no such key)" {
		return
	}
	values, tried := flips(k, present), false
	assert.NotEmpty(t, values, "give %s a value in otherValues", name)
	for seed := range int64(seeds) {
		for _, v := range values {
			r := params.NewReader(base)
			r.Set(name + "=" + v)
			p, problems, err := r.Resolve()
			if err != nil {
				continue
			}
			warned, changed := len(noEffect(problems)) > 0, changes(p, seed)
			if tried = true; warned || changed {
				assert.NotEqual(t, warned, changed, "%s=%s is warned of, but has an effect", name, v)
				return
			}
		}
	}
	assert.False(t, tried, "%s=%v changes nothing, and nothing says so", name, values)
}

func TestLinesThatLackTheSameThingShareOneWarning(t *testing.T) {
	_, problems, err := read("boss0Count=2\nboss0Wave2=eye\nboss0WavePickup3=mana_2\nboss0Invuln=5\ncave.iterations=5\nboss0Wave4=")
	require.NoError(t, err)
	assert.EqualError(t, problems, "line 2: boss0Wave2: this has no effect, nor have boss0WavePickup3 and boss0Invuln, "+
		"because the game cannot follow the health of several bosses; use one boss, or only tiers 1 and 5\n"+
		"line 5: cave.iterations: this has no effect, because no floor has the cave layout; name it in layouts")
}

func TestOnlyTheUsersOwnLinesAreWarnedOf(t *testing.T) {
	for _, preset := range params.Presets() {
		p := clean(t, preset.Text)
		clean(t, p.Text())

		r := params.NewReader(params.Default())
		r.Preset(preset.ID)
		r.Player("head-start")
		r.Set("levels=2", "layouts=scatter", "generator=standard", "boss=0")
		_, problems, err := r.Resolve()
		require.NoError(t, err)
		assert.Empty(t, noEffect(problems), preset.ID)
	}
	stock := params.Default()
	_, problems, _ := layered(stock.Text(), "boss=0", "layouts=prefab")
	assert.Empty(t, noEffect(problems), "an export lists every key")
	_, problems, _ = read(stock.Text() + "cave.iterations=2")
	assert.ErrorContains(t, problems, "cave.iterations: this has no effect")
}

func TestFieldsBehindASwitchThatIsOffAreWarnedOf(t *testing.T) {
	for line, warnings := range map[string]int{
		"timer0=0|60": 1, "timer0=|60": 1, "timer7=off|60|2": 1, "bossFloor2=0|boss_worm": 1,
		"timer7=0": 0, "timer7=|120": 0, "timer0=1|60": 0, "timer0=0|soon": 0, "bossFloor2=0": 0,
	} {
		_, problems, _ := read(line)
		assert.Len(t, noEffect(problems), warnings, line)
	}
}
