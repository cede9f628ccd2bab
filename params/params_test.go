package params_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/internal/paramstest"
	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/params/key"
)

func TestStockRaisesNothing(t *testing.T) {
	p := params.Default()
	assert.Empty(t, p.Validate())
}

func TestValidateCatchesEditsByHand(t *testing.T) {
	for i, c := range []struct {
		key  string
		edit func(*params.Params)
	}{
		{"levelOrder", func(p *params.Params) { p.Floors = p.Floors[:3] }},
		{"levelOrder", func(p *params.Params) { p.Boss = false }},
		{"levelOrder", func(p *params.Params) { p.Order = nil }},
		{"levelOrder", func(p *params.Params) { p.Lobbies = append(p.Lobbies, p.Lobbies[0]) }},
		{"levelOrder", func(p *params.Params) { p.Order[1].Index = -1 }},
		{"levelOrder", func(p *params.Params) { p.Order[1].Kind = "island" }},
		{"levelOrder", func(p *params.Params) { p.Order[1] = p.Order[2] }},
		{"levelOrder", func(p *params.Params) { p.Order[1], p.Order[2] = p.Order[2], p.Order[1] }},
		{"levelOrder", func(p *params.Params) { p.Order[8], p.Order[10] = p.Order[10], p.Order[8] }},
		{"bossFights", func(p *params.Params) { p.Fights = nil; p.FitOrder() }},
		{"levels", func(p *params.Params) { p.Floors = make([]params.Floor, params.MaxFloors+1) }},
		{"generator", func(p *params.Params) { p.Generator = "" }},
		{"name", func(p *params.Params) { p.Name = "two\nlines" }},
		{"themes", func(p *params.Params) { p.Floors[2].Theme = "z" }},
		{"layouts", func(p *params.Params) { p.Floors[2].Layout = "" }},
		{"lockFloors", func(p *params.Params) { p.Floors[2].Lock.Buttons = -1 }},
		{"monsters2", func(p *params.Params) { p.Floors[2].Monsters = []objects.MonsterID{"Eye"} }},
		{"music2", func(p *params.Params) { p.Floors[2].Music = "jazz" }},
		{"reroll2", func(p *params.Params) { p.Floors[2].Reroll = -1 }},
		{"mysteryFloor2", func(p *params.Params) { p.Floors[2].Mystery.Plates.Buttons = []int{-1} }},
		{"prefab.blocks", func(p *params.Params) { p.Floors[2].Layout, p.Prefab.Blocks = params.PrefabLayout, "unread.txt" }},
	} {
		p := params.Default()
		c.edit(&p)
		problems := p.Validate()
		if assert.Error(t, problems.Err(), i) {
			assert.Equal(t, c.key, problems[0].Key, i)
		}
	}
	assert.Error(t, new(params.Params).Validate().Err())
}

func TestResizingKeepsSettingsValid(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		p := paramstest.Furnished().Draw(t, "p")
		shared, before := p, p.Clone()
		floors, lobbies, fights := rapid.IntRange(1, 9).Draw(t, "floors"), rapid.IntRange(0, 4).Draw(t, "lobbies"), rapid.IntRange(0, 3).Draw(t, "fights")
		p.SetFloors(floors)
		p.SetLobbies(lobbies)
		p.SetFights(fights)
		require.NoError(t, p.Validate().Err())
		require.Len(t, p.Order, floors+lobbies+fights)
		require.Equal(t, before, shared, "a shallow copy is untouched")
	})
}

// addresses collects the memory that v's exported slices and maps point to.
func addresses(v reflect.Value, found map[uintptr]bool) {
	switch v.Kind() {
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				addresses(value, found)
			}
		}
	case reflect.Slice, reflect.Map, reflect.Array:
		if v.Kind() != reflect.Array && v.Len() > 0 {
			found[v.Pointer()] = true
		}
		for _, item := range v.Seq2() {
			addresses(item, found)
		}
	}
}

func TestCloneSharesNothing(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		p := paramstest.Furnished().Draw(t, "p")
		p.Plugins = key.Values{"maze.width": "3"}
		clone := p.Clone()
		require.Equal(t, p, clone)
		own, cloned := map[uintptr]bool{}, map[uintptr]bool{}
		addresses(reflect.ValueOf(p), own)
		addresses(reflect.ValueOf(clone), cloned)
		require.NotEmpty(t, cloned)
		for address := range cloned {
			require.False(t, own[address])
		}
	})
}

func TestEveryStockLayoutHasAPlanner(t *testing.T) {
	p := params.Default()
	for _, c := range choicesOf("layouts") {
		_, ok := p.Planner(params.LayoutID(c.ID))
		assert.True(t, ok, c.ID)
	}
	_, ok := p.Planner("maze")
	assert.False(t, ok)
}

func choicesOf(name key.CatalogName, ext ...params.Extension) []key.Choice {
	for _, c := range params.Catalogs(ext...) {
		if c.Name == name {
			return c.Choices
		}
	}
	return nil
}

type maze struct{ Width int }

var mazeOptions = key.Options[maze]{Name: "maze", Default: maze{Width: 3}, Keys: key.Set[maze]{
	key.New("hallWidth", "Width", "The width of halls.", key.Int(1, 9), func(m *maze) *int { return &m.Width }),
}}

func TestExtensions(t *testing.T) {
	bestiary, err := objects.NewBestiary(objects.SpeciesList(append(objects.StockRoster().Species(),
		objects.Species{ID: "imp", CapKey: "maxImps", Cap: 5, Tiers: []objects.Tier{{Actor: "actors/imp.xml"}}})))
	require.NoError(t, err)
	ext := []params.Extension{
		{Themes: []key.Choice{{ID: "moss"}}, LobbyPresets: []key.Choice{{ID: "inn"}}, Bestiary: bestiary},
		{Layouts: []key.Choice{{ID: "maze"}}, Sections: []key.Section{mazeOptions}},
	}
	const text = "Maze.HallWidth=5 # wide\nlevels=1\nthemes=moss\nlayouts=maze\nmonsters0=imp\nmaxImps=9\nlobby0Preset=inn\n"
	p, problems, _ := params.Read(strings.NewReader(text), ext...)
	require.Empty(t, withoutNotes(problems))
	config, err := mazeOptions.Read(p.Plugins)
	require.NoError(t, err)
	assert.Equal(t, 5, config.Width)

	again, _, err := params.Read(strings.NewReader(p.Text(ext...)), ext...)
	require.NoError(t, err)
	assert.Equal(t, p, again)

	_, _, err = params.Read(strings.NewReader("\nmaze.hallWidth=10"), ext...)
	assert.ErrorContains(t, err, "line 2: maze.hallWidth: 10 is out of range")

	var refused []string
	for _, problem := range p.Validate() {
		refused = append(refused, problem.Key)
	}
	assert.Subset(t, refused, []string{"themes", "layouts", "monsters0", "lobby0Preset", "maze.hallwidth"})
	assert.Contains(t, choicesOf("layouts", ext...), key.Choice{ID: "maze"})
	assert.Contains(t, params.Keys(ext...), params.Key{Declared: mazeOptions.Declared()[0], Scope: params.CampaignScope, Section: "Plugins"})
}

func TestPresets(t *testing.T) {
	require.GreaterOrEqual(t, len(params.Presets()), 12)
	seen := map[string]string{}
	for _, preset := range params.Presets() {
		base := params.Default()
		base.Path, base.Lives = "games", 99
		r := params.NewReader(base)
		r.Preset(preset.ID)
		p, problems, _ := r.Resolve()
		assert.Empty(t, problems, preset.ID)
		assert.Equal(t, "games", p.Path)
		p.Path = ""
		assert.Equal(t, clean(t, preset.Text), p, "%s inherits nothing", preset.ID)
		assert.NotEmpty(t, preset.Description)
		seen[p.Text()] = preset.ID
	}
	assert.Len(t, seen, len(params.Presets()))

	stock, err := params.ReadPreset("Stock")
	require.NoError(t, err)
	assert.Equal(t, params.Default(), stock)
	_, err = params.ReadPreset("dessert")
	assert.ErrorContains(t, err, "did you mean desert?")
}

func BenchmarkValidate(b *testing.B) {
	p := params.Default()
	b.ReportAllocs()
	for b.Loop() {
		if problems := p.Validate(); problems != nil {
			b.Fatal(problems)
		}
	}
}

func BenchmarkDefault(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		params.Default()
	}
}
