package params

import (
	"slices"
	"strings"

	"github.com/hwgen/hwgen/params/internal/kind"
	"github.com/hwgen/hwgen/params/key"
)

// This file reads the lines that begin with "choice.".

func (s *statement) isChoice() bool { return !s.stray && strings.HasPrefix(s.id, choicePrefix) }

// splitChoices sets a source's choices apart from its other statements.
func splitChoices(statements []*statement) (others, choices []*statement) {
	for _, s := range statements {
		if s.isChoice() {
			choices = append(choices, s)
		}
	}
	return slices.DeleteFunc(statements, (*statement).isChoice), choices
}

// choose adds a source's choices. What it states outright, it takes out of those
// that it inherits, or the seed could overrule it.
func (d *draft) choose(choices []*statement) {
	d.dropVaried(func(_ string, l *Line) bool {
		name, _, _ := cutNumber(l.Key)
		s := d.here(l.Key)
		return s != nil && !s.refused || name == "theme" && d.here(themesKey.Name) != nil || name == "layout" && d.here(layoutsKey.Name) != nil
	})
	for _, s := range choices {
		switch parts := strings.SplitN(s.id, ".", 4); {
		case d.abandoned:
		case len(parts) == 2:
			d.record(s)
			d.pins = append(d.pins, s)
		case len(parts) == 4:
			d.report(s, d.offer(s, parts[1], parts[2], parts[3]))
		default:
			d.report(s, key.Invalid("write choice.NAME.VARIANT.key=value", "the line names no key"))
		}
	}
}

// offer adds a statement to a variant, as it was typed.
func (d *draft) offer(s *statement, choice, variant, name string) error {
	setting, index, err := variable(name)
	if err != nil {
		return err
	}
	l := Line{nameAt(setting.Name, index), s.value()}
	if setting.Syntax.Kind == kind.Text {
		l.Value = s.text
	}
	c := findOrAdd(&d.Choices, Choice{Name: choice}, func(c Choice) string { return c.Name })
	v := findOrAdd(&c.Variants, Variant{Name: variant}, func(v Variant) string { return v.Name })
	*findOrAdd(&v.Lines, l, func(l Line) string { return l.Key }) = l
	s.id = strings.ToLower(c.prefix(v) + l.Key)
	d.record(s)
	if max(len(d.Choices), len(c.Variants)) > maxVariants {
		d.report(s, key.Invalid("use fewer", "there may be %d variants in all", maxVariants))
		d.abandoned = true
	}
	return nil
}

// findOrAdd returns the item that has the name of fresh, which it appends if there is none.
func findOrAdd[T any](items *[]T, fresh T, name func(T) string) *T {
	i := slices.IndexFunc(*items, func(item T) bool { return name(item) == name(fresh) })
	if i < 0 {
		i, *items = len(*items), append(*items, fresh)
	}
	return &(*items)[i]
}

// dropVaried removes some lines of the variants, and whatever is empty without them.
func (d *draft) dropVaried(drop func(prefix string, l *Line) bool) {
	var choices []Choice
	for _, c := range d.Choices {
		kept := Choice{Name: c.Name}
		for _, v := range c.Variants {
			var lines []Line
			for _, l := range v.Lines {
				if !drop(c.prefix(&v), &l) {
					lines = append(lines, l)
				}
			}
			if lines != nil {
				kept.Variants = append(kept.Variants, Variant{v.Name, lines})
			}
		}
		if kept.Variants != nil {
			choices = append(choices, kept)
		}
	}
	d.Choices = choices
}

// settleChoices spells the variants' values as the writer does, now that the
// levels are known, and makes the choices that lines such as choice.act1=caves decide.
func (d *draft) settleChoices() {
	scratch := d.open()
	d.dropVaried(func(prefix string, l *Line) bool {
		s := d.stated[strings.ToLower(prefix+l.Key)]
		setting, index, err := variable(l.Key)
		if err != nil {
			return false // it was not read from a file, and validation refuses it
		}
		if !setting.exists(&d.Params, index) {
			if s != nil && s.layer >= d.reshaped && !d.miscounted {
				d.report(s, problemf(key.Warning, setting.series.remedy(), "%s", setting.series.lacks(&d.Params, index)))
			}
			return true
		}
		// A value may leave out fields, which keep those of the plain settings.
		at := &cursor{&scratch, index}
		if err = setting.Parse(l.Value, at, d.ids); err == nil {
			l.Value = setting.Format(at)
		} else if s != nil {
			d.report(s, err)
		}
		scratch.restore(&d.Params, setting.series, index)
		return err != nil && s != nil
	})
	for _, s := range d.pins {
		if d.stated[s.id] == s {
			d.report(s, d.pin(strings.TrimPrefix(s.id, choicePrefix), strings.ToLower(s.value())))
		}
	}
}

// restore gives one floor, lobby or fight the value that it has in other settings.
func (p *Params) restore(from *Params, s *series, i int) {
	switch s {
	case floorSeries:
		p.Floors[i] = from.Floors[i]
	case lobbySeries:
		p.Lobbies[i] = from.Lobbies[i]
	default:
		p.Fights[i] = from.Fights[i]
	}
}

// pin decides a choice for every seed.
func (d *draft) pin(choice, variant string) error {
	i := slices.IndexFunc(d.Choices, func(c Choice) bool { return c.Name == choice })
	if i < 0 {
		return key.Invalid("offer it in lines such as choice."+choice+".caves.theme0=e", "the settings have no such choice")
	}
	names, found := []string{plainVariant}, variant == plainVariant
	for _, v := range d.Choices[i].Variants {
		if names = append(names, v.Name); v.Name == variant {
			d.problems.Add(d.Choices[i].prefix(&v), d.vary(&v, d.ids))
			found = true
		}
	}
	if !found {
		return key.Invalid("use one of "+strings.Join(names, ", "), "the choice has no variant %.40q", variant)
	}
	if d.Choices = slices.Delete(d.Choices, i, i+1); len(d.Choices) == 0 {
		d.Choices = nil
	}
	return nil
}

// unmetInAll returns the first need of a statement's key that the plain settings
// do not meet, unless some variant meets all of them.
func (d *draft) unmetInAll(s *statement) (need, bool) {
	n, unmet := s.setting.Unmet(&cursor{&d.Params, s.index})
	if !unmet || s.source.builtIn {
		return n, unmet
	}
	if d.varied == nil {
		for _, c := range d.Choices {
			for _, v := range c.Variants {
				p := d.open()
				_ = p.vary(&v, d.ids) // the settings are valid by now
				d.varied = append(d.varied, &p)
			}
		}
	}
	return n, !slices.ContainsFunc(d.varied, func(p *Params) bool {
		_, unmet := s.setting.Unmet(&cursor{p, s.index})
		return !unmet
	})
}
