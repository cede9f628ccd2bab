package playtest_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/internal/reference"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/archive"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// chain makes a campaign of levels "0", "1" and so on, each of which leads to the next.
func chain(levels []*sketch) *xmlhw.Campaign {
	c := &xmlhw.Campaign{Index: xmlhw.Index{Start: "0", Acts: make([]xmlhw.Act, 1)}, Levels: map[xmlhw.LevelID]*xmlhw.Level{}}
	for i, s := range levels {
		id := xmlhw.LevelID(fmt.Sprint(i))
		c.Levels[id], c.Index.Acts[0].Levels = s.Level, append(c.Index.Acts[0].Levels, xmlhw.Entry{ID: id})
		if s.exit != nil && s.exit.Action.(*script.LevelExitArea).Level == "next" {
			s.exit.Action.(*script.LevelExitArea).Level = xmlhw.LevelID(fmt.Sprint(i + 1))
		}
	}
	return c
}

func TestALostCampaignNamesTheExitThatIsOutOfReach(t *testing.T) {
	for want, pictures := range map[string][]string{
		`level "1": at 4,3: the party never gets to this GameEnd`:           {hall("@..>"), hall("@..O")},
		`level "1": at 4,3: the party never gets to this exit to level "2"`: {hall("@..>"), hall("@..>"), hall("@..O")},
		"no way leads from the first level to a GameEnd; end the last":      {hall("@..>"), hall("@...")},
	} {
		var levels []*sketch
		for _, picture := range pictures {
			levels = append(levels, draw(picture))
		}
		script.Exit(levels[1].Level, centre(1, 3), 1, "0") // under the arrival
		report, err := playtest.Campaign(t.Context(), chain(levels), playtest.Options{})
		require.NoError(t, err)
		require.Len(t, report.Findings.Errors(), 1)
		assert.Contains(t, report.Findings.Errors()[0].String(), want)
	}
}

func TestKeysAndFlagsCarryOver(t *testing.T) {
	flag := func(l []*sketch) {
		l[0].buttons[0].Press.Then(l[0].add(&script.SetGlobalFlag{Flag: "f"}))
		l[1].onLoad().Then(l[1].add(&script.CheckGlobalFlag{Flag: "f", OnTrue: xmlhw.ToNodes(l[1].open)}))
	}
	back := func(l []*sketch) { l[1].exit.Action.(*script.LevelExitArea).Level = "0" }
	for name, c := range map[string]struct {
		pictures []string
		change   func([]*sketch)
		want     string
	}{
		"key that may be left":  {[]string{hall("b.@.>"), corridor("@.B.O")}, nil, "error stranded"},
		"no key anywhere":       {[]string{hall("@.>"), corridor("@.B.O")}, nil, "error locked-in, lost"},
		"key on the way":        {[]string{corridor("@.b.>"), corridor("@.B.O")}, nil, ""},
		"flag on the only way":  {[]string{corridor("@.!.>"), corridor("@.=.O")}, flag, ""},
		"flag that may be left": {[]string{hall("@.!.>"), corridor("@.=.O")}, flag, "error stranded"},
		"hub and key":           {[]string{hall("O.G..@..>"), hall("g..@..>")}, back, ""},
		"hub and no key":        {[]string{hall("O.G..@..>"), hall("@..>")}, back, "error no-game-end, warning keyless-door, lost"},
		"hub and flag": {[]string{hall("O.=..@..>"), hall("!..@..>")}, func(l []*sketch) {
			back(l)
			flag([]*sketch{l[1], l[0]})
		}, ""},
		"flag that shuts the way": {[]string{corridor("@.!.>"), corridor("@...O")}, func(l []*sketch) {
			l[1].open = l[1].AddNode(xmlhw.At(3, 1), &script.SpawnObject{Type: wall})
			flag(l)
		}, "error sealed-in, lost"},
		"exit under the arrival": {[]string{hall("@..>"), hall("@..O")}, func(l []*sketch) { script.Exit(l[1].Level, centre(1, 3), 1, "0") }, "error no-game-end, lost"},
		"exit round the button": {[]string{hall("@..>"), hall("@...!...=.O")}, func(l []*sketch) {
			script.Exit(l[1].Level, centre(5, 3), 3, "0")
		}, "error no-game-end, warning stuck-seal, lost"},
		"second arrival is shut in": {[]string{hall("@..>"), hall("@..O#...")}, func(l []*sketch) {
			l[1].AddNode(centre(7, 3), &script.LevelStart{StartID: 2})
			script.Exit(l[0].Level, centre(1, 1), 1, "1").Action.(*script.LevelExitArea).StartID = 2
		}, "error stranded"},
	} {
		t.Run(name, func(t *testing.T) {
			var levels []*sketch
			for _, picture := range c.pictures {
				levels = append(levels, draw(picture))
			}
			if c.change != nil {
				c.change(levels)
			}
			report, err := playtest.Campaign(t.Context(), chain(levels), playtest.Options{})
			require.NoError(t, err)
			got := verdict(report.Findings)
			if !report.Winnable {
				got = append(got, "lost")
			}
			assert.Equal(t, c.want, strings.Join(got, ", "), report.Findings)
		})
	}
}

func TestBalanceFiles(t *testing.T) {
	file := func(values string) string {
		return `<tweak><params><dictionary><float name="move-speed">0.9</float>` + values + `</dictionary></params></tweak>`
	}
	const nova = `<int name="combo-nova-parts">5</int>`
	for text, want := range map[string]string{
		file(""):                                 "",
		"":                                       "is empty",
		"<tweak>":                                "is not XML",
		"<tweak/>":                               "has no values",
		strings.Replace(file(""), "0.9", "0", 1): "stops the party moving",
		file(nova + `<string name="combo-nova-projectile"/>`):                                                             "crashes the game",
		file(nova + `<string name="combo-nova-projectile">projectiles/a.xml</string>`):                                    "",
		strings.Replace(file(""), "</tweak>", `<upgrades><dictionary id="n">`+nova+`</dictionary></upgrades></tweak>`, 1): `once "n" is bought`,
	} {
		files := fstest.MapFS{"tweak/shared.xml": {Data: []byte(text)}}
		report, err := playtest.Campaign(t.Context(), chain([]*sketch{draw(corridor("@.O"))}), playtest.Options{Files: files})
		require.NoError(t, err)
		assert.Equal(t, want == "", report.Passed(), text)
		assert.Contains(t, fmt.Sprint(report.Findings), want)
	}
}

func TestSmallFaultyCampaigns(t *testing.T) {
	for name, want := range map[string]string{
		"sprite-scale": "", "preview-start-id": "", "kill-room": "", "hit-thrice": "", "flag-carried": "", "guard-inside": "",
		"blank-node":         "warning blank-node",
		"missing-level-file": "error bad-exit, error bad-index",
		"prefab-blocks":      "error no-way-out, warning unreachable-trigger",
		"wrecks-block":       "error no-way-out, warning unreachable-area, warning unreachable-trigger",
		"exit-on-arrival":    "error no-game-end",
		"guard-outside":      "error stranded",
	} {
		folder := os.DirFS(reference.Path(t, "inputs/faults/campaigns/"+name))
		c, _ := xmlhw.ReadCampaign(t.Context(), folder) // One lacks a level.
		table, err := assets.Stock().WithFiles(t.Context(), folder, slices.Collect(maps.Values(c.Levels))...)
		require.NoError(t, err)
		report, err := playtest.Campaign(t.Context(), c, playtest.Options{Assets: table, Files: folder})
		require.NoError(t, err)
		assert.Equal(t, want, strings.Join(verdict(report.Findings), ", "), name)
	}
}

// Its secrets take away outer walls, and spawn others in the same instant.
func TestTricksAndTrapsCanBeWonAndDoesNotLeak(t *testing.T) {
	folder, err := archive.Open(t.Context(), reference.Path(t, "inputs/hwm/tricks_and_traps.hwm"))
	require.NoError(t, err)
	c, err := xmlhw.ReadCampaign(t.Context(), folder)
	require.NoError(t, err)
	report, err := playtest.Campaign(t.Context(), c, playtest.Options{})
	require.NoError(t, err)
	assert.True(t, report.Winnable)
	assert.Equal(t, []string{"warning dangling-id"}, verdict(report.Findings))
}
