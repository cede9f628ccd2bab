package params

import (
	"cmp"
	"slices"
	"sync"

	"github.com/hwgen/hwgen/buffs"
	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/lobby"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/tweak"
	"github.com/hwgen/hwgen/walls"
)

var stockLayouts = key.NewCatalog(
	key.Choice{ID: string(RoomsLayout), Help: "Rectangular rooms joined by straight and bent passages"},
	key.Choice{ID: string(CaveLayout), Help: "Caverns grown by a cellular automaton and joined by tunnels"},
	key.Choice{ID: string(PrefabLayout), Help: "Drawn rooms fitted together at their connectors"},
	key.Choice{ID: string(ScatterLayout), Help: "Rooms of three shapes along a path that grows harder, with loops"},
	key.Choice{ID: string(MissionLayout), Help: "Shaped rooms round a mission of loops, locks and secrets"},
)

// Extension is what plugins add to settings: ids, and keys of their own.
type Extension struct {
	Themes, Layouts, LobbyPresets []key.Choice
	// Bestiary replaces the stock monsters unless it is nil.
	Bestiary *objects.Bestiary
	Sections []key.Section
}

func (e Extension) adds() bool {
	return e.Bestiary != nil || len(e.Themes)+len(e.Layouts)+len(e.LobbyPresets)+len(e.Sections) > 0
}

// vocabulary is the stock's ids and keys together with some extensions'. It is immutable.
type vocabulary struct {
	ids      key.Catalogs
	bestiary *objects.Bestiary
	plugins  []key.Section
	// sections and schema are made on first use, since validation needs neither.
	sections  func() []section
	baselines func() []baseline
	schema    func() schema
}

var stockVocabulary = sync.OnceValue(func() *vocabulary { return newVocabulary(nil) })

func vocabularyOf(extensions []Extension) *vocabulary {
	if slices.ContainsFunc(extensions, Extension.adds) {
		return newVocabulary(extensions)
	}
	return stockVocabulary()
}

func newVocabulary(extensions []Extension) *vocabulary {
	v := &vocabulary{bestiary: objects.StockBestiary()}
	v.sections, v.schema = sync.OnceValue(v.declare), sync.OnceValue(v.index)
	v.baselines = sync.OnceValue(v.formatBaselines)
	for _, ext := range extensions {
		v.bestiary = cmp.Or(ext.Bestiary, v.bestiary)
		v.plugins = append(v.plugins, ext.Sections...)
	}
	v.ids = v.bestiary.Catalogs()
	v.ids[catalog.Themes], v.ids[catalog.Layouts], v.ids[catalog.LobbyPresets] = walls.Catalog(), stockLayouts, lobby.Catalog()
	for _, ext := range extensions {
		v.extend(catalog.Themes, ext.Themes)
		v.extend(catalog.Layouts, ext.Layouts)
		v.extend(catalog.LobbyPresets, ext.LobbyPresets)
	}
	return v
}

func (v *vocabulary) extend(name key.CatalogName, choices []key.Choice) {
	if len(choices) > 0 {
		v.ids[name] = v.ids[name].With(choices...)
	}
}

// Catalog lists the ids of one kind.
type Catalog struct {
	// Name is also what a [key.Syntax] calls the catalog.
	Name    key.CatalogName `json:"name"`
	Help    string          `json:"help"`
	Choices []key.Choice    `json:"choices"`
}

// Catalogs lists every kind of id that settings can name, and the presets.
func Catalogs(ext ...Extension) []Catalog {
	ids := vocabularyOf(ext).ids
	extensible := func(name key.CatalogName, help string) Catalog { return Catalog{name, help, ids[name].Choices()} }
	var campaigns, builds []key.Choice
	for _, p := range Presets() {
		campaigns = append(campaigns, key.Choice{ID: p.ID, Help: p.Description})
	}
	for _, p := range tweak.Presets() {
		builds = append(builds, key.Choice{ID: p.ID, Help: p.Description})
	}
	return append([]Catalog{
		{"presets", "Ready-made campaigns", campaigns},
		{"player-presets", "Ready-made player builds", builds},
		extensible(catalog.Themes, "The art of floors and arenas"),
		extensible(catalog.Layouts, "The shapes of floors"),
		extensible(catalog.Monsters, "Monsters for a floor's pool: species, their tiers, and families"),
		extensible(catalog.WaveMonsters, "Monsters for waves and mystery buttons, one actor each"),
		extensible(catalog.LobbyPresets, "The rooms that a lobby can be"),
		extensible(catalog.Bosses, "Bosses for arenas"),
		extensible(catalog.FloorBosses, "Bosses that can roam a floor"),
	}, fixedCatalogs()...)
}

// fixedCatalogs lists the ids that no plugin adds to.
func fixedCatalogs() []Catalog {
	return []Catalog{
		{"buffs", "Auras for floors and fights", buffs.Choices()},
		{"projectiles", "What traps fire", catalog.Projectiles()},
		{"pickups", "What fights drop", catalog.Pickups()},
		{"loot", "What mystery buttons give", catalog.Loot()},
		{"tracks", "Music", catalog.Tracks()},
		{"shop-columns", "What a lobby can sell", lobby.ColumnChoices()},
	}
}
