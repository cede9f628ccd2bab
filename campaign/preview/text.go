package preview

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/hwgen/hwgen/campaign/export"
	"github.com/hwgen/hwgen/campaign/internal/thing"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

const routeLetter = '*'

var keyLetters = map[assets.Metal]byte{assets.Bronze: 'b', assets.Silver: 's', assets.Gold: 'g'}

// Text draws a level with one ASCII character for each tile, followed by a
// legend, the rooms' roles, the route's steps and the findings.
func Text(m *export.Map) string {
	var b strings.Builder
	line := func(format string, args ...any) {
		if text := printable(fmt.Sprintf(format, args...)); text != "" {
			b.WriteString(text + "\n")
		}
	}
	line("%s", m.Title)
	line("%s", m.Subtitle)
	line("%s", summary(figuresOf(m), ", "))

	page := newTextPage(m)
	for _, row := range page.rows {
		b.Write(bytes.TrimRight(row, " "))
		b.WriteByte('\n')
	}
	line("north-west corner: %d,%d", page.shown.Min.X, page.shown.Min.Y)
	for entries := range slices.Chunk(page.legend(), 4) {
		line("%s", strings.TrimRight(strings.Join(entries, ""), " "))
	}
	for _, r := range m.Rooms {
		if r.Role != "" {
			line("%s at %d,%d, %dx%d%s", r.Role, r.X, r.Y, r.Width, r.Height, lockOf(r))
		}
	}
	line("%s", strings.Join(m.Ideas, ", "))
	for i, barrier := range m.Barriers {
		line("at %d,%d, a %s", barrier.At.Tile().X, barrier.At.Tile().Y, describe(&m.Barriers[i]))
	}
	play := cmp.Or(m.Play, new(export.Play))
	for i, step := range play.Steps {
		line("%d. %s", i+1, step.Text)
	}
	for _, f := range play.Findings {
		line("%s: %s [%s]", f.Severity, f.Message, f.Code)
	}
	return b.String()
}

// printable keeps users' text from steering a terminal.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, s)
}

func lockOf(r export.Room) string {
	switch {
	case r.Door != "":
		return ", behind a " + string(r.Door) + " door"
	case r.Sealed:
		return ", behind a seal"
	}
	return ""
}

// textPage is a map in characters.
type textPage struct {
	shown image.Rectangle
	rows  [][]byte
	// labels says what each character stands for.
	labels [256]string
}

func newTextPage(m *export.Map) *textPage {
	t := &textPage{shown: shownOf(m)}
	t.labels[export.Wall], t.labels[export.Face], t.labels[export.Floor], t.labels[export.CutOff] = "wall", "wall face", "floor", "cut off"
	t.rows = slices.Collect(slices.Chunk(make([]byte, t.shown.Dx()*t.shown.Dy()), t.shown.Dx()))
	for p := range layout.Points(t.shown) {
		t.put(p, byte(m.At(p.X, p.Y)))
	}
	t.putThings(m, false)
	if m.Play != nil {
		t.putRoute(m.Play.Route)
	}
	t.putThings(m, true)
	return t
}

func (t *textPage) put(p image.Point, letter byte) {
	if p.In(t.shown) {
		t.rows[p.Y-t.shown.Min.Y][p.X-t.shown.Min.X] = letter
	}
}

// putThings writes either the landmarks, which hide the route, or all else.
func (t *textPage) putThings(m *export.Map, badges bool) {
	for _, g := range m.Things {
		look, ok := looks[g.Kind]
		if !ok || look.badge != badges {
			continue
		}
		letter := cmp.Or(keyLetters[g.Metal], look.letter)
		if g.Kind == thing.Door {
			letter = byte(unicode.ToUpper(rune(letter)))
		}
		t.labels[letter] = strings.TrimSpace(string(g.Metal) + " " + look.label)
		for _, p := range g.Points {
			t.put(p.Tile(), letter)
		}
		for _, b := range g.Boxes {
			t.put(b.Centre().Tile(), letter)
			for p := range layout.Points(b.Tiles().Intersect(t.shown)) {
				t.put(p, letter)
			}
		}
	}
}

func (t *textPage) putRoute(route []export.Point) {
	t.labels[routeLetter] = "route"
	for i := 1; i < len(route); i++ {
		from, to := route[i-1], route[i]
		if !from.Tile().In(t.shown) || !to.Tile().In(t.shown) {
			continue
		}
		dx, dy := to[0]-from[0], to[1]-from[1]
		steps := int(max(dx, -dx, dy, -dy)) + 1
		for n := range steps + 1 {
			share := float32(n) / float32(steps)
			t.put(export.Point{from[0] + float32(dx*share), from[1] + float32(dy*share)}.Tile(), routeLetter)
		}
	}
}

// legend explains the characters that are in use, in columns of one width.
func (t *textPage) legend() []string {
	var used [256]bool
	for _, row := range t.rows {
		for _, letter := range row {
			used[letter] = true
		}
	}
	var entries []string
	for letter, label := range t.labels {
		if used[letter] && label != "" {
			entries = append(entries, fmt.Sprintf("%c %-16s", letter, label))
		}
	}
	return entries
}
