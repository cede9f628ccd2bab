package campaign

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/hwgen/hwgen/campaign/internal/partial"
	"github.com/hwgen/hwgen/campaign/internal/shield"
	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/internal/parallel"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/objects/encounter"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// Build makes the campaign that settings and a seed describe, and proves it
// winnable. The same arguments give the same campaign on every platform. It
// touches no disk, uses every core, and is safe to call concurrently.
//
// Bad settings give [key.Problems], a level that cannot be built or fails its
// playtest a [*LevelError], and cancellation the context's error.
func Build(ctx context.Context, p params.Params, seed int64, opts ...Option) (*Campaign, error) {
	s, err := NewSeries(p, opts...)
	if err != nil {
		return nil, err
	}
	return s.Build(ctx, seed)
}

// Series is the campaigns of one set of settings and options, one for each
// seed. It does once what no seed changes: checking the settings and plugins,
// and building the lobbies, whose slots its campaigns may share.
type Series struct {
	shared builder // without a seed
	source *source
	notes  key.Problems
	art    map[string][]byte
}

// NewSeries checks settings and options. The slices and maps of p must not
// change while the series is in use.
func NewSeries(p params.Params, opts ...Option) (*Series, error) {
	b := builder{Params: &p, stages: assemble(opts), assets: assets.Stock(), lobbies: new(sync.Map)}
	plugins, err := b.declare()
	if err != nil {
		return nil, err
	}
	notes := p.Validate(plugins.Extension)
	b.checkOriginal(&notes)
	if err := notes.Err(); err != nil {
		return nil, err
	}
	b.soldOut, b.health, b.pace = p.Player.EmptyColumns(), p.Player.MostHealth(), p.Player.Pace()
	if p.Pacing.Enabled {
		b.prices = p.Player.ColumnPrices()
	}
	b.bestiary = cmp.Or(plugins.Bestiary, objects.StockBestiary())
	art, err := b.loadArt(plugins.suppliers)
	if err != nil {
		return nil, err
	}
	return &Series{shared: b, source: &source{p.Clone(), plugins.Extension, len(opts) > 0}, notes: notes, art: art}, nil
}

// Build makes the campaign that the function [Build] does for this seed. It is
// safe to call concurrently.
func (s *Series) Build(ctx context.Context, seed int64) (*Campaign, error) {
	b := s.shared
	// The campaign keeps settings that neither a stage nor the caller can reach.
	given, chosen := b.Choose(seed, s.source.extension), s.source.params.Choose(seed, s.source.extension)
	b.Params, b.seed, b.partial = &given, rng.Seed(seed), partial.From(ctx)
	if b.Pacing.Enabled {
		b.budgets = b.floorBudgets()
	}
	c := &Campaign{
		Seed: seed, Slots: make([]*Slot, len(b.Order)), Notes: s.notes, source: s.source, chosen: &chosen, art: s.art,
		Info: xmlhw.Info{Name: title(b.Name, seed), Description: b.Description, Lives: b.Lives},
	}
	jobs := b.jobs(ctx, c.Slots)
	if err := parallel.Each(ctx, len(jobs), func(i int) error { return shield.Call(jobs[i]) }); err != nil {
		return nil, err
	}
	if b.partial != nil {
		c.Slots = slices.DeleteFunc(c.Slots, func(s *Slot) bool { return s == nil })
		return c, nil
	}
	if b.unproved {
		return c, nil
	}
	reports := make(map[xmlhw.LevelID]*playtest.LevelReport, len(c.Slots))
	for _, slot := range c.Slots {
		reports[slot.ID] = slot.Report
	}
	c.Report = playtest.Link(c.Index(), reports)
	if errs := c.Report.Findings.Errors(); len(errs) > 0 {
		return nil, &PlaytestError{Findings: errs}
	}
	return c, nil
}

// Visit builds the campaign that [Series.Build] does, and returns what visit
// does with it. Later visits may reuse its memory, so visit must neither change
// the campaign nor keep any part of it. Visit is safe to call concurrently.
func (s *Series) Visit(ctx context.Context, seed int64, visit func(*Campaign) error) error {
	c, err := s.Build(ctx, seed)
	if err != nil {
		return err
	}
	return visit(c)
}

// builder is what all the levels of one campaign share.
type builder struct {
	*params.Params
	*stages
	seed     rng.Seed
	bestiary *objects.Bestiary
	assets   *assets.Table
	// lobbies holds those that an earlier campaign of the series built, by lobbyKey.
	lobbies *sync.Map
	// prices and budgets are those of the shop columns and the floors, under pacing.
	prices  map[string]int
	budgets []encounter.Budget
	// soldOut is the shop columns that the player settings have emptied.
	soldOut []string
	// health and pace are those with which the sturdiest class starts.
	health int
	pace   float64
	// partial is nil unless only part of the campaign is wanted.
	partial *partial.Request
}

// wanted reports whether a level is to be built.
func (b *builder) wanted(level params.LevelRef) bool {
	fight := level.Kind == objects.Arena || level.Kind == objects.Dungeon && b.Floors[level.Index].Boss.Enabled
	return b.partial == nil || b.partial.Wants(level) && (fight || !b.partial.Fights)
}

// rough reports whether levels stop once they have their blueprints and bosses.
func (b *builder) rough() bool { return b.partial != nil && b.partial.Rough }

// lobbyKey tells a lobby from the others, and from what another seed chose in its place.
func (b *builder) lobbyKey(i int) string { return fmt.Sprint(i, b.Lobbies[i]) }

// jobs returns the independent pieces of work that fill the slots. Long ones
// come first, so that all cores finish together.
func (b *builder) jobs(ctx context.Context, slots []*Slot) []func() error {
	var (
		chained                 []*level
		arenas, floors, lobbies []func() error
	)
	for place, s := range b.Order {
		if !b.wanted(s) {
			continue
		}
		if s.Kind == objects.Lobby {
			if built, ok := b.lobbies.Load(b.lobbyKey(s.Index)); ok {
				slots[place], _ = built.(*Slot)
				continue
			}
		}
		l := b.newLevel(place)
		slots[place] = l.slot
		switch {
		case s.Kind == objects.Lobby:
			lobbies = append(lobbies, func() error { return l.buildLobby(ctx) })
		case s.Kind == objects.Arena:
			arenas = append(arenas, func() error { return l.buildArena(ctx) })
		case b.Generator == params.Original:
			chained = append(chained, l)
		default:
			floors = append(floors, func() error { return l.buildStandard(ctx) })
		}
	}
	if chained != nil {
		all := func() error { return b.buildOriginal(ctx, chained) }
		return slices.Concat([]func() error{all}, arenas, lobbies)
	}
	return slices.Concat(arenas, floors, lobbies)
}
