package params

import (
	"maps"
	"slices"
	"strings"

	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/tweak"
)

// This file, legacy.go and anniversary.go hold all that is known of other tools' files.

type dialect string

const (
	javaOriginal dialect = "the Java original"
	earlyRemake  dialect = "the Java tool's larger roster, or the remake 0.1 or 0.2"
)

// dialectMarks tells the dialect of any file but the Java original's by the first row that it has a key of.
var dialectMarks = []struct {
	dialect dialect
	ids     []string
}{
	{"hwgen", []string{"generator"}},
	{"the remake 0.9 or later", []string{"lockfloors"}},
	{"the remake 0.7 or later", []string{"lobbies"}},
	{"the remake 0.6", []string{"bossfights"}},
	{"the remake 0.5", []string{"finallockmode"}},
	{"the remake 0.4", []string{"boss", "bosstheme"}},
	{"the remake 0.3", []string{"lobby", "lockfinalroom"}},
}

func dialectOf(statements []*statement) dialect {
	if isJava(statements) {
		return javaOriginal
	}
	for _, mark := range dialectMarks {
		if slices.ContainsFunc(statements, func(s *statement) bool { return slices.Contains(mark.ids, s.id) }) {
			return mark.dialect
		}
	}
	return earlyRemake
}

// isJava reports whether a file names caps as the Java original does, at least
// as often as it gives them their present names: one maxBats among those is a slip.
func isJava(statements []*statement) bool {
	old, present := map[string]bool{}, map[string]bool{}
	renamed := slices.Collect(maps.Values(javaCaps))
	for _, s := range statements {
		if _, ok := javaCaps[s.id]; ok {
			old[s.id] = true
		} else if !s.stray && slices.Contains(renamed, s.id) {
			present[s.id] = true
		}
	}
	return len(old) > 0 && len(old) >= len(present)
}

// javaCaps gives the Java original's caps their present keys. Those of its
// mixed hordes and of its second lich have none.
var javaCaps = map[string]string{
	"maxbats": "maxbats1", "maxticks": "maxticks1", "maxwisps": "maxwisps1", "maxliches1": "maxliches",
	"maxliches2": "", "maxarmy": "", "maxarmy2": "",
}

// javaMonsters gives the Java original's monsters their present ids.
var javaMonsters = map[string]string{
	"bat": "bat1", "tick": "tick1", "wisp": "wisp1", "archer": "archer1", "lich2": "lich",
	"army1": "skeleton1,archer1", "army2": "skeleton2,archer2,lich",
}

// retiredKeys says what has become of the keys that set nothing any more.
var retiredKeys = map[string]string{
	"finallockmode": "a lock is always opened by buttons",
	"lobbysaves":    "lobbies have no save point",
}

// isForeign reports whether a key that the schema lacks is read all the same.
func isForeign(id string) bool {
	_, java := javaCaps[id]
	return java || retiredKeys[id] != "" || isWorldKey(id) || isLegacyLobbyKey(id) || strings.HasPrefix(id, tweak.Prefix) ||
		strings.HasPrefix(id, choicePrefix)
}

// retiredLobbies are rooms of the remake 0.7 to 0.9.
var retiredLobbies = []string{"beta-dungeon-prep", "beta-boss-prep"}

// translate returns a source's statements in today's words, and notes which
// dialect a file is in.
func (d *draft) translate(src *source, statements []*statement, lacking []string) []*statement {
	const fewLacking = 2
	if src.kind == fileSource {
		dialect, whole, complete := dialectOf(statements), &statement{source: src}, len(lacking) == 0
		switch {
		case len(statements) == 0:
			d.report(whole, problemf(key.Warning, "check that it was saved", "the file has no settings, so it changes nothing"))
		case complete:
			d.report(whole, problemf(key.Note, "", "read as a complete file of %s: what it leaves out is off", dialect))
		case len(lacking) <= fewLacking:
			d.report(whole, problemf(key.Warning, "add what it lacks, if it is meant as a whole campaign",
				"read as a partial file, because it lacks %s: what it leaves out stays as it was", strings.Join(lacking, " and ")))
		case dialect == javaOriginal:
			d.report(whole, problemf(key.Note, "", "read as a partial file of %s: it changes only what it names", dialect))
		default:
			d.report(whole, problemf(key.Note, "", "read as a partial file: it changes only what it names"))
		}
		if dialect == javaOriginal || complete && dialect == earlyRemake {
			statements = d.dropJavaEchoes(statements, dialect)
		}
		if dialect == javaOriginal {
			statements = d.translateJava(statements)
		}
	}
	return slices.DeleteFunc(d.dropWorlds(statements), func(s *statement) bool { return !d.modernize(s) })
}

// dropJavaEchoes removes the pieces of its last lines that the Java tool
// appends to a file on every run, and which it never reads: of two equal keys
// it takes the first. A file without its marks may be the remake's, so there
// only a cap that repeats or is cut short is taken for an echo.
func (d *draft) dropJavaEchoes(statements []*statement, dialect dialect) []*statement {
	first := map[string]*statement{}
	return slices.DeleteFunc(statements, func(s *statement) bool {
		earlier, isCap := first[s.id], strings.HasPrefix(s.id, "max") && !slices.ContainsFunc(basicKeys, func(name string) bool { return strings.EqualFold(name, s.id) })
		switch {
		case s.stray && isCap && s.text == s.name:
			s.id = "" // a stub that happens to spell a key
		case s.stray:
		case earlier == nil:
			first[s.id] = s
		case earlier.text == s.text:
			return true
		case dialect == javaOriginal || isCap && strings.HasPrefix(earlier.text, s.text):
			d.report(s, problemf(key.Warning, "change that line instead", "the Java tool takes a repeated key from its first line, %d, so this one is ignored", earlier.number))
			return true
		}
		return false
	})
}

func (d *draft) translateJava(statements []*statement) []*statement {
	return slices.DeleteFunc(statements, func(s *statement) bool {
		if id, old := javaCaps[s.id]; old && !s.stray {
			if s.id = id; id == "" {
				d.report(s, problemf(key.Note, "", "ignored, because its monsters now come under their own caps"))
				return true
			}
		}
		if strings.HasPrefix(s.id, "monsters") && !s.stray {
			pool := strings.Split(s.value(), ",")
			for i, id := range pool {
				if present, old := javaMonsters[strings.ToLower(strings.TrimSpace(id))]; old {
					pool[i] = present
				}
			}
			s.text = strings.Join(pool, ",")
		}
		return false
	})
}

// modernize rewrites a statement that the remake once spelled otherwise, and
// reports whether it still sets anything.
func (d *draft) modernize(s *statement) bool {
	switch {
	case s.stray:
	case d.anniversaryTheme(s) != "":
		d.report(s, key.Invalid("use one of the original game's, such as a_mixed", "%.40q is a theme of the Anniversary Edition", d.anniversaryTheme(s)))
		return false
	case retiredKeys[s.id] != "":
		d.report(s, problemf(key.Note, "", "ignored, because %s", retiredKeys[s.id]))
		return false
	case strings.HasPrefix(s.id, "lobby") && strings.HasSuffix(s.id, "preset") && slices.Contains(retiredLobbies, strings.ToLower(s.value())):
		d.report(s, problemf(key.Note, "", "%s is retired, so the lobby is the house", s.value()))
		s.text = "house"
	case strings.HasPrefix(s.id, "boss") && strings.HasSuffix(s.id, "checkpoints"):
		s.text = modernCheckpoints(s.value())
	}
	return true
}

// modernCheckpoints turns "schedule,respawn flag,save flag" into two schedules.
func modernCheckpoints(text string) string {
	fields := strings.Split(text, ",")
	if len(fields) != 3 {
		return text
	}
	schedules := []string{"never", "never"}
	for i, flag := range fields[1:] {
		on, err := parseFlag(flag)
		if err != nil {
			return text
		} else if on {
			schedules[i] = fields[0]
		}
	}
	return strings.Join(schedules, ",")
}

func parseFlag(text string) (on bool, err error) {
	err = key.Flag().Parse(strings.TrimSpace(text), &on, nil)
	return on, err
}

// dropWorlds removes the keys and slots of the remake's world mode, and
// remembers whether it is on.
func (d *draft) dropWorlds(statements []*statement) []*statement {
	var mode, first *statement
	statements = slices.DeleteFunc(statements, func(s *statement) bool {
		if s.stray || !isWorldKey(s.id) {
			return false
		}
		if s.id == "world" {
			mode = s
		} else if first == nil {
			first = s
		}
		return true
	})
	if mode == nil && first == nil {
		return statements
	}
	if mode == nil {
		d.report(first, problemf(key.Warning, "remove them", "the keys of world mode are ignored"))
	} else {
		on, err := parseFlag(mode.value())
		d.report(mode, err)
		if d.world = nil; on {
			d.world = mode
		}
	}
	for _, s := range statements {
		if s.id == "levelorder" && !s.stray {
			s.text = strings.Join(slices.DeleteFunc(strings.Split(s.value(), ","), isWorldSlot), ",")
		}
	}
	return statements
}

func isWorldKey(id string) bool {
	before, _, _ := cutNumber(id)
	return before == "world" || before == "worlds"
}

func isWorldSlot(text string) bool {
	return strings.EqualFold(strings.TrimRight(strings.TrimSpace(text), digits), "W")
}

// legacyKeys are read but never written.
var legacyKeys = key.Within("", "", key.Set[Params]{lockFinalRoomKey}, (*cursor).params)

// lockFinalRoomKey locks each floor that has no boss and that no floor follows.
var lockFinalRoomKey = derived("lockFinalRoom", "", "", key.Flag(), nil, func(p *Params, on bool) error {
	var locks []floorLock
	for i, s := range p.Order {
		final := i == len(p.Order)-1 || p.Order[i+1].Kind != objects.Dungeon
		if on && final && s.Kind == objects.Dungeon && !p.Floors[s.Index].Boss.Enabled {
			locks = append(locks, floorLock{s.Index, 1})
		}
	}
	return p.setLocks(locks)
})
