package campaign

import (
	"slices"

	"github.com/hwgen/hwgen/boss"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/lobby"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/objects/encounter"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/walls"
)

// An Option adds a stage to [Build], or replaces the one of the same name.
//
// Stages are called concurrently. One that implements [key.Configurable]
// declares settings keys of its own, one that implements [walls.Supplier]
// brings asset files, and one with a method Help() string is described by it
// in lists of ids. An id has lower-case letters, digits, _ and -.
type Option func(*stages)

// WithTheme makes a theme's id valid in settings.
func WithTheme(id walls.ThemeID, theme walls.Theme) Option {
	return func(s *stages) { s.themes.put(string(id), theme) }
}

// WithPlanner makes a layout's id valid in settings. The original generator
// takes no planner but its own.
func WithPlanner(id params.LayoutID, planner layout.Planner) Option {
	return func(s *stages) { s.planners.put(string(id), planner) }
}

// WithLobbyPreset makes a lobby preset's id valid in settings.
func WithLobbyPreset(id lobby.PresetID, preset lobby.Preset) Option {
	return func(s *stages) { s.presets.put(string(id), preset) }
}

// WithRoster replaces the monsters. To add some, start from the species of
// [objects.StockRoster].
func WithRoster(roster objects.Roster) Option {
	return func(s *stages) { s.roster = roster }
}

// WithBoss makes a boss's id valid in settings, for arenas and for floors.
func WithBoss(id boss.ID, b objects.Boss) Option {
	return func(s *stages) { s.bosses.put(string(id), b) }
}

// WithLoot replaces what treasure, breakables, food and prizes are drawn from.
// To add items, start from [objects.StockLoot].
func WithLoot(tables objects.LootTables) Option {
	return func(s *stages) { s.loot = tables }
}

// WithFitter replaces what turns a plan's cells into tiles.
func WithFitter(fitter objects.Fitter) Option {
	return func(s *stages) { s.fitter = fitter }
}

// WithCaster adds a caster, which runs on the blueprint of every dungeon floor
// after the stock ones. Its name selects its random stream. The names roles,
// locks, pieces and secrets replace those stock casters.
func WithCaster(name string, caster objects.Caster) Option {
	return func(s *stages) { s.casters.put(name, caster) }
}

// WithRenderer replaces what draws the blueprints of dungeon floors.
func WithRenderer(renderer objects.Renderer) Option {
	return func(s *stages) { s.renderer = renderer }
}

// WithPopulator replaces what fills dungeon floors, by a stage that is called
// for each room.
func WithPopulator(populator objects.Populator) Option {
	if populator == nil {
		return WithFloorPopulator(nil)
	}
	return WithFloorPopulator(objects.EachRoom{Populator: populator})
}

// WithFloorPopulator replaces what fills dungeon floors, by a stage that is
// called once for each.
func WithFloorPopulator(populator objects.FloorPopulator) Option {
	return func(s *stages) { s.populator = populator }
}

// WithArenaBuilder replaces what builds boss fights and survival rounds.
func WithArenaBuilder(builder boss.Builder) Option {
	return func(s *stages) { s.arenas = builder }
}

// WithDecorator adds a decorator, which runs on every level after the stock
// ones. Its name selects its random stream. The names buffs, timer, music,
// traps, mystery, dressing, light and signs replace those stock decorators.
func WithDecorator(name string, decorator objects.Decorator) Option {
	return func(s *stages) { s.decorators.put(name, decorator) }
}

// WithGate adds a gate, which may have any dungeon floor rolled again.
func WithGate(name string, gate objects.Gate) Option {
	return func(s *stages) { s.gates.put(name, gate) }
}

// WithoutPlaytest skips the playtest, for looking at what a stage under
// development makes. The result is unproved, and keeps the rare floor that
// the playtest would have rolled again.
func WithoutPlaytest() Option {
	return func(s *stages) { s.unproved = true }
}

// named is a stage and the name that errors call it by.
type named[S any] struct {
	name  string
	stage S
}

// registry keeps stages in the order in which they were added.
type registry[S any] []named[S]

func (r registry[S]) index(name string) int {
	return slices.IndexFunc(r, func(n named[S]) bool { return n.name == name })
}

func (r *registry[S]) put(name string, stage S) {
	if i := r.index(name); i >= 0 {
		(*r)[i].stage = stage
		return
	}
	*r = append(*r, named[S]{name, stage})
}

// or returns the stage with this name if there is one, and else stock.
func (r registry[S]) or(name string, stock S) S {
	if i := r.index(name); i >= 0 {
		return r[i].stage
	}
	return stock
}

// stages holds what the options plugged in. Nil means the stock stage.
type stages struct {
	themes     registry[walls.Theme]
	planners   registry[layout.Planner]
	presets    registry[lobby.Preset]
	decorators registry[objects.Decorator]
	gates      registry[objects.Gate]
	bosses     registry[objects.Boss]
	loot       objects.LootTables
	roster     objects.Roster
	populator  objects.FloorPopulator
	encounters registry[encounter.Kind]
	fitter     objects.Fitter
	casters    registry[objects.Caster]
	renderer   objects.Renderer
	arenas     boss.Builder
	unproved   bool
}

func assemble(opts []Option) *stages {
	s := new(stages)
	for _, opt := range opts {
		if opt != nil {
			opt(s)
		}
	}
	return s
}
