package preview

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/hwgen/hwgen/campaign/export"
	"github.com/hwgen/hwgen/campaign/preview/internal/canvas"
)

// Sheet returns a contact sheet: each map on a card, in reading order, and
// then a chart of the floors' threat and gold. The cards shrink to fit
// 4,096 pixels, and lose their captions when they are small.
func Sheet(title string, maps ...*export.Map) *Picture {
	const (
		usualCard   = 400
		leastPage   = 800
		legendSpace = 20 * entryHeight
	)
	rows := int(math.Sqrt(float64(len(maps))))
	columns := max((len(maps)+rows-1)/max(rows, 1), 1)
	chart := curveOf(maps)
	side := max(min(usualCard, (maxSide-headerHeight-chart.height()-legendSpace)/columns), 1)
	gap := side / 25
	c := &canvas.Canvas{Title: title, Width: max(columns*side-gap+2*margin, leastPage)}
	chartTop := headerHeight + margin + rows*side
	key, keyColumns := slices.Concat(thingLegend(maps...), roomLegend(maps...)), (c.Width-2*margin)/entryWidth
	keyTop := chartTop + chart.height()
	c.Height = keyTop + key.height(keyColumns) + margin

	drawHeader(c, title, summary([]figure{{len(maps), plural(len(maps), "level")}}, ""), figuresOf(maps...))
	for i, m := range maps {
		corner := image.Pt(margin+i%columns*side, headerHeight+margin+i/columns*side)
		drawCard(c, m, image.Rectangle{corner, corner.Add(image.Pt(side-gap, side-gap))})
	}
	chart.draw(c, chartTop)
	key.draw(c, pt(margin, keyTop), keyColumns)
	return &Picture{c}
}

func drawCard(c *canvas.Canvas, m *export.Map, card image.Rectangle) {
	const captionHeight, leastCaptioned, inset = 56, 160, 14
	c.Fill(rule, card)
	card = card.Inset(1)
	c.Fill(ink, card)
	if card.Dx() >= leastCaptioned {
		caption := image.Rect(card.Min.X, card.Min.Y, card.Max.X, card.Min.Y+captionHeight)
		at, width := pt(caption.Min.X+inset, caption.Min.Y), float32(caption.Dx()-2*inset)
		c.Fill(panel, caption)
		c.Text(captionFont, at.Plus(0, 19), canvas.Left, c.Clip(captionFont, cmp.Or(m.Title, "Map"), width))
		if len(m.Ideas) > 0 {
			c.Text(asideFont, at.Plus(width, 19), canvas.Right, c.Clip(asideFont, m.Ideas[0], width-c.TextWidth(captionFont, m.Title)-inset))
		}
		c.Text(asideFont, at.Plus(0, 39), canvas.Left, c.Clip(asideFont, summary(figuresOf(m), " · "), width))
		card.Min.Y = caption.Max.Y
	}
	frame := card.Inset(card.Dx() / 40)
	v := view{c: c, m: m, shown: shownOf(m), leastScale: float32(frame.Dx()) / 50}
	v.scale = min(fit(v.shown.Size(), frame.Size()), largeTile/2)
	if v.scale > 0 {
		v.centreIn(frame)
		v.drawMap()
	}
}
