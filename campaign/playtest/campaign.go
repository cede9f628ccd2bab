package playtest

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/hwgen/hwgen/campaign/playtest/internal/play"
	"github.com/hwgen/hwgen/internal/parallel"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// Campaign judges a campaign's levels, each by itself and in parallel, and links
// them. Where keys, global flags or a way back can matter, it then plays them all
// as one. The only error is that of a cancelled ctx.
func Campaign(ctx context.Context, c *xmlhw.Campaign, opts Options) (*Report, error) {
	t := tour{Campaign: c, ctx: ctx, opts: opts, reports: map[xmlhw.LevelID]*LevelReport{}}
	t.followExits()
	entries := c.Index.Entries()
	judged := make([]*LevelReport, len(entries))
	err := parallel.Each(ctx, len(entries), func(i int) (err error) {
		if id := entries[i].ID; c.Levels[id] != nil {
			judged[i], err = Level(ctx, c.Levels[id], t.optionsFor(id))
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	for i, entry := range entries {
		if judged[i] != nil {
			t.reports[entry.ID] = judged[i]
		}
	}
	winnable, played := t.playAsOne()
	report := link(c.Index, t.reports, c.Unread)
	if played {
		report.Winnable = winnable && report.Winnable
	}
	if opts.Files != nil {
		report.checkBalance(ctx, opts.Files)
	}
	return &report.Report, ctx.Err()
}

// tour is the judging of a whole campaign.
type tour struct {
	*xmlhw.Campaign
	ctx  context.Context
	opts Options
	// starts has the start id by which the party first enters each level, and
	// order the levels as it meets them.
	starts map[xmlhw.LevelID]int
	order  []xmlhw.LevelID
	// flags has the global flags that some level reads.
	flags map[string]bool
	// revisits is true if there is more than one way into some level.
	revisits bool
	reports  map[xmlhw.LevelID]*LevelReport
}

func (t *tour) optionsFor(id xmlhw.LevelID) Options {
	opts := t.opts
	opts.ID, opts.StartID = id, t.starts[id]
	return opts
}

func (t *tour) followExits() {
	t.starts, t.order = map[xmlhw.LevelID]int{t.Index.Start: t.opts.StartID}, []xmlhw.LevelID{t.Index.Start}
	t.flags = map[string]bool{}
	for i := 0; i < len(t.order); i++ {
		level := cmp.Or(t.Levels[t.order[i]], new(xmlhw.Level))
		if slices.ContainsFunc(level.Nodes, untyped) {
			continue
		}
		for _, n := range expand(level, cmp.Or(t.opts.Assets, assets.Stock())).Nodes {
			action, _ := script.Decode(n.Action) // Level reports a malformed node.
			if check, ok := action.(*script.CheckGlobalFlag); ok {
				t.flags[check.Flag] = true
			}
			exit, ok := exitOf(action)
			if !ok || exit.GameEnd || exit.Level == t.order[i] {
				continue
			}
			if start, entered := t.starts[exit.Level]; !entered {
				t.starts[exit.Level], t.order = exit.StartID, append(t.order, exit.Level)
			} else if start != exit.StartID || slices.Index(t.order, exit.Level) < i {
				t.revisits = true
			}
		}
	}
}

// playCodes are those of the findings that playing the levels as one can overturn.
var playCodes = []Code{noWayOut, lockedIn, sealedIn, deadlyField, stranded}

func ofPlay(f Finding) bool { return slices.Contains(playCodes, f.Code) }

// entangled reports whether what happens in one level can matter in another.
func (t *tour) entangled() bool {
	return t.revisits || len(t.flags) > 0 || slices.ContainsFunc(t.order[1:], func(id xmlhw.LevelID) bool {
		r := t.reports[id]
		return r != nil && (slices.ContainsFunc(r.Findings, ofPlay) || slices.ContainsFunc(r.Exits, func(e Exit) bool { return !e.Usable }))
	})
}

// playAsOne plays the levels as one game if that can matter, and revises their
// reports. It ends at any level that was not walked.
func (t *tour) playAsOne() (winnable, played bool) {
	if first := t.reports[t.Index.Start]; first == nil || !first.Walked || !t.entangled() {
		return false, false
	}
	var g game
	for _, id := range t.order {
		if r := t.reports[id]; r != nil && r.Walked && !r.Findings.Has(zeroDelayLoop) {
			x := begin(t.ctx, t.Levels[id], t.optionsFor(id), premise{carried: t.flags, underfoot: true})
			defer x.end()
			if x.walk() {
				x.layOut()
				x.report, g = r, append(g, x)
			}
		}
	}
	if len(g) == 0 || g[0].opts.ID != t.Index.Start {
		return false, false
	}
	first, worst := g.play()
	if worst.Err != nil && worst.Blunder == nil {
		// The levels' own findings may be unfair, but they are not a pass.
		if !slices.ContainsFunc(g, func(x *course) bool { return !x.report.Passed() }) {
			worst.noteFailure()
		}
		return false, false
	}
	for i, x := range g {
		x.revise(first, worst, i)
	}
	if worst.Blunder != nil && !g.explains(worst) {
		worst.noteBlunder()
	}
	unjudged := slices.ContainsFunc(slices.Collect(maps.Values(t.reports)), func(r *LevelReport) bool {
		_, met := t.starts[r.ID]
		return met && (!r.Walked || r.Findings.Errors().Has(shortTimer) || r.Findings.Has(zeroDelayLoop))
	})
	return worst.Winnable && !unjudged, true
}

// explains reports whether a blunder is to enter a level that has its own error.
func (g game) explains(a attempt) bool {
	return a.Blunder.Into != a.Blunder.Board && slices.ContainsFunc(g[a.Blunder.Into].report.Findings, ofPlay)
}

// revise replaces what playing a level by itself showed with what playing it in its campaign did.
func (x *course) revise(first, worst attempt, board int) {
	seen, r := first.Seen[board], x.report
	if !seen.Entered {
		return
	}
	leaves := func(seen *play.Seen) bool {
		for n, taken := range seen.Exits {
			if taken && r.Exits[n].Level != r.ID {
				return true
			}
		}
		return false
	}
	for n, taken := range seen.Exits {
		r.Exits[n].Usable = taken
	}
	if worst.Seen[board].Entered && !leaves(worst.Seen[board]) {
		if r.Winnable, r.Route = false, (Route{}); !slices.ContainsFunc(r.Findings, ofPlay) {
			x.explainLoss(worst, board)
		}
		return
	}
	// A level that strands the party by itself still does, unless the whole can always be won.
	r.Findings = slices.DeleteFunc(r.Findings, func(f Finding) bool {
		return ofPlay(f) && (f.Code != stranded || worst.Winnable) || x.opensInCampaign(f, seen)
	})
	r.Winnable = !r.Findings.Errors().Has(shortTimer)
	if start := slices.IndexFunc(first.Route, func(s play.Step) bool { return s.Board == board }); start >= 0 && len(r.Route.Path) == 0 && r.Winnable {
		visit := first.Route[start:]
		r.Route = x.route(visit[:slices.IndexFunc(visit, func(s play.Step) bool { return s.Leaves })+1])
	}
}

// opensInCampaign reports whether a finding says that a barrier stays shut, which it does not.
func (x *course) opensInCampaign(f Finding, seen *play.Seen) bool {
	if f.Code != keylessDoor && f.Code != stuckSeal {
		return false
	}
	return slices.ContainsFunc(x.barrierList, func(b barrier) bool {
		return b.pos == *f.Pos && !slices.ContainsFunc(b.pieces, func(p int32) bool { return !seen.Opened[p] })
	})
}

// exitOf returns where a typed action leads, if it is a way out.
func exitOf(action xmlhw.Action) (Exit, bool) {
	switch a := action.(type) {
	case *script.LevelExitArea:
		return Exit{Level: a.Level, StartID: a.StartID}, true
	case *script.LevelExit:
		return Exit{Level: a.Level, StartID: a.StartID}, true
	case *script.GameEnd:
		return Exit{GameEnd: true}, true
	}
	return Exit{}, false
}
