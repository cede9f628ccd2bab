package campaign_test

import (
	"bytes"
	"flag"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/internal/floortest"
	"github.com/hwgen/hwgen/internal/paramstest"
	"github.com/hwgen/hwgen/internal/reference"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/reach"
	"github.com/hwgen/hwgen/walls"
)

var (
	soakSeeds    = flag.Int64("soak.seeds", 100, "how many stock seeds to build")
	soakSettings = flag.Int("soak.settings", 200, "how many random settings to build")
)

// amongWrecks reports whether a finding is of something that the waves of a boss
// floor may bury, when its lairs are too small for all their towers and spawners.
func amongWrecks(p *params.Params, f playtest.Finding) bool {
	floor, err := strconv.Atoi(string(f.Level))
	return err == nil && p.Floors[floor].Boss.Enabled && slices.Contains([]playtest.Code{"unreachable-monster", "unreachable-loot", "unreachable-trigger"}, f.Code)
}

// flaws lists what a standard campaign has that the generator rules out.
func flaws(p *params.Params, c *campaign.Campaign) (found []string) {
	for _, f := range c.Report.Findings {
		if (f.Code != "keyless-door" || p.Objects.KeyChance == 1) && !amongWrecks(p, f) {
			found = append(found, f.String())
		}
	}
	warned := slices.ContainsFunc(c.Notes, func(note key.Problem) bool { return note.Key == "minRoomCount" })
	for _, f := range dungeons(c) {
		if p.Floors[f.Index].Layout == params.RoomsLayout && len(f.Rooms) < p.Rooms.MinRoomCount && !warned {
			found = append(found, f.File+" has too few rooms")
		}
		locked := p.Floors[f.Index].Layout == params.MissionLayout       // so its route is long, wherever its exit lies
		dug := p.Objects.Secrets+p.Objects.RouteLocks+p.Pieces.Count > 0 // after the exit was chosen
		walk := reach.Distances(walls.Standable(f.Plan.Grid), objects.TileOf(f.Start))
		if _, longest := walk.Farthest(); !locked && !dug && 100*walk.At(objects.TileOf(f.Goal)) < 60*longest {
			found = append(found, f.File+" has its exit near")
		}
		if slices.ContainsFunc(f.Rooms, func(r objects.Room) bool { return r.Role == objects.Shop && !r.Public() }) {
			found = append(found, f.File+" has a locked shop")
		}
	}
	return found
}

func TestEveryStockSeedIsFlawless(t *testing.T) {
	p, mostAttempts := params.Default(), 0
	for seed := range *soakSeeds {
		c := build(t, p, seed)
		assert.Empty(t, flaws(&p, c), "seed %d", seed)
		for _, s := range c.Slots {
			mostAttempts = max(mostAttempts, s.Attempts)
		}
	}
	t.Logf("no floor of %d seeds took more than %d attempts", *soakSeeds, mostAttempts)
}

func TestStockStagesNameOnlyFilesThatTheGameHas(t *testing.T) {
	known, older := map[string]bool{}, map[string]bool{}
	for line := range strings.Lines(string(reference.Read(t, "game/known-assets.txt"))) {
		known[strings.TrimSpace(line)] = true
	}
	table := floortest.Table[struct {
		Pieces, Others []struct{ Path, Evidence string }
	}](t, "dressing.json")
	for _, piece := range slices.Concat(table.Pieces, table.Others) {
		known[piece.Path] = known[piece.Path] || piece.Evidence == "shipped"
		older[piece.Path] = piece.Evidence == "older"
	}
	path := regexp.MustCompile(`^[\w/-]+/[\w.-]+\.xml`)
	for i := range *soakSettings {
		c, err := campaign.Build(t.Context(), paramstest.Furnished().Example(i), int64(i))
		if exhausted(err) {
			continue
		}
		require.NoError(t, err)
		for _, s := range c.Slots {
			namesOlder := false
			for text := range bytes.SplitSeq(s.Level.AppendXML(nil), []byte(">")) {
				if end := bytes.Index(text, []byte(".xml")); end > 0 && !known[string(text[:end+4])] && path.Match(text) {
					require.True(t, older[string(text[:end+4])], "settings %d, %s: %s", i, s.File, text)
					namesOlder = true
				}
			}
			if namesOlder { // which the game may have dropped, so the level must hold without it
				report, err := playtest.Level(t.Context(), s.Level, playtest.Options{ID: s.ID, WithoutOlder: true})
				require.NoError(t, err)
				require.True(t, report.Passed(), "settings %d, %s: %v", i, s.File, report.Findings)
			}
		}
	}
}

func TestValidSettingsBuildOrFailWithATypedError(t *testing.T) {
	unbuilt, buried := 0, 0
	for i := range *soakSettings {
		p := paramstest.Furnished().Example(i)
		c, err := campaign.Build(t.Context(), p, int64(i))
		switch {
		case exhausted(err):
			unbuilt++
			t.Logf("settings %d (%s): %v", i, p.Generator, err)
		case assert.NoError(t, err, "settings %d", i) && p.Generator == params.Standard:
			assert.Empty(t, flaws(&p, c), "settings %d", i)
			if slices.ContainsFunc(c.Report.Findings, func(f playtest.Finding) bool { return amongWrecks(&p, f) }) {
				buried++
			}
		}
	}
	t.Logf("of %d settings, %d gave no campaign, and %d one with something among wrecks", *soakSettings, unbuilt, buried)
	require.LessOrEqual(t, buried, *soakSettings/1000)
	require.LessOrEqual(t, unbuilt, *soakSettings/100)
}

func TestWavesOfTowersOnALockedBossFloorAreProved(t *testing.T) {
	r := params.NewReader(params.Default())
	r.Set("levels=1", "lobbies=0", "boss=0", "lockFloors=0:5", "bossFloor0=1", "mapWidth=60", "mapHeight=50", "minRoomCount=5", "maxRoomCount=7", "maxRoomSize=10",
		"bossFloor0Wave2=tower_archer2,bat1#0|2500|tower_archer2:18,bat1#0:-1", "bossFloor0Wave3=tower_nova1|3900|tower_nova1:-1")
	p, _, err := r.Resolve()
	require.NoError(t, err)
	for seed := range int64(40) {
		c, err := campaign.Build(t.Context(), p, seed)
		require.NoError(t, err)
		assert.True(t, c.Report.Passed(), "seed %d", seed)
	}
}
