package campaign

import (
	"context"
	"fmt"
	"slices"

	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
)

// flawTest reports whether a finding is reason to roll a floor again.
type flawTest func(playtest.Finding) bool

func originalFlaw(f playtest.Finding) bool {
	// Another layout may be simpler to prove, but it cannot make an asset known.
	return f.Severity == key.Error || f.Code == "seal-bypassed" || f.Code == playtest.NotWalked && f.Asset == ""
}

func (b *builder) standardFlaw(f playtest.Finding) bool {
	switch f.Code {
	case "hole", "door-bypassed", "unreachable-area", "unreachable-shop", "unreachable-trigger":
		return true
	case "keyless-door":
		return b.Objects.KeyChance == 1
	}
	return originalFlaw(f)
}

// unplayable reports whether a finding keeps a level out of a campaign.
func unplayable(f playtest.Finding) bool {
	return f.Severity == key.Error || f.Code == playtest.NotWalked
}

// prove playtests the finished level. If something is wrong, it playtests the
// level as each stage left it, to learn whose doing that is.
//
// A flaw in what the first stage made rejects the attempt, and nothing that
// comes later can. So hordes, loot and decorators never move a wall, and yet
// a sound level costs one playtest.
func (l *level) prove(ctx context.Context, flawed flawTest) (err error) {
	if l.b.unproved {
		return nil
	}
	if flawed == nil {
		flawed = func(playtest.Finding) bool { return false }
	}
	if l.slot.Report, err = l.playtest(ctx, l.floor.Level); err != nil {
		return err
	}
	if !slices.ContainsFunc(l.slot.Report.Findings, func(f playtest.Finding) bool { return flawed(f) || unplayable(f) }) {
		return nil
	}
	failed := slices.ContainsFunc(l.slot.Report.Findings, unplayable)
	for i, m := range l.marks {
		report, err := l.playtest(ctx, m.cut(l.floor.Level))
		if err != nil {
			return err
		}
		if flaw := slices.IndexFunc(report.Findings, flawed); i == 0 && flaw >= 0 {
			found := report.Findings[flaw]
			return l.fail(m.stage, fmt.Errorf("%w (%v)", layout.Rejection("the playtest finds "+found.Code), found))
		}
		if !failed {
			return nil
		}
		if bad := slices.DeleteFunc(report.Findings, func(f playtest.Finding) bool { return !unplayable(f) }); len(bad) > 0 {
			return l.fail(m.stage, &PlaytestError{Findings: bad})
		}
	}
	return l.fail("playtest", &PlaytestError{Findings: l.slot.Report.Findings})
}

func (l *level) playtest(ctx context.Context, level *xmlhw.Level) (report *playtest.LevelReport, err error) {
	err = l.run(ctx, "playtest", func() (err error) {
		report, err = playtest.Level(ctx, level, playtest.Options{
			Assets: l.b.assets, ID: l.slot.ID, MustHold: l.mustHold,
			Health: l.b.health, Pace: l.b.pace,
		})
		return err
	})
	return report, err
}

// mustHold reports whether a piece of a barrier may have no way round it: any
// but those of the blueprint's shortcuts.
func (l *level) mustHold(piece xmlhw.ID) bool {
	return !slices.ContainsFunc(l.floor.Barriers, func(b *objects.Barrier) bool {
		return !b.Holds && slices.ContainsFunc(b.Pieces, func(o xmlhw.Object) bool { return o.ID == piece })
	})
}

// mark is how much of a level there was when a stage ended.
type mark struct {
	stage                                         string
	doodads, actors, items, nodes, blocks, lights int
}

func markOf(stage string, l *xmlhw.Level) mark {
	return mark{stage, len(l.Doodads), len(l.Actors), len(l.Items), len(l.Nodes), len(l.Blocks), len(l.Lighting.Lights)}
}

// cut returns the level as it was at the mark.
func (m mark) cut(l *xmlhw.Level) *xmlhw.Level {
	then := *l
	then.Doodads, then.Actors, then.Items = l.Doodads[:m.doodads], l.Actors[:m.actors], l.Items[:m.items]
	then.Blocks, then.Nodes = l.Blocks[:m.blocks], slices.Clone(l.Nodes[:m.nodes])
	then.Lighting.Lights = l.Lighting.Lights[:m.lights]
	later := make(map[xmlhw.ID]bool)
	for _, n := range l.Nodes[m.nodes:] {
		later[n.ID] = true
	}
	for i, n := range then.Nodes {
		// Later stages may have linked this node to theirs.
		earlier := *n
		earlier.Links = slices.DeleteFunc(slices.Clone(n.Links), func(link xmlhw.Link) bool { return later[link.To] })
		then.Nodes[i] = &earlier
	}
	return &then
}
