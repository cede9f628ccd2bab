package preview

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hwgen/hwgen/campaign/export"
	"github.com/hwgen/hwgen/campaign/internal/thing"
	"github.com/hwgen/hwgen/campaign/preview/internal/canvas"
)

// sidebar writes sections from the top down.
type sidebar struct {
	c    *canvas.Canvas
	x, y int
}

// drawSidebar draws the legend, steps and findings east of left. It returns
// their height, or 0 if there are none.
func drawSidebar(c *canvas.Canvas, m *export.Map, left int) int {
	const mostSteps, mostBarriers, mostFindings = 16, 12, 5
	s := sidebar{c, left + sidebarInset, headerHeight}
	play := cmp.Or(m.Play, new(export.Play))
	if m.Play != nil && len(play.Steps) == 0 {
		verdict := "none: the level was not walked"
		if play.Walked {
			verdict = "none was found"
		}
		s.heading("Winning route")
		c.Text(bodyFont, pt(s.x, s.y+entryHeight/2), canvas.Left, verdict)
		s.y += entryHeight
	}
	s.list("Winning route", len(play.Steps), mostSteps, func(i int, bullet canvas.Point) string {
		drawStepLabel(c, bullet, strconv.Itoa(i+1))
		return play.Steps[i].Text
	})
	s.mission(m)
	s.list("Barriers", len(m.Barriers), mostBarriers, func(i int, bullet canvas.Point) string {
		drawLabel(c, bullet, &m.Barriers[i], 15)
		return describe(&m.Barriers[i])
	})
	s.list("Findings", len(play.Findings), mostFindings, func(i int, bullet canvas.Point) string {
		c.Stamp(warningIcon(severityColor(play.Findings[i].Severity), 8), bullet)
		return play.Findings[i].Message
	})
	s.legend("Rooms", roomLegend(m))
	s.legend("Legend", thingLegend(m))
	s.roster(m)
	if s.y == headerHeight {
		return 0
	}
	return s.y - headerHeight + sidebarInset
}

func (s *sidebar) heading(text string) {
	s.c.Text(headingFont, pt(s.x, s.y+28), canvas.Left, strings.ToUpper(text))
	s.y += 42
}

func (s *sidebar) legend(heading string, l legend) {
	if len(l) > 0 {
		s.heading(heading)
		l.draw(s.c, pt(s.x, s.y), 2)
		s.y += l.height(2)
	}
}

// list writes the first of n items. Each draws its bullet and returns its text.
func (s *sidebar) list(heading string, n, most int, item func(i int, bullet canvas.Point) string) {
	const indent, lineHeight, mostLines = 28, 17, 4
	if n == 0 {
		return
	}
	s.heading(heading)
	for i := range min(n, most) {
		text := item(i, pt(s.x+10, s.y+entryHeight/2))
		for _, line := range s.c.Wrap(bodyFont, text, 2*entryWidth-indent, mostLines) {
			s.c.Text(bodyFont, pt(s.x+indent, s.y+entryHeight/2), canvas.Left, line)
			s.y += lineHeight
		}
		s.y += entryHeight + 1 - lineHeight
	}
	if n > most {
		s.c.Text(asideFont, pt(s.x+indent, s.y+entryHeight/2), canvas.Left, fmt.Sprintf("and %d more", n-most))
		s.y += entryHeight
	}
}

// roster lists the commonest monsters that stand on the map, with a bar for each.
func (s *sidebar) roster(m *export.Map) {
	const most, barLeft, barWidth = 8, entryWidth + 2, entryWidth - 44
	groups := slices.DeleteFunc(slices.Clone(m.Things), func(g export.Group) bool {
		return g.Kind != thing.Monster || g.Spawned || len(g.Points) == 0
	})
	if len(groups) == 0 {
		return
	}
	slices.SortStableFunc(groups, func(a, b export.Group) int { return len(b.Points) - len(a.Points) })
	s.heading("Commonest monsters")
	for _, g := range groups[:min(len(groups), most)] {
		at, length := pt(s.x, s.y+entryHeight/2), barWidth*float32(len(g.Points))/float32(len(groups[0].Points))
		s.c.Text(bodyFont, at, canvas.Left, s.c.Clip(bodyFont, g.Name, entryWidth-8))
		s.c.Line(g.Color, 6, at.Plus(barLeft, 0), at.Plus(barLeft+length, 0))
		s.c.Text(asideFont, at.Plus(2*entryWidth, 0), canvas.Right, strconv.Itoa(len(g.Points)))
		s.y += entryHeight - 2
	}
}
