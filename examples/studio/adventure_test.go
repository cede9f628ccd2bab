package main

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/campaign/export"
	"github.com/hwgen/hwgen/examples/internal/browsertest"
	"github.com/hwgen/hwgen/params"
)

const (
	crypt = `gate: start
hall: hub
well, library, island
cache: secret
crypt: goal
gate - hall - well - library
hall - crypt: silver key in library
well - cache: secret
library - island: teleport
`
	snug = `name: snug
about: A quiet corner.
` + snugPicture
	snugPicture = "##########\n#........#\n#........#\n#........#\n#........#\n#........#\n#........#\n#........#\n####++####\n"
)

func adventure(t *testing.T) params.Params {
	p, err := params.ReadPreset("adventure")
	require.NoError(t, err)
	return p
}

// pointAt moves the pointer to a place on a map that is fitted to the canvas.
func (s *session) pointAt(m *export.Map, at export.Point) {
	const margins = 28
	size := browsertest.Eval[[2]float64](s.Tab, `(map => [map.clientWidth, map.clientHeight])(document.getElementById('map'))`)
	scale := min((size[0]-margins)/float64(m.Width), (size[1]-margins)/float64(m.Height))
	x, y := s.middle("#map")
	s.Do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x+scale*float64(at[0]-m.Centre()[0]), y+scale*float64(at[1]-m.Centre()[1])))
	s.Exec(settle)
}

// shownMap returns the first floor as the library builds it from the exported settings.
func (s *session) shownMap() *export.Map {
	p, _, err := params.ReadFile(s.export("parameters", "parameters.txt"))
	require.NoError(s.t, err)
	built, err := campaign.Build(s.t.Context(), p, 42)
	require.NoError(s.t, err)
	return export.FromSlot(built.Slots[slices.IndexFunc(built.Slots, func(s *campaign.Slot) bool { return s.Title() == "Floor 1" })])
}

// selected returns the editor's text from the start of its selection.
func (s *session) selected() string {
	return browsertest.Eval[string](s.Tab, `document.activeElement.value.slice(document.activeElement.selectionStart)`)
}

func TestNewWorkIsTheAdventureWithItsIdeasAndThreat(t *testing.T) {
	s := visit(t, serve(t))
	built, err := campaign.Build(t.Context(), adventure(t), 42)
	require.NoError(t, err)
	require.Equal(t, len(built.Slots), s.count(".cards button"))
	assert.Contains(t, strings.ToLower(s.Text(".ideas")), strings.ReplaceAll(export.FromSlot(built.Slots[1]).Ideas[0], "-", " "))

	var threats, budgets []string
	most := 0
	for _, slot := range built.Slots {
		if slot.Budget.Threat > 0 {
			most = max(most, slot.Budget.Threat, slot.Census().Threat)
		}
	}
	for column, slot := range built.Slots {
		point := func(threat int) string { return fmt.Sprintf("%d.5 %.3f", column, 1-float64(threat)/float64(most)) }
		if slot.Budget.Threat > 0 {
			threats, budgets = append(threats, point(slot.Census().Threat)), append(budgets, point(slot.Budget.Threat))
		}
	}
	path := func(series string) string {
		return browsertest.Eval[string](s.Tab, `document.querySelector('.curve .`+series+`').getAttribute('d')`)
	}
	assert.Equal(t, "M"+strings.Join(threats, "L"), path("threat"))
	assert.Equal(t, "M"+strings.Join(budgets, "L"), path("budget"))

	s.unfold("Pacing")
	s.press(in("pacing", ".switch"))
	assert.Zero(t, s.count(".strip .budget"))
}

func TestEditWhatTheSeedHasPicked(t *testing.T) {
	p := adventure(t)
	seedOf := func(theme string) string {
		seed := int64(0)
		for string(p.Choose(seed).Floors[0].Theme) != theme {
			seed++
		}
		return strconv.FormatInt(seed, 10)
	}
	s := visit(t, serve(t))
	s.enter("#seed", seedOf("e"))
	assert.Equal(t, "e", s.Text(in("themes", ".choice")))
	assert.Equal(t, 2, s.count(in("themes", ".seeded")+","+in("monsters0", ".seeded")))
	s.pick(in("themes", ".choice"), "f_frozen")
	s.press(in("monsters0", `[aria-label="Remove bat1"]`))
	assert.Zero(t, s.count(in("themes", ".seeded")+","+in("monsters0", ".seeded")))

	s.enter("#seed", seedOf("a"))
	assert.Equal(t, "f_frozen", s.Text(".traits .theme small"))
	assert.Equal(t, "Prison", s.Text(`.cards [data-slot="2"] .theme`), "the seed still picks the next floor's")
	s.unfold("Choices by seed")
	s.choose(in("choice.act1", "select"), "caves")
	assert.Equal(t, "Desert cave", s.Text(`.cards [data-slot="2"] .theme`))
	s.expect("monsters0", "tick1,maggot,tower_flower1_small", "boss0Pool", "boss_worm")
}

func TestAMissionOfYourOwn(t *testing.T) {
	s := visit(t, serve(t))
	s.enter(floors, "1")
	s.unfold("Mission layout")
	s.upload(in("mission.file", "input"), "crypt.txt", []byte(strings.Replace(crypt, "in library", "in xlibrary", 1)))
	assert.Equal(t, "crypt.txt, line 7, column 29", s.Text(".banner .link"))
	s.press(".banner .link")
	require.True(t, strings.HasPrefix(s.selected(), "xlibrary"))
	s.keys(kb.Delete)
	s.press("#apply-file")
	assert.Zero(t, s.count("dialog[open], .banner"))

	s.reload()
	s.unfold("Mission layout")
	s.press(in("mission.file", "[data-action=edit]"))
	assert.Equal(t, crypt, s.value("#file-text"))
	s.press("#close")

	require.NoError(t, os.WriteFile(s.downloads+"/crypt.txt", []byte(crypt), 0o644))
	m := s.shownMap()
	barrier := func(kind string) export.Barrier {
		return m.Barriers[slices.IndexFunc(m.Barriers, func(b export.Barrier) bool { return string(b.Kind) == kind })]
	}
	plain, door := s.picture(), barrier("door")
	s.pointAt(m, door.At)
	assert.Equal(t, "Silver door "+door.Label+": opened by 1 key (library)", s.Text(".tooltip b"))
	highlighted := s.picture()
	assert.NotEqual(t, plain, highlighted)
	s.pointAt(m, door.Openers[0].At)
	assert.Equal(t, "Key: opens silver door "+door.Label, s.Text(".tooltip b"))
	assert.Equal(t, highlighted, s.picture())
	s.pointAt(m, barrier("secret wall").At)
	assert.Contains(t, s.Text(".tooltip b"), "Secret wall")
	s.pointAt(m, m.Things[slices.IndexFunc(m.Things, func(g export.Group) bool { return g.Kind == "teleporter" })].Points[0])
	assert.Contains(t, s.Text(".tooltip"), "Teleporter")

	s.press(`[data-layer="Mission"]`)
	assert.NotEqual(t, plain, s.picture())
}

func TestSetPiecesOfYourOwn(t *testing.T) {
	s := visit(t, serve(t))
	s.enter(floors, "1")
	s.unfold("Set pieces")
	s.upload(in("pieces.folder", "input"), "snug.txt", []byte(snug))
	s.unfold("Required pieces")
	s.pick(in("pieces0", ".add"), "snug")
	s.upload(in("pieces.folder", "input"), "floor 2.txt", []byte(strings.Replace(snugPicture, "#...", "#..ß", 1)))
	assert.Equal(t, "floor 2.txt, line 2, column 4", s.Text(in("pieces.folder", ".link")))
	assert.Equal(t, "1 error", s.Text("#verdict"))
	s.press(in("pieces.folder", ".link"))
	assert.True(t, strings.HasPrefix(s.selected(), "ß"))
	s.press("#close")
	s.press(`[aria-label="Remove floor 2.txt"]`)

	s.pick(in("pieces.weights", ".add"), "chapel")
	friend := s.another(s.link())
	require.NoError(t, os.Mkdir(s.downloads+"/pieces", 0o755))
	require.NoError(t, os.Rename(s.downloads+"/snug.txt", s.downloads+"/pieces/snug.txt"))
	friend.expect("pieces0", "snug", "pieces.weights", "chapel:1")
	m := friend.shownMap()
	friend.pointAt(m, m.Rooms[slices.IndexFunc(m.Rooms, func(r export.Room) bool { return slices.Contains(r.Tags, "snug") })].Centre())
	assert.Contains(t, friend.Text(".tooltip"), "Set piece: Snug. A quiet corner.")
}
