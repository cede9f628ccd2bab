package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/internal/reference"
	"github.com/hwgen/hwgen/xmlhw"
)

func Example() {
	args := []string{"search", "--where", "lobby1.gold = 500", "--set", "lobby0Gold=500", "--from", "-2", "--limit", "2"}
	run(newConsole(context.Background(), os.Stdout, os.Stdout), args, os.Exit)
	// Output:
	// note: found 2 in 2 seeds; go on with --from 0
	// -2  lobby1.gold=500
	// -1  lobby1.gold=500
}

// isolate gives the test an empty working directory, home and config folder.
func isolate(t *testing.T) {
	for _, name := range []string{"HOME", "USERPROFILE", "APPDATA", "XDG_CONFIG_HOME", "XDG_DATA_HOME"} {
		t.Setenv(name, t.TempDir())
	}
	t.Chdir(t.TempDir())
}

// hwgen runs a command line that must end with this status.
func hwgen(t *testing.T, status int, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, log bytes.Buffer
	got := run(newConsole(t.Context(), &out, &log), args, func(int) { t.Fatal("unexpected exit") })
	require.Equal(t, status, got, "hwgen %s\n%s%s", strings.Join(args, " "), &out, &log)
	return out.String(), log.String()
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o777))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
}

func TestGenerateThenCheckInEveryFormat(t *testing.T) {
	isolate(t)
	for format, name := range map[string]string{"folder": "dungeon-7", "zip": "dungeon-7.zip", "hwm": "dungeon-7.hwm"} {
		out, log := hwgen(t, 0, "generate", "--seed", "-7", "--out", "new folder", "--format", format)
		path := filepath.Join("new folder", name)
		assert.Contains(t, out, path)
		assert.Empty(t, log)
		out, _ = hwgen(t, 0, "check", "--strict", path)
		assert.Contains(t, out, "11 levels, 0 errors, 0 warnings")
	}
	hwgen(t, 0, "pack", "new folder/dungeon-7", "--out", "packed.hwm")
	assert.True(t, read(t, "packed.hwm") == read(t, "new folder/dungeon-7.hwm"))
	hwgen(t, 0, "unpack", "packed.hwm", "--out", "unpacked")
	hwgen(t, 0, "check", "--strict", "unpacked")
}

func TestPackAndUnpackKeepToTheCampaign(t *testing.T) {
	isolate(t)
	hwgen(t, 0, "generate", "--seed", "1", "--set", "levels=1")
	hwgen(t, 0, "pack", "dungeon1", "--out", "clean.hwm")
	write(t, "dungeon1/.git/config", "secret")
	hwgen(t, 0, "pack", "dungeon1", "--out", "tracked.hwm")
	assert.True(t, read(t, "clean.hwm") == read(t, "tracked.hwm"))
	hwgen(t, 1, "generate", "--seed", "1")
	assert.FileExists(t, "dungeon1/.git/config")

	_, log := hwgen(t, 1, "pack", "dungeon1", "--out", "dungeon1/x.hwm")
	assert.Contains(t, log, "write it elsewhere")
	out, _ := hwgen(t, 1, "check", ".")
	assert.Contains(t, out, "did you mean dungeon1?")

	require.NoError(t, os.Mkdir("empty", 0o777))
	t.Chdir("empty")
	_, log = hwgen(t, 1, "unpack", "../clean.hwm", "--out", ".")
	assert.Contains(t, log, "name a folder inside it")
}

func TestGeneratePicksAndPrintsASeed(t *testing.T) {
	isolate(t)
	out, log := hwgen(t, 0, "generate", "--json")
	var result struct {
		Seed int64
		Path string
	}
	require.NoError(t, json.Unmarshal([]byte(out), &result))
	assert.Equal(t, fmt.Sprintf("note: picked seed %d\n", result.Seed), log)
	assert.FileExists(t, filepath.Join(result.Path, "info.xml"))
}

func TestGenerateReplacesOnlyItsOwnWork(t *testing.T) {
	isolate(t)
	hwgen(t, 0, "generate", "--seed", "1")
	hwgen(t, 0, "generate", "--seed", "1", "--set", "levels=1")
	assert.NoFileExists(t, "dungeon1/levels/03_floor2.xml")
	write(t, "dungeon1/levels/mine.xml", "precious")
	_, log := hwgen(t, 1, "generate", "--seed", "1")
	assert.Contains(t, log, "mine.xml")
	assert.Equal(t, "precious", read(t, "dungeon1/levels/mine.xml"))
}

func TestSettingsApplyInOrder(t *testing.T) {
	isolate(t)
	write(t, "parameters.txt", "lives=9\n")
	write(t, "mine.txt", "lives=2\nmapWidth=100\nlevles=3\n")
	out, log := hwgen(t, 0, "params", "--set", "lives=4", "--set", "monsters0=eye,slime", "--params", "mine.txt")
	for _, line := range []string{"lives=4", "mapWidth=100", "monsters0=eye,slime", "levelOrder=L1,1,2,3,4,5,6,7,L2,", "lockFloors=6,7"} {
		assert.Contains(t, out, line)
	}
	assert.Regexp(t, `warning: .*line 3: levles: .*levels`, log)

	out, log = hwgen(t, 0, "params")
	assert.Contains(t, out, "lives=9")
	assert.Contains(t, log, "using the settings in parameters.txt")
}

func TestExitStatusAndMessage(t *testing.T) {
	isolate(t)
	for line, want := range map[string]struct {
		status  int
		message string
	}{
		"generate --set levels=three":      {1, "levels"},
		"generate --set minRoomCount=90":   {1, "minRoomCount"},
		"generate --params absent.txt":     {1, "absent.txt"},
		"generate --preset stok":           {1, "stock"},
		"generate --seed x":                {2, "--seed"},
		"generate --format tar":            {2, "--format"},
		"list thmes":                       {2, "did you mean themes?"},
		"search --where glod>1":            {2, "did you mean gold?"},
		"search":                           {2, "--where"},
		"preview x --seed 1 --out o":       {2, "not both"},
		"install --seed 1 --game no-where": {1, "no-where"},
	} {
		_, log := hwgen(t, want.status, strings.Fields(line)...)
		assert.Contains(t, log, want.message, line)
	}
	left, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestCheckFailsADamagedCampaign(t *testing.T) {
	isolate(t)
	hwgen(t, 0, "generate", "--seed", "1", "--set", "levels=1")
	const first = "dungeon1/levels/01_lobby1.xml"
	write(t, first, strings.Replace(read(t, first), `<string name="level">0<`, `<string name="level">nowhere<`, 1))
	out, _ := hwgen(t, 1, "check", "dungeon1", "absent")
	assert.Regexp(t, `01_lobby1.xml: error: .*\[bad-exit\]`, out)
	assert.Contains(t, out, "FAIL absent")

	out, _ = hwgen(t, 1, "check", "--json", "dungeon1")
	var verdicts []struct{ Findings []struct{ Code string } }
	require.NoError(t, json.Unmarshal([]byte(out), &verdicts))
	assert.Contains(t, verdicts[0].Findings, struct{ Code string }{"bad-exit"})

	write(t, "dungeon1/tweak/shared.xml", "<tweak><par")
	out, _ = hwgen(t, 1, "check", "dungeon1")
	assert.Contains(t, out, "tweak/shared.xml")
}

func TestCheckVerifiesAssetPathsAgainstTheGame(t *testing.T) {
	art := reference.Assets(t)
	isolate(t)
	delete(art, "items/health_1.xml")
	require.NoError(t, os.CopyFS("art", art))
	hwgen(t, 0, "generate", "--seed", "1", "--set", "levels=0", "--set", "lobbies=0", "--set", "boss0Theme=a")
	out, _ := hwgen(t, 1, "check", "--strict", "--assets", "art", "dungeon1")
	assert.Contains(t, out, `"items/health_1.xml" is not a known asset`)
	assert.NotContains(t, out, "doodads/")
	// The install's water must not be taken for floor.
	assert.Equal(t, strings.Count(out, "warning:"), strings.Count(out, "[unknown-asset]"), out)
}

func TestListsStartWithIDs(t *testing.T) {
	isolate(t)
	for kind, id := range map[string]string{
		"presets": "stock", "player-presets": "champions", "themes": "bonus5", "monsters": "lich#2",
		"buffs": "frost", "projectiles": "shooter_arrow", "layouts": "cave", "measures": "route", "keys": "levels",
	} {
		out, _ := hwgen(t, 0, "list", kind)
		assert.Regexp(t, `(?m)^`+id+`  +\S`, out, kind)
	}
}

func TestPreviewNamesMissingArtInTheOrderOfTheLevels(t *testing.T) {
	art := reference.Assets(t)
	isolate(t)
	require.NoError(t, os.CopyFS("art", art))
	_, log := hwgen(t, 0, "preview", "--seed", "7", "--assets", "art", "--out", "maps")
	levels := regexp.MustCompile(`\d\d_\w+: no art for`).FindAllString(log, -1)
	assert.Len(t, levels, 11, "the sample of the art lacks something of every level")
	assert.IsIncreasing(t, levels)
}

func TestPreviewWritesAFileForEachLevel(t *testing.T) {
	isolate(t)
	small := []string{"--seed", "3", "--set", "levels=2", "--set", "lobbies=0", "--set", "boss=0"}
	for format, start := range map[string]string{"png": "\x89PNG", "svg": "<", "txt": "", "json": "{", "tmx": "<?xml"} {
		out, _ := hwgen(t, 0, append([]string{"preview", "--out", "maps", "--format", format}, small...)...)
		assert.Equal(t, []string{filepath.Join("maps", "01_floor1."+format), filepath.Join("maps", "02_floor2."+format)}, strings.Fields(out))
		assert.True(t, strings.HasPrefix(read(t, "maps/02_floor2."+format), start), format)
	}
	hwgen(t, 0, append([]string{"generate"}, small...)...)
	hwgen(t, 0, "preview", "dungeon3", "--sheet", "--format", "svg", "--out", "read")
	hwgen(t, 0, "preview", "dungeon3/levels/02_floor2.xml", "--format", "txt", "--out", "read")
	assert.FileExists(t, "read/campaign.svg")
	assert.FileExists(t, "read/02_floor2.txt")
}

func TestPreviewHeadsAMapWithItsNameInTheLevelList(t *testing.T) {
	isolate(t)
	hwgen(t, 0, "generate", "--seed", "3", "--set", "levels=4", "--set", "lobbies=0", "--set", "boss=0")
	rename := strings.NewReplacer("lvl.floor?floor=1", "Portal Hub", "lvl.floor?floor=3", "lvl.other", "lvl.floor?floor=4", "")
	write(t, "dungeon3/levels.xml", rename.Replace(read(t, "dungeon3/levels.xml")))
	hwgen(t, 0, "preview", "dungeon3", "--format", "json", "--out", "all")
	hwgen(t, 0, "preview", "dungeon3/levels/02_floor2.xml", "--format", "json", "--out", "one")
	for file, want := range map[string]string{
		"all/01_floor1": "Portal Hub", "all/02_floor2": "Floor 2", "one/02_floor2": "Floor 2", "all/03_floor3": "2", "all/04_floor4": "3",
	} {
		var m struct{ Title string }
		require.NoError(t, json.Unmarshal([]byte(read(t, file+".json")), &m))
		assert.Equal(t, want, m.Title, file)
	}
}

func TestPreviewTakesNoPlaceInTheOrderForAFloorsNumber(t *testing.T) {
	for id, name := range map[xmlhw.LevelID]string{"lobby0": "lvl.floor?floor=0", "boss0": "lvl.floor?floor=9", "7": "lvl.floor?floor=10"} {
		assert.Equal(t, string(id), titleOf(xmlhw.Entry{ID: id, Name: name}))
	}
}

func TestLayoutPrintsOneRegion(t *testing.T) {
	isolate(t)
	for _, name := range []string{"rooms", "cave", "prefab", "scatter"} {
		out, _ := hwgen(t, 0, "layout", name, "--seed", "5")
		picture, figures, _ := strings.Cut(out, "\n\n")
		assert.Contains(t, figures, fmt.Sprintf("regions 1\narea %d\n", strings.Count(picture, ".")), name)
	}
}

func TestInstallListAndRemove(t *testing.T) {
	isolate(t)
	write(t, "Jeux vidéo/levels/theirs.hwm", "not ours")
	write(t, "Jeux vidéo/Hammerwatch.exe", "")
	_, log := hwgen(t, 0, "install", "--seed", "8", "--game", "Jeux vidéo")
	assert.Contains(t, log, "confirmed")
	hwgen(t, 0, "check", "Jeux vidéo/levels/dungeon8.hwm")

	out, _ := hwgen(t, 0, "installed") // the folder is remembered
	assert.Equal(t, "dungeon8  Dungeon #8\n", out)
	hwgen(t, 1, "uninstall", "theirs")
	hwgen(t, 0, "uninstall", "dungeon8")
	assert.NoFileExists(t, "Jeux vidéo/levels/dungeon8.hwm")
	assert.FileExists(t, "Jeux vidéo/levels/theirs.hwm")
}

func TestPlayerFilesMatchTheRemakes(t *testing.T) {
	cases, err := filepath.Glob(filepath.Join(reference.Path(t, "golden/tweak"), "*", "playersettings.txt"))
	require.NoError(t, err)
	require.NotEmpty(t, cases)
	isolate(t)
	for _, settings := range cases {
		hwgen(t, 0, "generate", "--seed", "1", "--set", "levels=1", "--player", settings)
		want, err := filepath.Glob(filepath.Join(filepath.Dir(settings), "tweak", "*.xml"))
		require.NoError(t, err)
		got, err := filepath.Glob("dungeon1/tweak/*")
		require.NoError(t, err)
		require.Len(t, got, len(want), settings)
		for _, file := range want {
			assert.Equal(t, read(t, file), read(t, filepath.Join("dungeon1", "tweak", filepath.Base(file))), file)
		}
	}
}
