package campaign_test

import (
	"bytes"
	"context"
	"encoding/xml"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/internal/reference"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/hwm"
)

func ExampleBuild() {
	c, err := campaign.Build(context.Background(), params.Default(), 42)
	if err != nil {
		panic(err)
	}
	for _, slot := range c.Slots {
		fmt.Printf("%-25s leaves by %s\n", slot.File, slot.Out.Way)
	}
	fmt.Println("winnable:", c.Report.Passed())
	// Output:
	// levels/01_lobby1.xml      leaves by blue portal
	// levels/02_floor1.xml      leaves by stairs
	// levels/03_floor2.xml      leaves by stairs
	// levels/04_floor3.xml      leaves by stairs
	// levels/05_floor4.xml      leaves by stairs
	// levels/06_floor5.xml      leaves by stairs
	// levels/07_floor6.xml      leaves by stairs
	// levels/08_floor7.xml      leaves by blue portal
	// levels/09_lobby2.xml      leaves by red portal
	// levels/10_arena_boss1.xml leaves by red portal
	// levels/11_floor8.xml      leaves by orb
	// winnable: true
}

// settings returns the stock campaign with key=value lines laid over it.
func settings(t require.TestingT, lines ...string) params.Params {
	reader := params.NewReader(params.Default())
	reader.Set(lines...)
	p, _, err := reader.Resolve()
	require.NoError(t, err)
	return p
}

func build(t require.TestingT, p params.Params, seed int64, opts ...campaign.Option) *campaign.Campaign {
	c, err := campaign.Build(context.Background(), p, seed, opts...)
	require.NoError(t, err)
	return c
}

func dungeons(c *campaign.Campaign) (floors []*campaign.Slot) {
	for _, s := range c.Slots {
		if s.Kind == objects.Dungeon {
			floors = append(floors, s)
		}
	}
	return floors
}

func TestFSIsAFileSystem(t *testing.T) {
	c := build(t, settings(t, "levels=1", "lobbies=0", "boss=0"), 1)
	require.NoError(t, fstest.TestFS(c.FS(), "info.xml", "levels.xml", "levels/01_floor1.xml", "tweak/shared.xml"))
}

func TestSlotsAreNamedAndLinked(t *testing.T) {
	c := build(t, settings(t, "levels=5", "lobbies=1", "bossFights=2", "boss1Mode=survival", "bossFloor1=1", "lockFloors=2",
		"levelOrder=1,B1,2,3,4,L1,5,B2"), 1)
	var got []string
	for _, s := range c.Slots {
		got = append(got, fmt.Sprint(s.ID, " ", s.File, " ", s.Out))
	}
	assert.Equal(t, []string{
		"0 levels/01_floor1.xml {stairs boss0}",
		"boss0 levels/02_arena_boss1.xml {red portal 1}",
		"1 levels/03_floor2_boss.xml {red portal 2}",
		"2 levels/04_floor3.xml {blue portal 3}",
		"3 levels/05_floor4.xml {stairs lobby0}",
		"lobby0 levels/06_lobby1.xml {blue portal 4}",
		"4 levels/07_floor5.xml {red portal boss1}",
		"boss1 levels/08_arena_survival2.xml {orb }",
	}, got)
	assert.Empty(t, c.Report.Findings)
}

func TestUsersTextReachesTheXMLAsTyped(t *testing.T) {
	const name, message = `The "Deep" <b>&amp; 'Dark'`, "Tom & Jerry <3"
	c := build(t, settings(t, "name="+name, "lives=3", "mysteryButton0Text="+message, "mysteryFloor0=1:0"), 1)
	var info struct {
		Name  string `xml:"name"`
		Lives int    `xml:"lives"`
	}
	var level struct {
		Texts []string `xml:"dictionary>array>dictionary>dictionary>string"`
	}
	for file, into := range map[string]any{"info.xml": &info, c.Slots[1].File: &level} {
		data, err := fs.ReadFile(c.FS(), file)
		require.NoError(t, err)
		require.NoError(t, xml.Unmarshal(data, into))
	}
	assert.Equal(t, name, info.Name)
	assert.Equal(t, 3, info.Lives)
	assert.Contains(t, level.Texts, message)
}

func TestPackingFromMemoryEqualsPackingTheFiles(t *testing.T) {
	files := build(t, params.Default(), 5).FS()
	var direct, parsed bytes.Buffer
	require.Implements(t, (*interface {
		Level(string) (*xmlhw.Level, bool)
	})(nil), files)
	require.NoError(t, hwm.Pack(t.Context(), &direct, files))
	require.NoError(t, hwm.Pack(t.Context(), &parsed, struct{ fs.FS }{files}))
	require.NoError(t, hwm.Seal(parsed.Bytes()))
	assert.True(t, bytes.Equal(direct.Bytes(), parsed.Bytes()))
}

func TestLargeAndTightFloorsAreFlawless(t *testing.T) {
	for name, tc := range map[string]struct {
		lines []string
		seeds int64
	}{
		"large": {[]string{"mapWidth=160", "mapHeight=120", "minRoomCount=48", "maxRoomCount=60"}, 10},
		"huge":  {[]string{"mapWidth=250", "mapHeight=190", "minRoomCount=119", "maxRoomCount=148"}, 4},
		"tight": {[]string{"edgePadding=0", "roomPadding=0"}, 10},
	} {
		p := settings(t, tc.lines...)
		for i := range p.Floors {
			p.Floors[i].Timer.Enabled = false // The stock timer suits a floor of the stock size.
		}
		for seed := range tc.seeds {
			c := build(t, p, seed)
			require.Empty(t, p.Rooms.Validate(layout.Pt(p.MapWidth, p.MapHeight)), name)
			require.Empty(t, flaws(&p, c), "%s, seed %d", name, seed)
		}
	}
}

func TestABossFindsALairAmongTwoRooms(t *testing.T) {
	for _, lines := range [][]string{{"minRoomCount=2", "maxRoomCount=2"}, {"layouts=prefab", "prefab.roomCount=2"}} {
		p := settings(t, append(lines, "levels=2", "lobbies=0", "boss=0", "bossFloor0=1", "bossFloor1=1")...)
		for seed := range int64(20) {
			c := build(t, p, seed)
			require.Empty(t, flaws(&p, c), "%v, seed %d", lines, seed)
		}
	}
}

func TestLoopsLeaveDeadEndsForVaults(t *testing.T) {
	vaults := 0
	for _, f := range dungeons(build(t, settings(t, "levels=100", "rooms.loopChance=1", "vaultChance=1"), 1)) {
		if slices.ContainsFunc(f.Rooms, func(r objects.Room) bool { return r.Role == objects.Vault }) {
			vaults++
		}
	}
	assert.Greater(t, vaults, 90)
}

func TestEveryThemeAndLayoutIsFlawless(t *testing.T) {
	var themes []string
	for _, choice := range walls.Catalog().Choices() {
		themes = append(themes, choice.ID)
	}
	for _, id := range []string{"rooms", "cave", "prefab", "scatter"} {
		p := settings(t, "levels=36", "themes="+strings.Join(themes, ","), "layouts="+id, "vaultChance=1", "lockFloors=0,27:3,31:2")
		assert.Empty(t, build(t, p, 7).Report.Findings, id)
	}
}

func TestEveryPresetIsFlawless(t *testing.T) {
	for _, preset := range params.Presets() {
		p, err := params.ReadPreset(preset.ID)
		require.NoError(t, err)
		for seed := range int64(3) {
			c := build(t, p, seed)
			assert.True(t, c.Report.Passed(), preset.ID)
			if p.Generator == params.Standard {
				assert.Empty(t, c.Report.Findings, preset.ID)
			}
		}
	}
}

// On the third floor of this seed a vault touches another room, and its door
// stands between the entrance and everything else, the key included.
func TestOriginalFetchesAKeyFromBehindItsDoor(t *testing.T) {
	p, _, err := params.ReadFile(reference.Path(t, "golden/classic/stock.txt"))
	require.NoError(t, err)
	p.Generator = params.Original
	java, mended := build(t, p, 898605, campaign.WithoutPlaytest()), build(t, p, 898605)

	report, err := playtest.Level(t.Context(), java.Slots[2].Level, playtest.Options{})
	require.NoError(t, err)
	require.True(t, report.Findings.Has("locked-in"))
	assert.True(t, mended.Report.Passed())
	moved := 0
	for i, slot := range java.Slots {
		require.Equal(t, slot.Level.Doodads, mended.Slots[i].Level.Doodads)
		for j, item := range slot.Level.Items {
			if item != mended.Slots[i].Level.Items[j] {
				moved++
			}
		}
	}
	assert.Equal(t, 2, moved)
}
