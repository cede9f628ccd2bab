package params_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/boss"
	"github.com/hwgen/hwgen/internal/reference"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/tweak"
)

func TestDefaultIsTheRemakesStockCampaign(t *testing.T) {
	for _, name := range []string{"stock.txt", "remake-0.9-default.txt"} {
		p, problems, _ := params.ReadFile(reference.Path(t, "inputs/parameters/"+name))
		assert.Empty(t, withoutNotes(problems))
		p.Path = "" // where that file's author has the game
		assert.Equal(t, params.Default(), p, name)
	}
}

func TestEveryReleasesDefaultFile(t *testing.T) {
	for _, c := range []struct{ file, dialect, order, locks string }{
		{"java-original.txt", "the Java original", "1,2,3,4,5,6,7,8", ""},
		{"remake-0.1.0-default.txt", "0.1", "1,2,3,4,5,6,7,8", ""},
		{"remake-0.3.0-default.txt", "0.3", "L1,1,2,3,4,5,6,7", "6"},
		{"remake-0.4.0.txt", "0.4", "L1,1,2,3,4,5,6,7,L2,B1", "6"},
		{"remake-0.5-default.txt", "0.5", "L1,1,2,3,4,5,6,7,L2,B1", "6"},
		{"remake-0.6-default.txt", "0.6", "L1,1,2,3,4,5,6,7,L2,B1", "6"},
		{"remake-0.7-default.txt", "0.7", "L1,1,2,3,4,5,6,7,L2,B1,8", "6,7"},
	} {
		p, problems, err := params.ReadFile(reference.Path(t, "inputs/parameters/"+c.file))
		require.NoError(t, err)
		assert.Contains(t, problems[0].Message, c.dialect)
		assert.Empty(t, withoutNotes(problems), c.file)
		assert.Equal(t, c.order, value(p, "levelOrder"), c.file)
		assert.Equal(t, c.locks, value(p, "lockFloors"), c.file)
	}
}

func TestPlayerFilesGiveTheRemakesBalanceFiles(t *testing.T) {
	cases, err := filepath.Glob(filepath.Join(reference.Path(t, "golden/tweak"), "*", "playersettings.txt"))
	require.NoError(t, err)
	require.NotEmpty(t, cases)
	for _, path := range cases {
		r := params.NewReader(params.Default())
		r.Player(path)
		p, _, err := r.Resolve()
		require.NoError(t, err)
		golden := os.DirFS(filepath.Dir(path))
		names, err := fs.Glob(golden, "tweak/*.xml")
		require.NoError(t, err)
		require.ElementsMatch(t, names, p.Player.Files(), path)
		for _, name := range names {
			want, err := fs.ReadFile(golden, name)
			require.NoError(t, err)
			assert.Equal(t, string(want), string(p.Player.File(name)), path)
		}
	}
}

func TestCompleteFileLeavesOutWhatIsOff(t *testing.T) {
	p := clean(t, complete)
	assert.Equal(t, []params.Floor{params.NewFloor("a", "bat1"), params.NewFloor("b", "eye"), params.NewFloor("c", "lich")}, p.Floors)
	assert.Equal(t, "1,2,3", value(p, "levelOrder"))
	assert.Equal(t, tweak.Config{}, p.Player)

	fight := clean(t, complete+"boss=1\nbossWave1=eye").Fights[0]
	stock := boss.DefaultConfig()
	assert.Equal(t, stock.Width, fight.Width)
	assert.Equal(t, boss.Tier{Wave: stock.Tiers[3].Wave}, fight.Tiers[3])
	assert.Empty(t, fight.Tiers[4].Wave.Squads)
	assert.Empty(t, fight.Music)
	assert.False(t, fight.Invulnerable())
	assert.Equal(t, boss.Checkpoints{Respawn: "never", Save: "never"}, fight.Checkpoints)

	p, problems, err := read(complete + "levels=4\nthemes=a,b,c,d")
	require.NoError(t, err)
	assert.Contains(t, problems.Error(), "add monsters3")
	assert.Equal(t, params.Default().Floors[3].Monsters, p.Floors[3].Monsters)
}

func TestLegacyLobbies(t *testing.T) {
	p := clean(t, complete+"lobby=1\nlobbyGold=500\nboss=1\nbossFights=2\nboss1Gold=1000\nlevelOrder=1,B1,2,3,B2\nlockFinalRoom=1")
	assert.Equal(t, "L1,1,L2,B1,2,3,L3,B2", value(p, "levelOrder"))
	assert.Equal(t, []int{500, 20000, 1000}, []int{p.Lobbies[0].Gold, p.Lobbies[1].Gold, p.Lobbies[2].Gold})
	assert.Equal(t, "0,2", value(p, "lockFloors"))

	for text, want := range map[string]string{
		complete + "lobby=0\nlobbyGold=500\nboss=0\nbossGold=500": "1,2,3",
		complete + "bossShops=power\nboss=1":                      "1,2,3,L1,B1",
		"lobby=0":                                                 "1,2,3,4,5,6,7,L1,B1,8",
		"lobby=1\nlevels=0":                                       "L1,B1",
	} {
		assert.Equal(t, want, value(clean(t, text), "levelOrder"), text)
	}
	assert.Equal(t, []string{"lobby0Gold=500", "lobby1Gold=0"}, changes(clean(t, "lobbyGold=500\nbossGold=0")))
}

func TestLegacyValues(t *testing.T) {
	for text, want := range map[string][]string{
		"bossCheckpoints=75-50-25,0,1":              {"boss0Checkpoints=never,75-50-25"},
		"bossFloorPattern=rings":                    {"boss0FloorPattern=rings"},
		"lockFinalRoom=0":                           {"lockFloors="},
		"lockFloors=2\nlockFinalRoom=1":             {"lockFloors=2"},
		"lobby0Preset=BETA-boss-prep\nlobbySaves=1": nil,
		"world=0\nworlds=1\nworld0Size=9\nlevelOrder=L1,1,2,3,4,5,6,7,W1,L2,B1,8": nil,
	} {
		assert.Equal(t, want, changes(clean(t, text)), text)
	}
	guarded := clean(t, "lockFinalRoom=1\nbossFloor6=1\nbossFloor6Wave1=eye")
	assert.Equal(t, "7", value(guarded, "lockFloors"), "a floor's boss seals it already")
}

// The Java tool appends pieces of a file's last lines to it on every run.
func TestJavaFiles(t *testing.T) {
	const echo = "maxEyes=55\nmaxLiches=9\nes=55\nmaxEyes=5\n=9\nmaxEyes=\nmaxEyes\nmaxLiches=9\n"
	p, _, err := read("monsters0=Bat, army2,lich2\nmaxBats=7\n" + complete + "maxEyes=55\nmaxEyes=8\n" + echo)
	require.NoError(t, err)
	assert.Equal(t, []objects.MonsterID{"bat1", "skeleton2", "archer2", "lich", "lich"}, p.Floors[0].Monsters)
	assert.Equal(t, map[objects.MonsterID]int{"bat1": 7, "eye": 55, "lich": 9}, p.Objects.Caps)

	p, _, err = read(complete + echo + "maxLiches=3")
	require.NoError(t, err)
	assert.Equal(t, map[objects.MonsterID]int{"eye": 55, "lich": 3}, p.Objects.Caps, "the larger roster has no marks")

	assert.Equal(t, "5", value(clean(t, complete+"lobbies=0\nmaxEyes=55\nmaxEyes=5"), "maxEyes"), "later dialects have no echo")
}
