package params

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/hwgen/hwgen/params/internal/kind"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/tweak"
)

// draft is settings that are being read.
//
// Sources are applied in turn. Within one, the counts come first, so that the
// order of lines is free. Keys that span all levels wait for the last source.
type draft struct {
	Params
	*vocabulary
	// base is the settings that the reading started from.
	base     *Params
	problems key.Problems
	// fillers is [newFillers], made when first needed.
	fillers func() []cursor

	// stated holds the last statement of each key, by its name in lower case.
	stated map[string]*statement
	// spanning holds the statements that wait for the end, and beyond those
	// whose index does not exist unless a later source raises a count.
	spanning, beyond []*statement
	// pins holds the statements that decide a choice.
	pins []*statement
	// varied holds the settings under each variant, once they are needed.
	varied []*Params
	// source is the one that is being applied.
	source *source
	// applied numbers the sources from 1. The last to change the number of
	// floors is refloored, and the last to change what is played, reshaped.
	applied, refloored, reshaped int
	// miscounted is set if a count was unreadable. Lists are then not held against it.
	miscounted bool
	// abandoned is set if so much is wrong that further problems would only mislead.
	abandoned bool
	// world is the statement that switched world mode on, or nil.
	world *statement
}

// statement is a line with the key that it sets.
type statement struct {
	line
	source *source
	// layer is the number of its source, and place its own number there.
	layer, place int
	// complete is set if its source is a complete file.
	complete bool
	// refused is set if its value could not be read.
	refused bool
	// setting is nil for the player's keys and for unknown ones.
	setting *setting
	index   int
}

// problem returns err as a problem with s.
func (s *statement) problem(err error) key.Problem {
	p := key.Blame(fmt.Sprintf("%.100s", s.name), err)
	p.Source, p.Line = s.source.name, s.number
	return p
}

func newDraft(base *Params, v *vocabulary) *draft {
	return &draft{Params: base.Clone(), vocabulary: v, base: base, fillers: sync.OnceValue(newFillers), stated: map[string]*statement{}}
}

// report adds err, if any, as a problem with a statement.
func (d *draft) report(s *statement, err error) {
	if err == nil || d.abandoned {
		return
	}
	if d.problems = append(d.problems, s.problem(err)); len(d.problems) == maxProblems {
		d.problems.Errorf("", "check that it is a settings file", "reading stopped after %d problems", maxProblems)
		d.abandoned = true
	}
}

// problemf is [key.Invalid] for any severity.
func problemf(severity key.Severity, remedy, format string, args ...any) error {
	p := key.Blame("", key.Invalid(remedy, format, args...))
	p.Severity = severity
	return p
}

func (d *draft) apply(src *source) {
	d.applied, d.source = d.applied+1, src
	statements := make([]*statement, len(src.lines))
	for i, l := range src.lines {
		statements[i] = &statement{line: l, source: src, layer: d.applied, place: i}
	}
	if src.kind == playerSource {
		d.replacePlayer(statements)
		return
	}
	if src.kind == fileSource && d.refuseAnniversary(src, statements) {
		return
	}
	in := d.intentsOf(statements)
	complete := src.kind != setSource && len(in.lacking()) == 0
	for _, s := range statements {
		s.complete = complete
	}
	switch {
	case complete:
		d.restart(bare())
	case src.kind == presetSource:
		d.restart(Default())
	}
	statements = d.translate(src, statements, in.lacking())
	statements, choices := splitChoices(statements)
	statements, legacy := d.bind(statements)
	statements = d.count(statements, complete)
	if complete {
		d.switchOffUnstated(in)
	}
	statements = d.placeLegacyLobbies(statements, legacy)

	waiting := d.beyond
	d.beyond = nil
	for _, s := range slices.Concat(waiting, statements) {
		d.set(s)
	}
	d.choose(choices)
}

// restart forgets the earlier sources, apart from what concerns this computer.
func (d *draft) restart(p Params) {
	p.Path, p.CleanupFiles = d.Path, d.CleanupFiles
	d.Params, d.spanning, d.beyond, d.world = p, nil, nil, nil
	clear(d.stated)
}

// here returns the current source's last statement of a key, or nil.
func (d *draft) here(name string) *statement {
	if s := d.stated[strings.ToLower(name)]; s != nil && s.layer == d.applied {
		return s
	}
	return nil
}

// hereOrWhole is here, with the source as a whole in place of nil.
func (d *draft) hereOrWhole(name string) *statement {
	return cmp.Or(d.here(name), &statement{source: d.source})
}

// set applies a statement, or keeps it for later.
func (d *draft) set(s *statement) {
	switch {
	case d.abandoned:
	case s.setting == nil:
		err := d.Player.Set(s.id, s.value())
		if err == nil {
			return
		}
		if known, _ := d.Player.Get(s.id); known == "" {
			unknown := key.Blame("", err)
			d.reportUnknown(s, unknown.Remedy, "%s", unknown.Message)
		} else {
			d.report(s, err)
		}
	case d.stated[s.id] != s && (namesFiles(&s.setting.Info) || slices.Contains(spanningKeys, s.setting.Name)):
		// A later line replaces all of this one, which would be costly to apply.
	case slices.Contains(spanningKeys, s.setting.Name):
		d.spanning = append(d.spanning, s)
	case !s.setting.exists(&d.Params, s.index):
		d.beyond = append(d.beyond, s)
	case namesFiles(&s.setting.Info):
		d.report(s, d.load(s))
	default:
		err := d.parse(s)
		s.refused = err != nil
		d.report(s, err)
	}
}

func (d *draft) parse(s *statement) error {
	text := s.text
	switch {
	case s.setting.Name == pathKey:
		text = unquoted(strings.TrimSpace(text))
	case s.setting.Syntax.Kind != kind.Text:
		text = s.value()
	}
	return s.setting.Parse(text, &cursor{&d.Params, s.index}, d.ids)
}

// replacePlayer applies a playersettings.txt.
func (d *draft) replacePlayer(statements []*statement) {
	d.Player = tweak.Config{}
	maps.DeleteFunc(d.stated, func(_ string, s *statement) bool { return s.setting == nil })
	if len(statements) == 0 {
		d.report(&statement{source: d.source}, problemf(key.Warning, "check that it was saved, unless you mean that", "the file has no settings, so the balance is the game's own"))
	}
	var foreign []*statement
	for _, s := range statements {
		switch {
		case d.abandoned:
			return
		case s.stray:
			d.reportStray(s)
		case !strings.HasPrefix(s.id, tweak.Prefix):
			foreign = append(foreign, s)
		default:
			d.stated[s.id] = s
			for _, p := range d.Player.Import(s.id, s.value()) {
				d.report(s, p)
			}
		}
	}
	if len(foreign) > 0 {
		d.report(foreign[0], problemf(key.Warning, "load the file as campaign settings to use them",
			"keys that are not the player's are ignored, %d in all", len(foreign)))
	}
}
