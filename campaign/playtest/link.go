package playtest

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
)

// Link joins the reports of a campaign's levels and adds what only the whole
// can show: that every exit leads somewhere, and that every level on the way
// from the first leads on to the end. It does not change the reports.
func Link(index xmlhw.Index, reports map[xmlhw.LevelID]*LevelReport) *Report {
	return &link(index, reports, nil).Report
}

func link(index xmlhw.Index, reports map[xmlhw.LevelID]*LevelReport, unread map[xmlhw.LevelID]*xmlhw.Error) *linker {
	l := &linker{levels: map[xmlhw.LevelID]*LevelReport{}}
	l.gather(index, reports, unread)
	for _, level := range l.Levels {
		l.checkExits(level)
	}
	if _, listed := l.levels[index.Start]; !listed {
		l.add(key.Error, badIndex, "", nil, fmt.Sprintf("the campaign starts at level %q, which it does not have", index.Start),
			"start at a listed level")
	} else {
		l.checkFlow(index.Start)
	}
	return l
}

type linker struct {
	Report
	// levels has a key for each listed level. It is nil if there is no report.
	levels map[xmlhw.LevelID]*LevelReport
}

func (l *linker) add(severity key.Severity, code Code, level xmlhw.LevelID, pos *xmlhw.Vec, message, remedy string) {
	l.Findings = append(l.Findings, Finding{Severity: severity, Code: code, Level: level, Pos: pos, Message: message, Remedy: remedy})
}

// gather copies the listed reports, giving each and its findings their id.
func (l *linker) gather(index xmlhw.Index, reports map[xmlhw.LevelID]*LevelReport, unread map[xmlhw.LevelID]*xmlhw.Error) {
	l.Findings = Findings{}
	for _, act := range index.Acts {
		for _, entry := range act.Levels {
			if _, listed := l.levels[entry.ID]; listed {
				l.add(key.Error, badIndex, entry.ID, nil, "the level is listed twice", "give each level its own id")
				continue
			}
			if reports[entry.ID] == nil {
				l.levels[entry.ID] = nil
				if err := unread[entry.ID]; err != nil && !errors.Is(err, fs.ErrNotExist) {
					l.add(key.Error, badIndex, entry.ID, nil, "the level cannot be read: "+err.Error(), "mend its file")
				} else {
					l.add(key.Error, badIndex, entry.ID, nil, "the level is listed but missing", "add its file or remove its entry")
				}
				continue
			}
			level := *reports[entry.ID]
			level.ID, level.Findings = entry.ID, slices.Clone(level.Findings)
			if entry.ID == index.Start {
				// Nobody has died yet.
				level.Findings = slices.DeleteFunc(level.Findings, func(f Finding) bool { return f.Code == noRevival })
			}
			for i := range level.Findings {
				level.Findings[i].Level = entry.ID
			}
			l.levels[entry.ID] = &level
			l.Levels = append(l.Levels, &level)
			l.Findings = append(l.Findings, level.Findings...)
		}
	}
}

func (l *linker) checkExits(level *LevelReport) {
	for _, exit := range level.Exits {
		switch target, listed := l.levels[exit.Level]; {
		case exit.GameEnd:
		case !listed:
			l.add(key.Error, badExit, level.ID, &exit.Pos, fmt.Sprintf("an exit leads to level %q, which is not listed", exit.Level),
				"name a listed level, or the game crashes here")
		case target != nil && !slices.Contains(target.Starts, exit.StartID):
			l.add(key.Error, badExit, level.ID, &exit.Pos, fmt.Sprintf("an exit leads to start %d of level %q, which has none", exit.StartID, exit.Level),
				"use the id of a LevelStart there")
		}
	}
}

// checkFlow follows the exits forward from the first level, then back from
// the endings.
func (l *linker) checkFlow(first xmlhw.LevelID) {
	next, previous := map[xmlhw.LevelID][]xmlhw.LevelID{}, map[xmlhw.LevelID][]xmlhw.LevelID{}
	var endings []xmlhw.LevelID
	for _, level := range l.Levels {
		for _, exit := range level.waysOn() {
			if exit.GameEnd {
				endings = append(endings, level.ID)
			} else {
				next[level.ID] = append(next[level.ID], exit.Level)
				previous[exit.Level] = append(previous[exit.Level], level.ID)
			}
		}
	}
	played, winning := closure(next, first), closure(previous, endings...)
	l.Winnable = l.surelyWins(first)
	for id := range played {
		// A level that is missing has its finding, and may have led anywhere.
		if l.levels[id] == nil && (l.isListed(id) || !winning[first]) {
			return
		}
	}
	if !winning[first] {
		l.noteNoEnd(played, winning)
	}
	for _, level := range l.Levels {
		switch {
		case !played[level.ID]:
			l.add(key.Warning, orphanLevel, level.ID, nil, "the party never gets to this level", "lead an exit here, or remove it")
		case winning[first] && !winning[level.ID]:
			l.add(key.Error, deadEnd, level.ID, nil, "no way leads from this level to a GameEnd", "give it an exit that leads on")
		}
	}
}

// noteNoEnd reports a campaign that cannot be won. It names an exit that would
// have led on, if a level that is played has one.
func (l *linker) noteNoEnd(played, winning map[xmlhw.LevelID]bool) {
	const lost = "no way leads from the first level to a GameEnd"
	for _, level := range l.Levels {
		i := slices.IndexFunc(level.Exits, func(e Exit) bool { return e.GameEnd || winning[e.Level] })
		if i < 0 || !played[level.ID] {
			continue
		}
		exit, name := level.Exits[i], "GameEnd"
		if !exit.GameEnd {
			name = fmt.Sprintf("exit to level %q", exit.Level)
		}
		l.add(key.Error, noGameEnd, level.ID, &exit.Pos, "the party never gets to this "+name+", so "+lost,
			"open a way to it, and keep other exits off that way, the arrival and the switches")
		return
	}
	l.add(key.Error, noGameEnd, "", nil, lost, "end the last level with the orb")
}

func (l *linker) isListed(id xmlhw.LevelID) bool {
	_, listed := l.levels[id]
	return listed
}

// surelyWins reports whether usable exits lead through winnable levels to a GameEnd.
func (l *linker) surelyWins(first xmlhw.LevelID) bool {
	seen := map[xmlhw.LevelID]bool{first: true}
	for queue := []*LevelReport{l.levels[first]}; len(queue) > 0; queue = queue[1:] {
		if queue[0] == nil || !queue[0].Winnable {
			continue
		}
		for _, exit := range queue[0].Exits {
			switch target := l.levels[exit.Level]; {
			case !exit.Usable:
			case exit.GameEnd:
				return true
			case target != nil && !seen[exit.Level] && slices.Contains(target.Starts, exit.StartID):
				seen[exit.Level], queue = true, append(queue, target)
			}
		}
	}
	return false
}

// waysOn returns the exits that the party can take. A level that was not
// played to its end has a finding of its own, and all its exits count, so that
// one fault is not reported again for each later level.
func (r *LevelReport) waysOn() []Exit {
	usable := slices.DeleteFunc(slices.Clone(r.Exits), func(e Exit) bool { return !e.Usable })
	if !slices.ContainsFunc(usable, func(e Exit) bool { return e.Level != r.ID || e.GameEnd }) {
		return r.Exits
	}
	return usable
}

// closure returns the levels that edges lead to from the given ones.
func closure(edges map[xmlhw.LevelID][]xmlhw.LevelID, from ...xmlhw.LevelID) map[xmlhw.LevelID]bool {
	seen := map[xmlhw.LevelID]bool{}
	for i := 0; i < len(from); i++ {
		if id := from[i]; !seen[id] {
			seen[id] = true
			from = append(from, edges[id]...)
		}
	}
	return seen
}
