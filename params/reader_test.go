package params_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/hwgen/hwgen/internal/bounded"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/tweak"
	"github.com/hwgen/hwgen/walls"
)

// read reads a file's text, and leaves out the notes.
func read(text string) (params.Params, key.Problems, error) {
	p, problems, err := params.Read(strings.NewReader(text))
	return p, withoutNotes(problems), err
}

func withoutNotes(problems key.Problems) key.Problems {
	return slices.DeleteFunc(problems, func(p key.Problem) bool { return p.Severity == key.Note })
}

// clean reads a file that must raise no error and no warning.
func clean(t *testing.T, text string) params.Params {
	t.Helper()
	p, problems, _ := read(text)
	require.Empty(t, problems)
	return p
}

// layered reads a file and then lines from a command line.
func layered(text string, lines ...string) (params.Params, key.Problems, error) {
	r := params.NewReader(params.Default())
	r.Text("parameters.txt", strings.NewReader(text))
	r.Set(lines...)
	p, problems, err := r.Resolve()
	return p, withoutNotes(problems), err
}

func value(p params.Params, name string) string {
	for _, l := range p.Lines() {
		if l.Key == name {
			return l.Value
		}
	}
	return "(no such key)"
}

// changes returns the lines that turn the stock campaign into p.
func changes(p params.Params) (lines []string) {
	stock := params.Default()
	for _, c := range params.Diff(&stock, &p) {
		lines = append(lines, c.Key+"="+c.To)
	}
	return lines
}

// complete is the least that a complete file has.
const complete = `levels=3
themes=a,b,c
mapWidth=80
mapHeight=60
minRoomSize=6
maxRoomSize=20
minRoomCount=12
maxRoomCount=15
minPassageWidth=3
maxPassageWidth=6
edgePadding=2
roomPadding=2
monsterMultiplier=1
goldMultiplier=1.1
foodMultiplier=1.2
shopChance=1
vaultChance=0.3
lockChance=0.8
keyChance=1
monsters0=bat1
monsters1=eye
monsters2=lich
`

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const tidy = "levels=3\nthemes=a,b,c\nboss=1\nmonsterMultiplier=0.8\n"
	want := clean(t, tidy)
	require.Len(t, want.Floors, 3)
	require.Equal(t, walls.ThemeID("c"), want.Floors[2].Theme)
	require.EqualValues(t, float32(0.8), want.Objects.MonsterMultiplier)

	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(tidy, "\n", "\r\n"))
		require.NoError(t, err)
		return text
	}
	variants := []string{utf16(unicode.LittleEndian), utf16(unicode.BigEndian), "\ufeff" + tidy, strings.ToUpper(tidy), strings.TrimSpace(tidy)}
	for _, edit := range [][2]string{
		{"\n", "\r"}, {"\n", "\r\n"}, {"\n", "\n\n  # a=b\n\t"}, {"\n", ",\n"}, {"\n", "\n\ufeff"}, {"\n", "\u00a0\n"}, {"=", " \t= "},
		{"boss=1", "boss=true"}, {"boss=1", "boss=Yes"}, {"0.8", "0,8"}, {"0.8", `"0,8",`},
		{"=3", `="3"`}, {"=3", "='3'"}, {"=3", "=“3”"}, {"=3", "=3 # was=7"}, {"=3", "=\"3\"\t#"},
		{"a,b,c", "A,B,C,"}, {"a,b,c", "a, b , c"},
	} {
		variants = append(variants, strings.ReplaceAll(tidy, edit[0], edit[1]))
	}
	for _, text := range variants {
		assert.Equal(t, want, clean(t, text), "%q", text)
	}
	assert.Empty(t, clean(t, "trap7= # none").Floors[7].Traps)
}

func TestTextIsTakenAsTyped(t *testing.T) {
	p := clean(t, `name = "Tom's" #1 = best,
description=# <b> & co
mysteryButton0Text=Tom & Jerry <3
mysteryFloor0=1:0
path="C:\Program Files\Hammerwatch #2"`)
	assert.Equal(t, `"Tom's" #1 = best,`, p.Name)
	assert.Equal(t, "# <b> & co", p.Description)
	assert.Equal(t, "Tom & Jerry <3", p.Mystery[0].Text)
	assert.Equal(t, `C:\Program Files\Hammerwatch #2`, p.Path)
}

// Each line of the file states its own problem.
func TestProblemsNameKeyAndLine(t *testing.T) {
	data, err := os.ReadFile("testdata/problems.txt")
	require.NoError(t, err)
	for c := range strings.Lines(string(data)) {
		lines, verdict, ok := strings.Cut(strings.TrimSpace(c), " => ")
		if !ok || c[0] == '#' {
			continue
		}
		t.Run(lines, func(t *testing.T) {
			want := strings.SplitN(verdict, " ", 3)
			text := "# A comment.\r\n\r" + strings.ReplaceAll(lines, " & ", "\n")
			_, problems, err := read(text)
			require.Len(t, problems, 1)
			p := problems[0]
			assert.Equal(t, want[:2], []string{string(p.Severity), p.Key + ":"}, p)
			assert.Equal(t, 3, p.Line, p)
			assert.Contains(t, p.Error(), want[2])
			assert.NotEmpty(t, p.Remedy)
			assert.Equal(t, p.Severity == key.Error, err != nil)
		})
	}
}

func TestAllProblemsComeAtOnce(t *testing.T) {
	p, problems, err := layered("lives=3\nmapWidth=wide\nlobby0Gold=7\nlevles=3", "keyChance=2")
	assert.Len(t, problems, 4)
	errs, ok := errors.AsType[key.Problems](err)
	require.True(t, ok)
	assert.EqualError(t, errs, `parameters.txt: line 2: mapWidth: "wide" is not a whole number; use a whole number from 20 to 2000
parameters.txt: line 3: lobby0Gold: 7 cannot be paid in diamonds of 500; use a multiple of 500
--set: keyChance: 2 is out of range; use a number from 0 to 1`)
	assert.Equal(t, []string{"lives=3", "keyChance=2", "lobby0Gold=7"}, changes(p), "a form can still show the settings")
}

func TestSetRefusesWhatAFileWarnsOf(t *testing.T) {
	for _, line := range []string{"levles=3", "what is this", "", "# levels=3", "player.knight.param.max-helth=9"} {
		_, _, err := layered("", line)
		assert.Error(t, err, line)
	}
}

func TestPartialFilesChangeOnlyWhatTheyName(t *testing.T) {
	for _, line := range []string{
		"monsters2=eye", "music2=act1", "trap7=", "lockFloors=1:3", "reroll4=2", "boss0Wave4=eye|1000|eye:10||",
		"lobby1Gold=500", "player.shared.remove.life=0", "maxEyes=7", "edgePadding=3", "layouts=cave",
	} {
		assert.Equal(t, []string{line}, changes(clean(t, line)))
	}
}

func TestInheritedOrderAdapts(t *testing.T) {
	for text, want := range map[string]string{
		"levels=3":                         "L1,1,2,3,L2,B1",
		"levels=0":                         "L1,L2,B1",
		"levels=12":                        "L1,1,2,3,4,5,6,7,L2,B1,8,9,10,11,12",
		"boss=0":                           "L1,1,2,3,4,5,6,7,L2,8",
		"boss=0\nlevels=3":                 "L1,1,2,L2,3",
		"lobbies=0":                        "1,2,3,4,5,6,7,B1,8",
		"lobbies=3":                        "L1,1,2,3,4,5,6,7,L2,B1,L3,8",
		"lobby2Gold=0":                     "L1,1,2,3,4,5,6,7,L2,B1,L3,8",
		"bossFights=2":                     "L1,1,2,3,4,5,6,7,L2,B1,8,B2",
		"bossFights=2\nlobbies=3":          "L1,1,2,3,4,5,6,7,L2,B1,8,L3,B2",
		"levelOrder=\nlevels=2":            "L1,L2,1,2,B1",
		"levelOrder=as1,l1,L2,1\nlevels=1": "B1,L1,L2,1",
	} {
		assert.Equal(t, want, value(clean(t, text), "levelOrder"), text)
	}
}

func TestInheritedThemesAndPoolsRepeat(t *testing.T) {
	stock := params.Default()
	p := clean(t, "monsters1=eye\nmonsters11=lich\nlevels=12")
	assert.Equal(t, params.NewFloor("a_mixed", stock.Floors[0].Monsters...), p.Floors[8])
	assert.Equal(t, stock.Floors[1].Monsters, p.Floors[9].Monsters, "monsters1 changes one floor")
	assert.Equal(t, []objects.MonsterID{"lich"}, p.Floors[11].Monsters)
	assert.Equal(t, stock.Floors[7], p.Floors[7])
}

func TestSetAdaptsAFile(t *testing.T) {
	stock := params.Default()
	for _, c := range []struct{ file, set, name, want string }{
		{stock.Text(), "levels=3", "levelOrder", "L1,1,2,3,L2,B1"},
		{stock.Text(), "levels=3", "lockFloors", ""},
		{stock.Text(), "levels=3 boss=0", "levelOrder", "L1,1,2,L2,3"},
		{stock.Text(), "lobbies=0", "levelOrder", "1,2,3,4,5,6,7,B1,8"},
		{complete, "levels=5", "themes", "a,b,c,a,b"},
		{complete, "levels=5", "monsters4", "eye"},
		{complete, "boss=1", "boss0Music", "boss_final"},
		{complete, "lobby0Gold=500", "levelOrder", "L1,1,2,3"},
		{complete + "lockFloors=0", "lockFinalRoom=1", "lockFloors", "2"},
		{complete + "lockFinalRoom=1", "levels=5", "lockFloors", "4"},
		// Neither source is valid alone.
		{"themes=a,b,c", "levels=3", "themes", "a,b,c"},
		{"levels=4\nthemes=a", "themes=e,f,g,i", "themes", "e,f,g,i"},
		{"monsters9=eye\nlockFloors=9", "levels=10", "monsters9", "eye"},
	} {
		p, problems, _ := layered(c.file, strings.Fields(c.set)...)
		assert.Empty(t, problems, c.set)
		assert.Equal(t, c.want, value(p, c.name), c.set)
	}
	_, _, err := layered(complete, "themes=a,b", "levels=4")
	assert.ErrorContains(t, err, "--set: themes: it lists 2 for 4 floors")
}

func TestLastLineWins(t *testing.T) {
	p, problems, err := params.Read(strings.NewReader("levels=2\ntimer0=1|30|5\nlevels=8\ntimer0=1|60"))
	require.NoError(t, err)
	assert.Equal(t, []string{"timer0=1|60|5|1000|1"}, changes(p))
	assert.Contains(t, problems.Error(), "line 1: levels: line 3 sets it again")
}

func TestReaderLeavesItsBaseAlone(t *testing.T) {
	base := params.Default()
	r := params.NewReader(base)
	r.Set("monsters0=eye", "boss0Wave1=eye", "lobby0Gold=0", "levels=2")
	first, _, err := r.Resolve()
	require.NoError(t, err)
	second, _, _ := r.Resolve()
	assert.Equal(t, first, second)
	assert.Equal(t, params.Default(), base)
}

func TestPlayerFileReplacesAllPlayerValues(t *testing.T) {
	r := params.NewReader(params.Default())
	r.Set("player.knight.param.max-health=99")
	r.PlayerText("mine.txt", strings.NewReader("levels=3\nlives=2\nplayer.thief.param.max-health=55.9\n"))
	r.Set("player.wizard.param.max-mana=80")
	p, problems, err := r.Resolve()
	require.NoError(t, err)
	assert.Equal(t, []string{"player.shared.remove.life=0", "player.thief.param.max-health=55", "player.wizard.param.max-mana=80"}, changes(p))
	assert.Contains(t, problems.Error(), "mine.txt: line 1: levels: keys that are not the player's are ignored, 2 in all")

	path := filepath.Join(t.TempDir(), "playersettings.txt")
	require.NoError(t, os.WriteFile(path, []byte(p.PlayerText()), 0o600))
	r = params.NewReader(params.Default())
	r.Player(path)
	again, _, err := r.Resolve()
	require.NoError(t, err)
	assert.Equal(t, p, again)
}

func TestPlayerPresets(t *testing.T) {
	for _, preset := range tweak.Presets() {
		want, err := preset.Config()
		require.NoError(t, err)
		r := params.NewReader(params.Default())
		r.Player(strings.ToUpper(preset.ID))
		p, _, err := r.Resolve()
		require.NoError(t, err)
		assert.Equal(t, want, p.Player, preset.ID)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestUnreadableSources(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing.txt")
	p, problems, err := params.ReadFile(missing)
	assert.ErrorIs(t, err, fs.ErrNotExist)
	assert.Error(t, problems.Err())
	assert.Equal(t, params.Default(), p)

	r := params.NewReader(params.Default())
	r.Player(missing)
	_, _, err = r.Resolve()
	assert.ErrorContains(t, err, "the player presets are champions")

	_, problems, err = read("# Nothing.")
	assert.NoError(t, err)
	assert.Contains(t, problems.Error(), "the file has no settings")

	_, _, err = params.Read(endless{})
	assert.ErrorIs(t, err, bounded.ErrTooLarge)
	_, _, err = read("l\x00e\x00v\x00")
	assert.ErrorContains(t, err, "save it as UTF-8")
	_, problems, err = read(strings.Repeat("<dictionary>\n", 5000))
	assert.ErrorContains(t, err, "check that it is a settings file")
	assert.Less(t, len(problems), 1000)
}

const blocks = "> Hall\n##*##\n#...#\n*...*\n#...#\n##*##\n"

func TestBlocksAreRelativeToTheirFile(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, fstest.MapFS{
		"parameters.txt":      {Data: []byte("layouts=prefab\nprefab.blocks=\"my rooms/blocks.txt\"")},
		"my rooms/blocks.txt": {Data: []byte(blocks)},
		"bad.txt":             {Data: []byte("> Hall\n#!#\n")},
	}))
	p, _, err := params.ReadFile(filepath.Join(dir, "parameters.txt"))
	require.NoError(t, err)
	assert.Equal(t, filepath.Join(dir, "my rooms", "blocks.txt"), p.Prefab.Blocks)
	assert.Equal(t, "Hall", p.Prefab.Set.Prefabs()[0].Name)

	r := params.NewReader(p)
	r.Text("", strings.NewReader(p.Text()))
	again, _, err := r.Resolve()
	require.NoError(t, err)
	assert.Equal(t, p, again, "text may name the prefabs that its base has loaded")

	_, _, err = read(p.Text())
	assert.ErrorContains(t, err, "may not read other files")

	t.Chdir(dir)
	_, _, err = layered("", "prefab.blocks=bad.txt")
	assert.ErrorContains(t, err, "bad.txt: line 2, column 2")
}

func TestBlocksFromAnFS(t *testing.T) {
	for name, ok := range map[string]bool{"./blocks.txt": true, "../blocks.txt": false, "other.txt": false} {
		r := params.NewReader(params.Default())
		r.FS = fstest.MapFS{"blocks.txt": {Data: []byte(blocks)}}
		r.Text("", strings.NewReader("prefab.blocks="+name))
		p, _, err := r.Resolve()
		assert.Equal(t, ok, err == nil, name)
		assert.Equal(t, ok, p.Prefab.Set != nil, name)
	}
}

func FuzzRead(f *testing.F) {
	for _, preset := range params.Presets() {
		f.Add(preset.Text)
	}
	f.Add(complete + "lobby=1\nboss=1\nbossGold=500\nlevelOrder=1,B1,2,3\nlockFinalRoom=1\nboss0Checkpoints=50,1,0")
	f.Add("maxBats=5\nmonsters0=army1\nworld=0\nplayer.scale.health=2\npath='\"a\"'")
	f.Fuzz(func(t *testing.T, text string) {
		p, problems, err := read(text)
		require.Equal(t, err != nil, problems.Err() != nil)
		written := p.Text()
		if err == nil {
			again, _, err := read(written)
			require.NoError(t, err)
			require.Equal(t, p, again)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	stock := params.Default()
	text := stock.Text()
	b.ReportAllocs()
	for b.Loop() {
		if _, _, err := params.Read(strings.NewReader(text)); err != nil {
			b.Fatal(err)
		}
	}
}
