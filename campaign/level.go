package campaign

import (
	"context"
	"errors"
	"slices"

	"github.com/hwgen/hwgen/boss"
	"github.com/hwgen/hwgen/campaign/internal/shield"
	"github.com/hwgen/hwgen/lobby"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
)

// arenaAttempts bounds the rejections of an arena.
const arenaAttempts = 60

// level is the work on one slot.
type level struct {
	// slot gets the floor's results once it is accepted.
	slot  *Slot
	floor *objects.Floor
	b     *builder
	brief objects.Brief
	// seed is the root of this level's streams. It depends on the level's
	// kind and index, never on its place in the order.
	seed rng.Seed
	// stockSteps names the stock fitting, casting and drawing of a dungeon floor.
	stockSteps string
	// marks records how much of the level each stage had made when it ended.
	marks []mark
}

func (b *builder) newLevel(place int) *level {
	s := b.Order[place]
	return &level{
		slot:  &Slot{Kind: s.Kind, Index: s.Index, ID: levelID(s), File: levelFile(b.Params, place), bestiary: b.bestiary},
		b:     b,
		brief: objects.Brief{Kind: s.Kind, Index: s.Index, ID: levelID(s), Out: wayOut(b.Params, place), Bestiary: b.bestiary, Loot: b.loot, Settings: b.Plugins, SoldOut: b.soldOut},
		seed:  b.seed.Derive(string(s.Kind), s.Index),
	}
}

func (b *builder) theme(id walls.ThemeID) walls.Theme {
	stock, _ := walls.Stock(id)
	return b.themes.or(string(id), stock)
}

// fail blames a stage for err.
func (l *level) fail(stage string, err error) error {
	return &LevelError{Kind: l.brief.Kind, Index: l.brief.Index, Seed: int64(l.b.seed), Stage: stage, Err: err}
}

// run calls a stage, and blames it for any error or panic.
func (l *level) run(ctx context.Context, stage string, call func() error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := shield.Call(call); err != nil {
		return l.fail(stage, err)
	}
	return nil
}

// roll makes attempts at the level until one is accepted, and fills the slot from it.
func (l *level) roll(attempts int, attempt func() error) error {
	var rejected rejections
	for s := l.slot; s.Attempts < attempts; {
		s.Attempts++
		err := attempt()
		if f := l.floor; err == nil {
			s.Level, s.Theme, s.Plan, s.Rooms, s.Barriers = f.Level, f.Theme, f.Plan, f.Rooms, f.Barriers
			s.Teleporters, s.Start, s.Goal, s.Out = f.Teleporters, f.Start, f.Goal, f.Out
		}
		if failure, ok := errors.AsType[*LevelError](err); !ok || !rejected.add(failure) {
			return err
		}
	}
	return rejected.commonest(attempts)
}

// start runs the stage that makes the level's floor.
func (l *level) start(ctx context.Context, stage string, build func() (*objects.Floor, error)) error {
	l.marks = l.marks[:0]
	return l.extend(ctx, stage, false, func() (err error) {
		l.floor, err = build()
		return err
	})
}

// extend runs a stage that adds to the level. A plugin is held to that, at the
// cost of a copy; the stock stages are held to it by their tests.
func (l *level) extend(ctx context.Context, stage string, plugin bool, add func() error) error {
	return l.run(ctx, stage, func() (err error) {
		if plugin {
			err = onlyAppends(l.floor, add)
		} else {
			err = add()
		}
		if err != nil {
			return err
		}
		if err := checkFloor(l.floor, &l.brief); err != nil {
			return err
		}
		l.marks = append(l.marks, markOf(stage, l.floor.Level))
		return nil
	})
}

// checkFloor refuses what no stage may make or leave of a floor.
func checkFloor(f *objects.Floor, brief *objects.Brief) error {
	if f == nil || f.Level == nil || f.Plan == nil || f.Plan.Grid == nil || f.Kind != brief.Kind || f.Index != brief.Index {
		return errors.New("the floor lacks its brief, level or plan; make it with objects.NewFloor")
	}
	if slices.ContainsFunc(f.Level.Nodes, func(n *xmlhw.Node) bool { return n == nil || n.Action == nil }) {
		return errors.New("it added a node without an action")
	}
	return nil
}

// decorate runs the level's stock decorators and then the plugins.
func (l *level) decorate(ctx context.Context, decorators registry[objects.Decorator]) error {
	for _, plugin := range l.b.decorators {
		decorators.put(plugin.name, plugin.stage)
	}
	// Each has a block of ids, so that switching one on renumbers no other.
	const block = 10_000
	first := (l.floor.Level.NextID/block + 1) * block
	for i, d := range decorators {
		l.floor.Level.NextID = max(l.floor.Level.NextID, first+xmlhw.ID(i)*block)
		stage := "decorator " + d.name
		decorate := func() error { return d.stage.Decorate(ctx, l.floor, l.seed.Stream(stage)) }
		if err := l.extend(ctx, stage, l.b.decorators.index(d.name) >= 0, decorate); err != nil {
			return err
		}
	}
	return nil
}

func (l *level) buildLobby(ctx context.Context) error {
	config := &l.b.Lobbies[l.brief.Index]
	stock, _ := lobby.Stock(config.Preset)
	err := l.buildWhole(ctx, 1, "lobby preset "+string(config.Preset), config.Signs, func() (*objects.Floor, error) {
		return lobby.Build(l.brief, config, l.b.presets.or(string(config.Preset), stock))
	})
	if err == nil && len(l.b.decorators) == 0 { // only a decorator could bring the seed into it
		l.b.lobbies.Store(l.b.lobbyKey(l.brief.Index), l.slot)
	}
	return err
}

func (l *level) buildArena(ctx context.Context) error {
	config := &l.b.Fights[l.brief.Index]
	l.brief.Theme = l.b.theme(config.Theme)
	arenas := l.b.arenas
	if arenas == nil {
		arenas = boss.Arenas{}
	}
	return l.buildWhole(ctx, arenaAttempts, "arena builder", nil, func() (*objects.Floor, error) {
		seed := l.seed.Derive("attempt", l.slot.Attempts)
		if stock, ok := arenas.(boss.Arenas); ok && l.b.rough() {
			return stock.Outline(l.brief, config, seed)
		}
		return arenas.Build(ctx, l.brief, config, seed)
	})
}

// buildWhole makes a level that one stage builds whole, and that the playtest
// never has rolled again.
func (l *level) buildWhole(ctx context.Context, attempts int, stage string, signs objects.Signs, build func() (*objects.Floor, error)) error {
	return l.roll(attempts, func() error {
		// A lobby is kept for later campaigns, so it is always finished.
		if err := l.start(ctx, stage, build); err != nil || l.b.rough() && l.brief.Kind == objects.Arena {
			return err
		}
		if err := l.decorate(ctx, registry[objects.Decorator]{{"dressing", l.b.Dressing.Scenery}, {"light", l.b.Dressing.Light}, {"signs", signs}}); err != nil {
			return err
		}
		return l.prove(ctx, nil)
	})
}
