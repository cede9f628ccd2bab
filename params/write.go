package params

import (
	"iter"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/hwgen/hwgen/params/internal/kind"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/tweak"
)

// Line is a key and its value, as a file spells them.
type Line struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

// entry is a line with what the writer needs to know of it.
type entry struct {
	Line
	heading string
	key     *key.Key[cursor] // nil for the player's and plugins' keys
	index   int
	// fresh is set if the value is that of a floor, lobby, fight or button that
	// has just been added, and needless if a file may leave the line out.
	fresh, needless bool
	// sample is set if it only shows a key of a series that is empty.
	sample bool
}

// Lines returns every key of p with its value, in the order of a file,
// including those that are off or stock. Of the player's many keys it has
// only those that differ from the game or from the stock campaign.
func (p *Params) Lines(ext ...Extension) (lines []Line) {
	for e := range p.entries(ext) {
		if !e.sample {
			lines = append(lines, e.Line)
		}
	}
	return lines
}

// entries yields every line of p in the order of a file.
func (p *Params) entries(ext []Extension) iter.Seq[entry] { return p.someEntries(ext, false) }

// someEntries is entries, but if brief it skips the needless ones that name no files.
func (p *Params) someEntries(ext []Extension, brief bool) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		v := vocabularyOf(ext)
		for i, s := range v.sections() {
			if !s.yieldEntries(p, &v.baselines()[i], brief, yield) {
				return
			}
		}
		player := maps.Collect(p.Player.Changes(tweak.Config{}))
		maps.Insert(player, p.Player.Changes(tweak.DefaultConfig()))
		sorted := func(heading string, values map[string]string) bool {
			return !slices.ContainsFunc(slices.Sorted(maps.Keys(values)), func(name string) bool {
				return !yield(entry{Line: Line{name, values[name]}, heading: heading})
			})
		}
		_ = p.yieldChoices(yield) && sorted(pluginHeading, p.Plugins) && sorted(playerHeading, player)
	}
}

// baseline is what the keys of a series' section are compared with. Every
// campaign writes its settings, so this is worked out once.
type baseline struct {
	// fresh has one new entry in each series, and defaults holds its values.
	fresh    *Params
	defaults []string
	// stock holds the values of each floor of the stock campaign.
	stock [][]string
}

func (v *vocabulary) formatBaselines() []baseline {
	stock, fresh := Default(), freshEntries()
	baselines := make([]baseline, len(v.sections()))
	for i, s := range v.sections() {
		b := &baselines[i]
		if s.series != nil {
			b.fresh, b.defaults = &fresh, s.format(&fresh, 0)
		}
		for floor := 0; s.series == floorSeries && floor < len(stock.Floors); floor++ {
			b.stock = append(b.stock, s.values(&stock, floor, b))
		}
	}
	return baselines
}

func (s *section) format(p *Params, index int) []string {
	at, values := &cursor{p, index}, make([]string, len(s.keys))
	for j := range s.keys {
		values[j] = s.keys[j].Format(at)
	}
	return values
}

// values is format, but quick for the many keys of a fight or a floor's boss
// that nobody has changed.
func (s *section) values(p *Params, index int, b *baseline) []string {
	if s.heading == floorBossHeading && reflect.DeepEqual(&p.Floors[index].Boss, &b.fresh.Floors[0].Boss) ||
		s.series == fightSeries && reflect.DeepEqual(&p.Fights[index], &b.fresh.Fights[0]) {
		return b.defaults
	}
	return s.format(p, index)
}

// yieldEntries reports whether yield wants more after the section's lines.
func (s *section) yieldEntries(p *Params, b *baseline, brief bool, yield func(entry) bool) bool {
	count, sample := 1, s.series != nil && s.series.len(p) == 0
	if sample {
		p = b.fresh
	} else if s.series != nil {
		count = s.series.len(p)
	}
	for i := range count {
		for j, value := range s.values(p, i, b) {
			k, fresh, needless := &s.keys[j], s.series != nil && value == b.defaults[j], sample
			switch s.series {
			case nil:
				needless = value == "" && k.Syntax.Kind == kind.Text
			case floorSeries:
				// What the stock campaign has on is written even when off, for
				// the remake, which lays every file over it.
				needless = needless || fresh && (i >= len(b.stock) || b.stock[i][j] == value)
			default:
				needless = needless || fresh && value == ""
			}
			if brief && needless && !namesFiles(&k.Info) {
				continue
			}
			if !yield(entry{Line{nameAt(k.Name, i), value}, s.heading, k, i, fresh, needless, sample}) {
				return false
			}
		}
	}
	return true
}

// String returns the line as a file has it. Whatever the value, that is one line.
func (l Line) String() string {
	return string(l.appendTo(nil))
}

func (l Line) appendTo(dst []byte) []byte {
	value := strings.ReplaceAll(strings.ReplaceAll(l.Value, "\r", " "), "\n", " ")
	if unquoted(value) != value && takesPath(l.Key) {
		value = `"` + value + `"`
	}
	return append(append(append(dst, l.Key...), '='), value...)
}

// takesPath reports whether the named key drops the quotes round its text.
func takesPath(name string) bool {
	s, _ := stockVocabulary().schema().find(strings.ToLower(name))
	return s != nil && (s.Name == pathKey || namesFiles(&s.Info))
}

// Text returns p as a complete parameters.txt, which reads back as p. It has
// no comments, and leaves out the optional features that are off.
func (p *Params) Text(ext ...Extension) string {
	var b strings.Builder
	for e := range p.entries(ext) {
		if !e.needless {
			b.WriteString(e.String() + "\n")
		}
	}
	return b.String()
}

// CommentedText is [Params.Text] as a file to start from: it explains each key
// where it first appears, even if it is off.
func (p *Params) CommentedText(ext ...Extension) string {
	var b strings.Builder
	b.WriteString(preface)
	heading := ""
	for e := range p.entries(ext) {
		explained := e.key != nil && e.index == 0
		if e.heading != heading {
			heading = e.heading
			b.WriteString("\n#### " + heading + "\n")
		}
		if explained {
			b.WriteString("\n" + comment(e.key.Help) + comment("Takes "+describe(e.key.Syntax)+"."))
		}
		switch {
		case !e.needless:
			b.WriteString(e.String() + "\n")
		case explained:
			b.WriteString("#" + e.String() + "\n")
		}
	}
	return b.String()
}

const preface = `# Settings for hwgen, one key=value to a line. A # begins a comment.
#
# The number in a key such as monsters0 or lobby0Gold counts from 0. Keys that
# are shown for the first floor, lobby or fight work for the others too.
# "hwgen list" names the themes, monsters and other ids.
`

// comment returns text as comment lines that fit a small window.
func comment(text string) string {
	const width = 80
	lines, line := "", "#"
	for word := range strings.FieldsSeq(text) {
		if len(line)+1+len(word) > width && line != "#" {
			lines, line = lines+line+"\n", "#"
		}
		line += " " + word
	}
	return lines + line + "\n"
}

// PlayerText returns the player's values as a playersettings.txt.
func (p *Params) PlayerText() string {
	var b strings.Builder
	b.WriteString("# Hammerwatch player settings: each value that differs from the game's own.\n")
	for name, value := range p.Player.Changes(tweak.Config{}) {
		b.WriteString(Line{name, value}.String() + "\n")
	}
	return b.String()
}
