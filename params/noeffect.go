package params

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hwgen/hwgen/params/internal/kind"
	"github.com/hwgen/hwgen/params/key"
)

// warnOfNoEffect warns of the user's lines whose key has a [key.Need] that the
// settings do not meet. Lines that lack the same thing share one warning.
func (d *draft) warnOfNoEffect() {
	type lack struct{ reason, remedy string }
	var lacks []lack
	vain := map[lack][]*statement{}
	inOrder := func(a, b *statement) int { return cmp.Or(a.layer-b.layer, a.place-b.place) }
	for _, s := range slices.SortedFunc(maps.Values(d.stated), inOrder) {
		if n, unmet := d.unmet(s); unmet && d.deliberate(s) {
			l := lack{n.Lack, n.Remedy}
			if vain[l] == nil {
				lacks = append(lacks, l)
			}
			vain[l] = append(vain[l], s)
		} else if !unmet && d.fillsWhatIsOff(s) {
			d.report(s, problemf(key.Warning, "begin it with 1, or write only 0", "the rest has no effect, because the first field switches it off"))
		}
	}
	for _, l := range lacks {
		d.report(vain[l][0], problemf(key.Warning, l.remedy, "this has no effect%s, because %s", norHave(vain[l][1:]), l.reason))
	}
}

func (d *draft) unmet(s *statement) (need, bool) {
	switch {
	case s.setting == nil:
		return need{Lack: "the upgrade is not for sale", Remedy: "put it back on sale"}, d.Player.Unsold(s.id)
	case !s.setting.exists(&d.Params, s.index):
		return need{}, false
	}
	return d.unmetInAll(s)
}

// fillsWhatIsOff reports whether the user's line gives further fields to a
// record that its first field, a flag, leaves off. Complete files always do.
func (d *draft) fillsWhatIsOff(s *statement) bool {
	if s.source.builtIn || s.complete || s.setting == nil || !s.setting.exists(&d.Params, s.index) {
		return false
	}
	syntax := &s.setting.Syntax
	if syntax.Kind != kind.Record || syntax.Fields[0].Name != "enabled" {
		return false
	}
	_, rest, _ := strings.Cut(s.value(), syntax.Separator)
	held := s.setting.Format(&cursor{&d.Params, s.index})
	// A line that could not be read has its own error.
	readable := !slices.ContainsFunc(d.problems, func(p key.Problem) bool { return p.Key == s.name })
	return readable && strings.HasPrefix(held, "0") && strings.Trim(rest, syntax.Separator+" ") != ""
}

// deliberate reports whether the user asks for something in a line. A complete
// file lists keys whether they are used or not, so there only a value that no
// tool would have filled in counts.
func (d *draft) deliberate(s *statement) bool {
	switch {
	case s.source.builtIn || s.value() == "":
		return false
	case !s.complete:
		return true
	case s.setting == nil || s.setting.heading == capHeading:
		// One knob fills in hundreds of the player's keys, and every release has caps of its own.
		return false
	}
	value := s.setting.Format(&cursor{&d.Params, s.index})
	return !slices.ContainsFunc(d.fillers(), func(filler cursor) bool {
		return s.setting.exists(filler.Params, filler.i) && s.setting.Format(&filler) == value
	})
}

// newFillers returns the values that a complete file has where nobody chose
// one: the stock campaign's, a new entry's, and those of a fight without extras.
func newFillers() []cursor {
	stock, fresh, plain := Default(), bare(), bare()
	for _, s := range allSeries {
		s.resize(&fresh, 1)
	}
	fresh.Floors = freshEntries().Floors
	plain.resizeFights(1)
	switchOffExtras(&plain.Fights[0])
	fillers := []cursor{{&fresh, 0}, {&plain, 0}}
	for i := range stock.Floors {
		fillers = append(fillers, cursor{&stock, i})
	}
	return fillers
}

// norHave names the first few of some further lines.
func norHave(others []*statement) string {
	const few = 3
	var names []string
	for _, s := range others[:min(len(others), few)] {
		names = append(names, fmt.Sprintf("%.100s", s.name))
	}
	switch {
	case len(others) == 0:
		return ""
	case len(others) == 1:
		return ", nor has " + names[0]
	case len(others) > few:
		names = append(names, fmt.Sprintf("%d more", len(others)-few))
	}
	last := len(names) - 1
	return ", nor have " + strings.Join(names[:last], ", ") + " and " + names[last]
}
