package preview

import (
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/hwgen/hwgen/campaign/export"
	"github.com/hwgen/hwgen/campaign/preview/internal/canvas"
	"github.com/hwgen/hwgen/params/key"
)

// drawRoute draws the line that the party walks, and a thin one where it teleports.
func (v *view) drawRoute() {
	route, first := v.m.Play.Route, 0
	for i, p := range route {
		leaps := func(s export.Step) bool {
			return s.Deed == "teleport" && s.At.Tile().Sub(p.Tile()).In(image.Rect(-1, -1, 2, 2))
		}
		if i+1 < len(route) && !p.Tile().Sub(route[i+1].Tile()).In(image.Rect(-4, -4, 5, 5)) && slices.ContainsFunc(v.m.Play.Steps, leaps) {
			v.c.Line(mix(export.RouteColor, ink, 0.3), 1, v.points(route[i:i+2]...)...)
			v.drawWalk(route[first : i+1])
			first = i + 1
		}
	}
	v.drawWalk(route[first:])
}

// drawWalk draws a part of the route, with an arrowhead on each long stretch.
func (v *view) drawWalk(walk []export.Point) {
	route, width := v.points(walk...), min(max(v.scale, v.leastScale)/4, 4)
	v.c.Line(white, width*1.6, route...)
	v.c.Line(export.RouteColor, width, route...)
	for i := 1; i < len(route); i++ {
		dx, dy := route[i].X-route[i-1].X, route[i].Y-route[i-1].Y
		if length := float32(math.Hypot(float64(dx), float64(dy))); length > 80 {
			// Short of the middle, so that the way back does not hide the way there.
			head := icon{arrow(export.RouteColor, dx/length, dy/length)}.sized(2.1*width, 0.3*width, white)
			v.c.Stamp(head, route[i-1].Plus(dx/3, dy/3))
		}
	}
}

const stepRadius = 8.5

var stepFont = canvas.Font{Size: 11, Bold: true, Color: white}

// drawStepLabel draws a disc about at, which grows eastwards to hold a long label.
func drawStepLabel(c *canvas.Canvas, at canvas.Point, label string) {
	p, extra := at.Pixel(), max(c.TextWidth(stepFont, label)-13, 0)
	if extra > 0 {
		extra += 3
	}
	c.Stamp(icon{shape(white, stepRadius+1.25, 0, 0, extra, 0), shape(export.RouteColor, stepRadius, 0, 0, extra, 0)}, at)
	c.Text(stepFont, pt(p.X, p.Y).Plus(extra/2, 0), canvas.Middle, label)
}

// drawSteps numbers the route's steps. A run of steps on one spot shares a label.
func (v *view) drawSteps() {
	steps, beside := v.m.Play.Steps, v.badgeRadius(0.7)+stepRadius/2
	for first, last := 0, 0; first < len(steps); first = last + 1 {
		at := v.point(steps[first].At)
		for last = first; last+1 < len(steps) && near(at, v.point(steps[last+1].At), 2*stepRadius, 2*stepRadius); {
			last++
		}
		label := strconv.Itoa(first + 1)
		if last > first {
			label += "–" + strconv.Itoa(last+1)
		}
		if v.shows(steps[first].At) {
			at = at.Plus(beside, -beside)
			drawStepLabel(v.c, at, label)
			v.landmarks = append(v.landmarks, at)
		}
	}
}

// drawFindings marks the places that the playtest found fault with, errors on top.
func (v *view) drawFindings() {
	for _, severity := range []key.Severity{key.Warning, key.Error} {
		var at []canvas.Point
		for _, f := range v.m.Play.Findings {
			if f.Severity == severity && f.At != nil {
				at = append(at, v.points(*f.At)...)
			}
		}
		v.c.Stamp(warningIcon(severityColor(severity), 9), at...)
	}
}

func severityColor(s key.Severity) export.Color {
	if s == key.Error {
		return alarm
	}
	return caution
}
