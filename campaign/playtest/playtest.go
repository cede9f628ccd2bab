// Package playtest judges a campaign from its levels alone, whoever made them.
// It checks each level's structure, walks it with the game's collision shapes,
// searches the states that a party can reach with its script, keys and doors,
// and follows the exits to the campaign's end.
//
// [Campaign] does it all. [Level] and [Link] serve a caller that judges levels
// one by one as it makes them. [Survey] returns a level's geometry.
package playtest

import (
	"cmp"
	"context"
	"io/fs"
	"slices"
	"sync"

	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// Options says how to judge. The zero value suits a new game with stock assets.
type Options struct {
	// Assets describes the files that levels name. Nil means [assets.Stock].
	Assets *assets.Table
	// Files, if not nil, is the campaign's folder, whose balance files
	// [Campaign] then checks.
	Files fs.FS
	// ID is the level's id in its campaign, if known. An exit to this id
	// teleports the party. [Campaign] sets it for each level.
	ID xmlhw.LevelID
	// StartID picks the point where the party arrives.
	StartID int
	// MustHold reports whether a door item or a seal's doodad belongs to a
	// barrier that may have no way round it. Any other barrier may be a
	// shortcut, and is reported only if the way round is short. It may be nil.
	MustHold func(piece xmlhw.ID) bool
	// Health is what the sturdiest class starts with, and Pace its speed as a
	// multiple of [Speed]. Timers are judged by them. Zero means the game's own.
	Health int
	Pace   float64
	// Prefab says that the level is a prefab. Only its structure is checked.
	Prefab bool
	// WithoutOlder plays as if the game lacked every asset that is known only
	// from an older release.
	WithoutOlder bool
}

// Level judges one level by itself: the party brings no key and no global flag.
// It does not change the level. The only error is that of a cancelled ctx.
func Level(ctx context.Context, level *xmlhw.Level, opts Options) (*LevelReport, error) {
	x := begin(ctx, level, opts, premise{})
	defer x.end()
	x.judge()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return x.report, nil
}

// premise is what a judging takes for granted, beyond its options.
type premise struct {
	// worst takes each unknown doodad to be solid, and each unknown item and actor to be missing.
	worst bool
	// suspects makes seals of wrecks and of what prefabs place, to see which is in the way.
	suspects bool
	// underfoot has the party pick up the keys that it cannot walk past. That costs
	// time, and matters only where it cannot go back for one.
	underfoot bool
	// wrecked has each solid monster that a script spawns stand from the start, so
	// that the clocks of waves need not be played.
	wrecked bool
	// bare leaves out the actors that are solid.
	bare bool
	// carried lists the global flags that some level reads. If it is not nil,
	// keys matter beyond the level too.
	carried map[string]bool
}

// courses keeps the memory of finished courses. Nothing in it affects a verdict.
var courses = sync.Pool{New: func() any { return new(course) }}

func begin(ctx context.Context, level *xmlhw.Level, opts Options, p premise) *course {
	x := courses.Get().(*course)
	opts.Assets = cmp.Or(opts.Assets, assets.Stock())
	x.notes = notes{ctx: ctx, level: cmp.Or(level, &xmlhw.Level{}), opts: opts, report: &LevelReport{ID: opts.ID}}
	x.original, x.premise, x.work = x.level, p, 0
	return x
}

func (x *course) end() {
	x.notes, x.original, x.expansion, x.board.Rigs = notes{}, nil, expansion{}, nil
	courses.Put(x)
}

// walk does all that comes before the play, and reports whether the level can be played.
func (x *course) walk() bool {
	if !x.checkStructure() || x.opts.Prefab || x.survey() != nil || !x.checkWalls() {
		return false
	}
	x.findBarriers()
	return true
}

func (x *course) judge() {
	if !x.walk() {
		return
	}
	x.checkBarriers()
	x.checkReach()
	if seen := x.checkPlay(); x.builtByScript {
		x.checkSpawnedWalls(seen)
	}
	if !x.underfoot && x.report.Findings.Has(stranded) {
		p := x.premise
		p.underfoot = true
		*x.report = *x.again(p)
		return
	}
	if !x.report.Walked && x.passesWrecked() || x.worst || x.suspects {
		return
	}
	if x.report.Findings.Has(noWayOut) {
		x.findBlocker()
	}
	x.checkDoubts()
}

// again judges the level on another premise.
func (x *course) again(p premise) *LevelReport {
	other := begin(x.ctx, x.original, x.opts, p)
	defer other.end()
	other.judge()
	return other.report
}

// passesWrecked takes the verdict on the level with all its wrecks in place, if
// that is a pass and they cut off no room.
func (x *course) passesWrecked() bool {
	if x.wrecked || !slices.ContainsFunc(x.pieces, func(p piece) bool { return x.isWreck(&p) && !p.ignored }) {
		return false
	}
	p := x.premise
	p.wrecked = true
	report := x.again(p)
	if !report.Passed() || report.Findings.Has(unreachableArea) && !x.report.Findings.Has(unreachableArea) {
		return false
	}
	*x.report = *report
	return true
}

// findBlocker names the wreck or prefab that keeps the party from the way out, if one does.
func (x *course) findBlocker() {
	findings := x.again(premise{suspects: true}).Findings
	if i := slices.IndexFunc(findings, func(f Finding) bool { return f.Code == sealedIn && f.ID != nil }); i >= 0 {
		f := &x.report.Findings[slices.IndexFunc(x.report.Findings, func(f Finding) bool { return f.Code == noWayOut })]
		f.Pos, f.Asset, f.ID = findings[i].Pos, findings[i].Asset, findings[i].ID
		f.Message, f.Remedy = "something that stays solid blocks the way out", "move it"
	}
}

// checkDoubts withholds a pass that rests on assets that are unknown.
func (x *course) checkDoubts() {
	switch {
	case x.doubt.asset == "" || !x.report.Passed():
		return
	case x.unknownPrefab.asset != "":
		x.doubt = x.unknownPrefab
	case x.again(premise{worst: true}).Passed():
		return
	}
	x.note(flaw{key.Warning, NotWalked, "check the path, or supply the file"}, x.doubt, "whether the level can be won depends on an asset that is unknown")
	x.report.Walked, x.report.Winnable, x.report.Route = false, false, Route{}
}
