package playtest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hwgen/hwgen/campaign/playtest/internal/play"
	"github.com/hwgen/hwgen/internal/engine"
	"github.com/hwgen/hwgen/params/key"
)

// game is the levels that are played together, the first being where the party starts.
type game []*course

// attempt is the play of a game under one setting.
type attempt struct {
	*play.Result
	game
	setting engine.Options
}

// settings returns the party sizes and difficulties that the scripts tell apart.
func (g game) settings() []engine.Options {
	settings := []engine.Options{{Assets: g[0].opts.Assets}}
	vary := func(matters func(*course) bool, values int, set func(*engine.Options, int)) {
		for _, setting := range settings {
			for v := 1; v < values && slices.ContainsFunc(g, matters); v++ {
				set(&setting, v)
				settings = append(settings, setting)
			}
		}
	}
	vary(func(x *course) bool { return x.variety.partySize }, 4, func(o *engine.Options, v int) { o.Partners = v })
	vary(func(x *course) bool { return x.variety.difficulty }, 3, func(o *engine.Options, v int) { o.Difficulty = v })
	return settings
}

func (g game) search(opts play.Options) attempt {
	opts.StartID, opts.Work = g[0].opts.StartID, g[0].work
	for _, x := range g {
		opts.Boards = append(opts.Boards, &x.board)
	}
	return attempt{play.Search(g[0].ctx, opts), g, opts.Engine}
}

// play returns the attempt under the first setting, with its route, and the one that went worst.
func (g game) play() (first, worst attempt) {
	for i, settings := 0, g.settings(); i < len(settings); i++ {
		setting := settings[i]
		a := g.search(play.Options{Engine: setting, Route: i == 0})
		if setting.Order == engine.DepthFirst && a.OrderMatters {
			setting.Order = engine.Queued
			settings = append(settings, setting)
		}
		if i == 0 {
			first, worst = a, a
		}
		if first.learn(a); a.trouble() > worst.trouble() {
			worst = a
		}
		if !a.Winnable {
			break
		}
	}
	return first, worst
}

func (a attempt) trouble() int {
	switch {
	case !a.Winnable:
		return 2
	case a.Blunder != nil:
		return 1
	}
	return 0
}

// learn adds what another attempt saw.
func (a attempt) learn(other attempt) {
	or := func(into, from []bool) {
		for i, v := range from {
			into[i] = into[i] || v
		}
	}
	for i, seen := range a.Seen {
		seen.Entered = seen.Entered || other.Seen[i].Entered
		or(seen.Exits, other.Seen[i].Exits)
		or(seen.Zones, other.Seen[i].Zones)
		or(seen.Opened, other.Seen[i].Opened)
	}
}

// condition words a setting that is not the first.
func (a attempt) condition() string {
	var text string
	if slices.ContainsFunc(a.game, func(x *course) bool { return x.variety.partySize }) {
		text += fmt.Sprintf(", for a party of %d", a.setting.Partners+1)
	}
	if slices.ContainsFunc(a.game, func(x *course) bool { return x.variety.difficulty }) {
		text += ", on " + [...]string{"easy", "medium", "hard"}[a.setting.Difficulty]
	}
	if a.setting.Order == engine.Queued {
		text += ", if the game runs links from a queue"
	}
	return text
}

// checkPlay plays the level by itself, and finds its route or why it cannot be won.
func (x *course) checkPlay() *play.Seen {
	x.layOut()
	first, worst := game{x}.play()
	for n, taken := range first.Seen[0].Exits {
		x.report.Exits[n].Usable = taken
	}
	x.report.Winnable = worst.Winnable
	switch {
	case worst.Blunder != nil:
		worst.noteBlunder()
	case worst.Err != nil:
		worst.noteFailure()
	case !worst.Winnable:
		x.explainLoss(worst, 0)
	default:
		x.report.Route = x.route(first.Route)
		x.checkShutBarriers(first.Seen[0])
		x.checkCountdowns(first.Route)
	}
	return first.Seen[0]
}

// noteFailure reports why the play was cut short.
func (a attempt) noteFailure() {
	x := a.game[a.Failed]
	if errors.Is(a.Err, engine.ErrLoop) {
		x.note(flaw{key.Error, zeroDelayLoop, "put a delay in the loop"}, culprit{}, "%v%s", a.Err, a.condition())
		return
	}
	x.note(flaw{key.Warning, NotWalked, "use fewer doors, timers and things that shut"}, culprit{}, "the level was not played to its end: %v", a.Err)
	x.report.Walked = false
}

// checkShutBarriers reports those that stay shut in a level that can be won.
func (x *course) checkShutBarriers(seen *play.Seen) {
	for _, door := range seen.Keyless {
		b := &x.barrierList[x.pieces[x.board.Tasks[door].Pieces[0]].barrier]
		x.note(flaw{key.Warning, keylessDoor, "put a key where the party can reach it"}, x.blame(b), "the level has no key left for this %s", b)
	}
	for n := range x.barrierList {
		b := &x.barrierList[n]
		stuck := func(p int32) bool { return seen.Faced[p] && !seen.Opened[p] }
		if b.sort == play.Solid && slices.ContainsFunc(b.pieces, stuck) && x.meantToBar(b) {
			x.note(flaw{key.Warning, stuckSeal, "give it a trigger that the party can reach"}, x.blame(b), "the seal never opens")
		}
	}
}

// explainLoss finds what keeps the party in the level, by playing as if doors
// blocked nothing, then deadly fields too, then seals too.
func (x *course) explainLoss(lost attempt, board int) {
	sorts := []play.Sort{play.Door, play.Field, play.Solid}
	for i, sort := range sorts {
		if !slices.ContainsFunc(x.board.Pieces, func(p play.Piece) bool { return p.Sort == sort }) {
			continue
		}
		eased := lost.search(play.Options{Engine: lost.setting, Waived: sorts[:i+1], Route: true})
		if !eased.Lucky || eased.Err != nil {
			continue
		}
		who := x.blockerOn(eased.Route, board, sort, lost.Seen[board])
		switch sort {
		case play.Door:
			x.note(flaw{key.Error, lockedIn, "put its key on the near side"}, who, "a door bars the way out and no key for it can be had%s", lost.condition())
		case play.Field:
			x.note(flaw{key.Error, deadlyField, "leave a way round it, or weaken it"}, who, "a field that kills, or stuns for ever, bars the way out%s", lost.condition())
		default:
			x.note(flaw{key.Error, sealedIn, "wire it to a trigger that the party can reach while it is shut"}, who, "a seal bars the way out and nothing opens it%s", lost.condition())
		}
		return
	}
	if len(x.exitNodes) == 0 {
		x.note(flaw{key.Error, noWayOut, "add stairs, a portal or the orb"}, culprit{}, "the level has no exit and no GameEnd")
		return
	}
	x.note(flaw{key.Error, noWayOut, "clear a way to it, and check what switches it on"}, x.culprit(x.exitNodes[0]),
		"the way out cannot be reached or never works, even with every door and seal open%s", lost.condition())
}

// blockerOn returns the first barrier of a sort on a route: one that never opens, if there is one.
func (x *course) blockerOn(route []play.Step, board int, sort play.Sort, seen *play.Seen) (who culprit) {
	for _, step := range route {
		for _, n := range step.Passed {
			if step.Board != board || x.board.Pieces[n].Sort != sort || x.pieces[n].barrier == play.None {
				continue
			}
			if b := &x.barrierList[x.pieces[n].barrier]; !seen.Opened[n] {
				return x.blame(b)
			} else if who.pos == nil {
				who = x.blame(b)
			}
		}
	}
	return who
}

// noteBlunder reports how a party that could win can be left with no way to.
func (a attempt) noteBlunder() {
	b, x := a.Blunder, a.game[a.Blunder.Board]
	f, who := flaw{key.Error, stranded, "keep a way out open"}, at(b.Spot.Vec())
	if b.Task != play.None {
		who = x.culprit(x.taskThings[b.Task])
	}
	if b.Verb == play.Open {
		door := &x.barrierList[x.pieces[x.board.Tasks[b.Task].Pieces[0]].barrier]
		if b.Shut == play.None && b.Undone == play.None {
			f.remedy = "add a key, or make this door another metal"
			x.note(f, x.blame(door), "a party that spends a key on this %s has none for the way out%s", door, a.condition())
			return
		}
	}
	deed := "it chooses to " + x.step(b.Step).Text
	switch {
	case b.Verb == play.Wait && b.Unlucky:
		deed = "a Random goes against it"
	case b.Verb == play.Wait:
		deed, f.remedy = "it is too slow", "let the party try again"
	case b.Unlucky:
		deed += " and a Random goes against it"
	}
	if b.Undone != play.None {
		deed += ", before it goes to " + x.step(play.Step{Verb: x.board.Tasks[b.Undone].Verb, Task: b.Undone}).Text
	}
	if b.Shut != play.None && x.pieces[b.Shut].barrier != play.None {
		shut := &x.barrierList[x.pieces[b.Shut].barrier]
		deed += fmt.Sprintf(": the %s at %s shuts", shut, tileOf(shut.pos))
		if b.Task == play.None {
			who = x.blame(shut)
		}
	}
	x.note(f, who, "the party has no way to win if %s%s", deed, a.condition())
}

// checkSpawnedWalls reports a leak in a level whose script builds some of its
// walls, if the party can get through while they are missing.
func (x *course) checkSpawnedWalls(seen *play.Seen) {
	if astray, leaks := x.ground.Astray(seen.Zones); leaks {
		x.noteLeak(astray)
	}
}
