package preview

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/hwgen/hwgen/campaign/export"
	"github.com/hwgen/hwgen/campaign/preview/internal/canvas"
)

// The page's measures in pixels.
const (
	margin       = 28
	headerHeight = 84
	sidebarWidth = 2*entryWidth + 2*sidebarInset
	sidebarInset = 20
	// A map is drawn about this large, or as tall as a taller sidebar, unless its
	// tiles would be smaller than smallTile or larger than largeTile.
	usualWidth, usualHeight = 1120, 880
	smallTile, largeTile    = 8, 24
	leastWidth              = 520
)

// Draw returns a map of one level: rooms coloured by role, locks, keys,
// monsters and loot, the winning route with its numbered steps, what the
// playtest found, a title and a legend.
func Draw(m *export.Map) *Picture {
	c := &canvas.Canvas{Title: cmp.Or(m.Title, "Map")}
	v := view{c: c, m: m, shown: shownOf(m)}
	tiles := v.shown.Size()
	limit := fit(tiles, image.Pt(maxSide-sidebarWidth-2*margin, maxSide-headerHeight-2*margin))
	// The map may grow as tall as the sidebar, so that is measured on a spare canvas.
	barHeight := drawSidebar(new(canvas.Canvas), m, 0)
	v.scale = min(max(fit(tiles, image.Pt(usualWidth, max(usualHeight, barHeight-2*margin))), smallTile), largeTile, limit)
	// A huge picture is viewed from afar, so its landmarks grow with it.
	v.leastScale = max(10, float32(v.size().X)/200)
	frameWidth := max(v.size().X, leastWidth) + 2*margin
	c.Width, c.Height = frameWidth, headerHeight+max(v.size().Y+2*margin, barHeight)
	if barHeight > 0 {
		c.Width += sidebarWidth
	}
	drawHeader(c, c.Title, m.Subtitle, figuresOf(m))
	v.centreIn(image.Rect(0, headerHeight, frameWidth, c.Height))
	v.drawMap()
	if m.Play != nil {
		v.drawSteps()
		v.drawFindings()
	}
	v.drawRoomNames()
	if barHeight > 0 {
		c.Fill(panel, image.Rect(frameWidth, headerHeight, c.Width, c.Height))
		drawSidebar(c, m, frameWidth)
	}
	return &Picture{c}
}

// drawHeader clears the canvas and heads it.
func drawHeader(c *canvas.Canvas, title, subtitle string, figures []figure) {
	const gap = 34
	c.Fill(ink, image.Rect(0, headerHeight, c.Width, c.Height))
	c.Fill(panel, image.Rect(0, 0, c.Width, headerHeight-1))
	c.Fill(rule, image.Rect(0, headerHeight-1, c.Width, headerHeight))
	right := pt(c.Width-margin, 0)
	for _, f := range slices.Backward(figures) {
		label := strings.ToUpper(f.label)
		c.Text(figureFont, right.Plus(0, 34), canvas.Right, f.number())
		c.Text(headingFont, right.Plus(0, 58), canvas.Right, label)
		right.X -= max(c.TextWidth(figureFont, f.number()), c.TextWidth(headingFont, label)) + gap
	}
	titleY := 32
	if subtitle == "" {
		titleY = headerHeight / 2
	}
	c.Text(titleFont, pt(margin, titleY), canvas.Left, c.Clip(titleFont, title, right.X-margin))
	c.Text(asideFont, pt(margin, 59), canvas.Left, c.Clip(asideFont, subtitle, right.X-margin))
}
