package preview

import (
	"image"
	"math"
	"strings"

	"github.com/hwgen/hwgen/campaign/export"
	"github.com/hwgen/hwgen/campaign/internal/thing"
	"github.com/hwgen/hwgen/campaign/preview/internal/canvas"
	"github.com/hwgen/hwgen/layout"
)

// view draws a map into part of a canvas.
type view struct {
	c *canvas.Canvas
	m *export.Map
	// shown is the part of the map that is drawn, in tiles.
	shown image.Rectangle
	// corner is where shown begins on the canvas, and scale a tile's side in pixels.
	corner canvas.Point
	scale  float32
	// leastScale is the smallest scale at which badges and the route are drawn.
	leastScale float32
	// landmarks holds where badges and numbers have been drawn.
	landmarks []canvas.Point
}

// shownOf returns the tiles of m that are not rock, or all if there are none.
func shownOf(m *export.Map) image.Rectangle {
	var shown, all image.Rectangle
	for y, row := range m.Tiles {
		rest := strings.TrimLeft(row, string(export.Rock))
		shown = shown.Union(image.Rectangle{image.Pt(len(row)-len(rest), y), image.Pt(len(strings.TrimRight(row, string(export.Rock))), y+1)})
		all = all.Union(image.Rect(0, y, len(row), y+1))
	}
	if shown.Empty() {
		shown = all.Union(image.Rect(0, 0, 1, 1))
	}
	return shown.Add(m.Bounds().Min)
}

// fit returns the largest scale at which so many tiles fit so many pixels.
// It is whole where that wastes little, to make all tiles the same size.
func fit(tiles, pixels image.Point) float32 {
	scale := min(float64(pixels.X)/float64(tiles.X), float64(pixels.Y)/float64(tiles.Y))
	if scale >= 6 {
		scale = math.Floor(scale)
	}
	return float32(scale)
}

// size returns the size of the drawn map in pixels.
func (v *view) size() image.Point {
	return canvas.Point{X: float32(v.shown.Dx()) * v.scale, Y: float32(v.shown.Dy()) * v.scale}.Pixel()
}

// centreIn moves the map to the middle of a frame.
func (v *view) centreIn(frame image.Rectangle) {
	corner := frame.Min.Add(frame.Size().Sub(v.size()).Div(2))
	v.corner = pt(corner.X, corner.Y)
}

func (v *view) point(p export.Point) canvas.Point {
	return v.corner.Plus((p[0]-float32(v.shown.Min.X))*v.scale, (p[1]-float32(v.shown.Min.Y))*v.scale)
}

// rect returns the pixels of a box that is grown by so many tiles.
func (v *view) rect(b export.Box, grown float32) image.Rectangle {
	lo, hi := export.Point{b[0] - grown, b[1] - grown}, export.Point{b[0] + b[2] + grown, b[1] + b[3] + grown}
	return image.Rectangle{v.point(lo).Pixel(), v.point(hi).Pixel()}
}

func (v *view) rects(boxes []export.Box, grown float32) []image.Rectangle {
	var rects []image.Rectangle
	for _, b := range boxes {
		if r := v.rect(b, grown); !r.Empty() {
			rects = append(rects, r)
		}
	}
	return rects
}

func (v *view) shows(p export.Point) bool { return p.Tile().In(v.shown.Inset(-1)) }

// points returns where those of some points that are in view lie on the canvas.
func (v *view) points(points ...export.Point) []canvas.Point {
	placed := make([]canvas.Point, 0, len(points))
	for _, p := range points {
		if v.shows(p) {
			placed = append(placed, v.point(p))
		}
	}
	return placed
}

// drawMap draws the ground, the things and the route, with letters but no words.
func (v *view) drawMap() {
	v.drawGround()
	v.drawThings(false)
	if v.m.Play != nil {
		v.drawRoute()
	}
	v.drawThings(true)
	v.drawLabels()
}

func (v *view) badgeRadius(tiles float32) float32 { return tiles * min(max(v.scale, v.leastScale), 16) }

// drawThings draws either the badges, which lie above the route, or all else.
func (v *view) drawThings(badges bool) {
	for i := range v.m.Things {
		g := &v.m.Things[i]
		look := looks[g.Kind]
		var boxes []export.Box
		at := v.points(g.Points...)
		for _, b := range g.Boxes {
			if v.shows(b.Centre()) {
				boxes = append(boxes, b)
			}
		}
		switch {
		case badges && g.Kind == thing.Button && v.scale < smallTile && v.m.Barriers != nil:
			// Their letters stand for them.
		case badges && look.badge:
			radius := v.badgeRadius(look.radius)
			at = append(at, v.spacedCentres(boxes, 5*radius)...)
			v.c.Stamp(iconOf(g, radius), at...)
			v.landmarks = append(v.landmarks, at...)
		case !badges:
			v.c.Fill(mix(g.Color, ink, 0.6), v.rects(boxes, 0)...)
			v.c.Fill(g.Color, v.rects(boxes, -min(1.5/v.scale, 0.12))...)
			if !look.badge {
				v.c.Stamp(iconOf(g, max(look.radius*v.scale, 0.7)), at...)
			}
		}
	}
}

// spacedCentres returns the centres of boxes, leaving out each that is within
// about a gap of an earlier one. A slanting wall is a box for every piece.
func (v *view) spacedCentres(boxes []export.Box, gap float32) []canvas.Point {
	var centres []canvas.Point
	taken := map[image.Point]bool{}
	for _, b := range boxes {
		at := v.point(b.Centre())
		cell := at.Pixel().Div(int(gap/2) + 1)
		if !taken[cell] {
			centres = append(centres, at)
			for p := range layout.Points(layout.Box(cell.X-1, cell.Y-1, 3, 3)) {
				taken[p] = true
			}
		}
	}
	return centres
}
