package preview_test

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/png"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/beevik/etree"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/campaign/export"
	"github.com/hwgen/hwgen/campaign/internal/thing"
	"github.com/hwgen/hwgen/campaign/preview"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

func stock(tb testing.TB) *campaign.Campaign {
	tb.Helper()
	c, err := campaign.Build(tb.Context(), params.Default(), 42)
	require.NoError(tb, err)
	return c
}

// vault is a small level with a key, a door and a finding.
func vault() *export.Map {
	return &export.Map{
		Title:  "Vault",
		Extent: export.Extent{X: -2, Y: 10, Width: 14, Height: 5},
		Tiles:  []string{"##############", "#......##....#", "#............#", "#......##....#", "##############"},
		Rooms: []export.Room{
			{Extent: export.Extent{X: -1, Y: 11, Width: 6, Height: 3}, Role: objects.Entrance, Color: 0x00ee00},
			{Extent: export.Extent{X: 7, Y: 11, Width: 4, Height: 3}, Role: objects.Vault, Door: assets.Gold, Optional: true, Color: 0xeeee00},
		},
		Things: []export.Group{
			{Kind: thing.Monster, Name: "bat", Color: 0xee0001, Points: []export.Point{{8.5, 11.5}, {900, 900}}},
			{Kind: thing.Door, Metal: assets.Gold, Color: 0xee0002, Boxes: []export.Box{{6, 12, 1, 1}}},
			{Kind: thing.Key, Metal: assets.Gold, Color: 0xee0003, Points: []export.Point{{2.5, 12.5}}},
			{Kind: thing.Start, Color: 0xee0004, Points: []export.Point{{-0.5, 12.5}}},
			{Kind: thing.Goal, Color: 0xee0005, Points: []export.Point{{10.5, 12.5}}},
		},
		Play: &export.Play{
			Walked: true, Monsters: 1, Gold: 12500, Length: 11,
			Route:    []export.Point{{-0.5, 12.5}, {10.5, 12.5}},
			Steps:    []export.Step{{At: export.Point{2.5, 12.5}, Text: "take the key"}, {At: export.Point{6.5, 12.5}, Text: "open the door"}},
			Findings: []export.Finding{{Severity: key.Warning, Code: "hole", At: &export.Point{0, 11}, Message: "mind the gap"}},
		},
	}
}

func svg(t *testing.T, p *preview.Picture) *etree.Element {
	t.Helper()
	var file bytes.Buffer
	require.NoError(t, p.WriteSVG(&file))
	doc := etree.NewDocument()
	require.NoError(t, doc.ReadFromBytes(file.Bytes()))
	return doc.Root()
}

func words(root *etree.Element) []string {
	var texts []string
	for _, e := range root.SelectElements("text") {
		texts = append(texts, e.Text())
	}
	return texts
}

// westmost returns the first pixel of a colour, going column by column.
func westmost(t *testing.T, img *image.RGBA, c export.Color) int {
	t.Helper()
	want := color.RGBAModel.Convert(c).(color.RGBA)
	for x := range img.Rect.Dx() {
		for y := range img.Rect.Dy() {
			if img.RGBAAt(x, y) == want {
				return x
			}
		}
	}
	require.Failf(t, "no such pixel", "%v", c)
	return 0
}

func TestText(t *testing.T) {
	assert.Equal(t, `Vault
2 rooms, 1 monster, 12,500 gold, 11 tiles to walk
##############
#......##.m..#
#@**g***G***>#
#......##....#
##############
north-west corner: -2,10
# wall            * route           . floor           > way out
@ start           G gold door       g gold key        m monster
entrance at -1,11, 6x3
vault at 7,11, 4x3, behind a gold door
1. take the key
2. open the door
warning: mind the gap [hole]
`, preview.Text(vault()))
}

func TestPNGShowsThingsInTheirPlaces(t *testing.T) {
	img, err := preview.Draw(vault()).Image(t.Context())
	require.NoError(t, err)
	var columns []int
	for _, c := range []export.Color{0xee0004, 0xee0003, 0xee0002, 0xeeee00, 0xee0001, 0xee0005} {
		columns = append(columns, westmost(t, img, c))
	}
	assert.IsIncreasing(t, columns, "start, key, door, vault, bat and goal run from west to east")
	assert.Less(t, westmost(t, img, export.RouteColor), columns[1])
	assert.True(t, img.Opaque())
}

func TestSVGHasTheWordsAndThePNGsSize(t *testing.T) {
	picture := preview.Draw(vault())
	root := svg(t, picture)
	assert.Subset(t, words(root), []string{"Vault", "12,500", "take the key", "2", "mind the gap", "gold key", "gold door", "entrance", "LOCKED VAULT", "bat"})
	assert.NotContains(t, words(root), "boss", "the legend lists only what is there")

	var file bytes.Buffer
	require.NoError(t, picture.WritePNG(t.Context(), &file))
	size, err := png.DecodeConfig(&file)
	require.NoError(t, err)
	assert.Equal(t, strconv.Itoa(size.Width), root.SelectAttrValue("width", ""))
	assert.Equal(t, strconv.Itoa(size.Height), root.SelectAttrValue("height", ""))
}

func TestStepsOnOneSpotShareALabel(t *testing.T) {
	m := vault()
	m.Play.Steps = slices.Repeat(m.Play.Steps[:1], 20)
	assert.Subset(t, words(svg(t, preview.Draw(m))), []string{"1–20", "and 4 more"})
}

func TestUsersTextStaysText(t *testing.T) {
	const text = `</text><script>&"`
	m := vault()
	m.Title, m.Subtitle, m.Play.Steps[0].Text = text, "\x00\xff\x1b[2J", text
	m.Play.Findings[0].Message = strings.Repeat("long", 10_000)
	for _, picture := range []*preview.Picture{preview.Draw(m), preview.Sheet(text, m)} {
		root := svg(t, picture)
		assert.Empty(t, root.FindElements("//script"))
		assert.Contains(t, words(root), text)
		for _, line := range words(root) {
			assert.Less(t, len(line), 100)
		}
	}
	assert.NotContains(t, preview.Text(m), "\x1b")
}

func TestSheetHasACardForEachLevel(t *testing.T) {
	c := stock(t)
	texts := words(svg(t, preview.Sheet(c.Info.Name, export.FromCampaign(c)...)))
	for _, s := range c.Slots {
		assert.Contains(t, texts, s.Title())
	}
}

func hall(width, height int) *export.Map {
	g := layout.NewGrid(layout.Box(0, 0, width, height))
	g.Fill(g.Rect.Inset(1), layout.Floor)
	return export.FromPlan(&layout.Plan{Grid: g})
}

func TestMapGrowsWithItsSidebar(t *testing.T) {
	width := func(steps int) int {
		m := hall(70, 100)
		m.Play = &export.Play{Steps: slices.Repeat([]export.Step{{Text: strings.Repeat("a long step ", 20)}}, steps)}
		pixels, err := strconv.Atoi(svg(t, preview.Draw(m)).SelectAttrValue("width", ""))
		require.NoError(t, err)
		return pixels
	}
	assert.Equal(t, width(1), width(5))
	assert.Greater(t, width(16), width(5)+100)
}

func TestPicturesKeepWithinTheLimit(t *testing.T) {
	for name, picture := range map[string]*preview.Picture{
		"wide":        preview.Draw(hall(20_000, 5)),
		"tall":        preview.Draw(hall(5, 20_000)),
		"large":       preview.Draw(hall(layout.MaxSide, layout.MaxSide)),
		"no map":      preview.Draw(new(export.Map)),
		"no floor":    preview.Draw(export.FromPlan(new(layout.Plan))),
		"many levels": preview.Sheet("", slices.Repeat([]*export.Map{vault()}, 300)...),
		"no levels":   preview.Sheet(""),
	} {
		root := svg(t, picture)
		for _, side := range []string{"width", "height"} {
			pixels, err := strconv.Atoi(root.SelectAttrValue(side, ""))
			require.NoError(t, err)
			assert.True(t, pixels > 0 && pixels <= 4096, "%s: %s %d", name, side, pixels)
		}
	}
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	require.ErrorIs(t, preview.Draw(vault()).WritePNG(ctx, io.Discard), context.Canceled)
	_, err := preview.Art(ctx, stock(t).Slots[0].Level)
	require.ErrorIs(t, err, context.Canceled)
}

func BenchmarkPreview(b *testing.B) {
	maps := export.FromCampaign(stock(b))
	for _, form := range []struct {
		name  string
		write func() error
	}{
		{"png", func() error { return preview.Draw(maps[1]).WritePNG(b.Context(), io.Discard) }},
		{"svg", func() error { return preview.Draw(maps[1]).WriteSVG(io.Discard) }},
		{"text", func() error { _, err := io.WriteString(io.Discard, preview.Text(maps[1])); return err }},
		{"sheet", func() error { return preview.Sheet("Stock", maps...).WritePNG(b.Context(), io.Discard) }},
	} {
		b.Run(form.name, func(b *testing.B) {
			for b.Loop() {
				require.NoError(b, form.write())
			}
		})
	}
}
