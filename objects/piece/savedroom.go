package piece

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/hwgen/hwgen/internal/lazyregexp"
	"github.com/hwgen/hwgen/internal/sketch"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/objects/internal/heap"
	"github.com/hwgen/hwgen/reach"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// savedMargin is the floor round a prefab that has none of its own.
const savedMargin = 3

var wallArt = lazyregexp.New(`^doodads/(special/color_theme_|theme_\w+/[a-z0-9]+_((h|v|crn|x)_|exit_|pyramid_exit))`)

// isWall reports whether a doodad is plain wall, which no script moves.
func isWall(d xmlhw.Object) bool {
	return !d.NeedSync && wallArt().MatchString(string(d.Type)) && !strings.Contains(string(d.Type), "fence")
}

// sketch draws the room that the file makes by itself, and trims the file to
// it. The floor's own walls take the place of those round it, so that doorways
// can be cut.
func (s *savedFile) sketch() (sketch.Sketch, error) {
	floor := s.floor()
	if side := max(floor.Rect.Dx(), floor.Rect.Dy()) + 2; side > longestSide || floor.Rect.Empty() {
		return sketch.Sketch{}, fmt.Errorf("%s: its room is %d tiles across with its walls; a piece has from 4 to %d", s.name, side, longestSide)
	}
	s.trim(floor)
	free := floor.Copy(floor.Rect)
	for _, area := range s.obstacles(s.anchor) {
		free.Fill(area, layout.Wall)
	}
	frame := floor.Rect.Inset(-1)
	rows := make([][]byte, frame.Dy())
	set := func(area layout.Rect, char byte) {
		for cell := range layout.Points(area.Sub(frame.Min)) {
			rows[cell.Y][cell.X] = char
		}
	}
	for y := range rows {
		rows[y] = []byte(strings.Repeat("#", frame.Dx()))
	}
	var last layout.Rect
	for cell := range layout.Points(floor.Rect) {
		if floor.Passable(cell) {
			last = layout.Box(cell.X, cell.Y, 1, 1)
			set(last, '.')
		}
	}
	doors, open := 0, largest(free)
	for _, side := range layout.Directions() {
		if run := longestRun(open, side); run.Dx()*run.Dy() >= 2 {
			set(run.Add(side.Step()), '+')
			doors++
		}
	}
	if doors == 0 {
		return sketch.Sketch{}, fmt.Errorf("%s: no doorway can be cut; leave 3 tiles free along its northmost, eastmost, southmost or westmost wall", s.name)
	}
	set(last, 'X')
	s.anchor = heap.Middle(last)

	at := sketch.Pos{File: s.name, Line: 1, Column: 1}
	drawn := sketch.Sketch{Name: sketch.Word{Pos: at, Text: strings.TrimSuffix(s.name, path.Ext(s.name))}, Picture: sketch.Picture{Pos: at}}
	for _, row := range rows {
		drawn.Picture.Rows = append(drawn.Picture.Rows, string(row))
	}
	whole := sketch.Thing{Word: sketch.Word{Pos: at, Text: s.name}, Chance: 1, Count: 1}
	drawn.Legend = []sketch.Entry{{Chars: sketch.Word{Pos: at, Text: "X"}, Layers: [][]sketch.Thing{{whole}}}}
	return drawn, nil
}

// floor returns the largest stretch of floor art that no wall stands on, with
// any walls in it that are too thin for a plan.
func (s *savedFile) floor() *layout.Grid {
	floor := layout.NewGrid(s.area.Inset(-savedMargin))
	for tile, set := range s.painted {
		if a := assets.Stock().Lookup(set.Path); a == nil || !a.Backdrop {
			floor.Set(tile, layout.Floor)
		}
	}
	if floor.FloorCells() == 0 {
		floor.Fill(floor.Rect, layout.Floor)
		return floor
	}
	for _, d := range s.level.Doodads {
		if isWall(d) {
			for _, area := range colliders(d.Type, d.Pos) {
				floor.Fill(area, layout.Wall)
			}
		}
	}
	floor = walls.Standable(walls.Fit(&layout.Plan{Grid: largest(floor)}, walls.Fence).Grid)
	return floor.Copy(boundsOf(floor))
}

// trim drops the walls round some floor, and all beyond it that is not scenery.
func (s *savedFile) trim(floor *layout.Grid) {
	tiles := raised(floor)
	outside := func(o xmlhw.Object) bool { return !tiles.Passable(objects.TileOf(o.Pos)) }
	l := s.level
	l.Actors, l.Items = slices.DeleteFunc(l.Actors, outside), slices.DeleteFunc(l.Items, outside)
	l.Doodads = slices.DeleteFunc(l.Doodads, func(d xmlhw.Object) bool {
		if !isWall(d) {
			return !objects.TileOf(d.Pos).In(tiles.Rect.Inset(-2))
		}
		return !slices.ContainsFunc(colliders(d.Type, d.Pos), func(area layout.Rect) bool { return !floor.All(area, layout.Wall) })
	})
	for _, t := range s.tiles {
		for tile := range layout.Points(t.tiles.Rect) {
			t.tiles.Set(tile, t.tiles.At(tile) && tiles.At(tile))
		}
	}
}

// largest returns the largest connected part of a grid's floor.
func largest(g *layout.Grid) *layout.Grid {
	parts := reach.Regions(g)
	sizes, part := make([]int, parts.Count()+1), layout.NewGrid(g.Rect)
	for cell := range layout.Points(g.Rect) {
		if g.Passable(cell) {
			sizes[parts.At(cell)]++
		}
	}
	most := slices.Index(sizes, slices.Max(sizes))
	for cell := range layout.Points(g.Rect) {
		part.Set(cell, parts.At(cell) == most)
	}
	return part
}

// longestRun returns the longest stretch of floor on one edge of a grid.
func longestRun(g *layout.Grid, side layout.Direction) (longest layout.Rect) {
	var run layout.Rect
	for cell := range layout.Points(side.Edge(g.Rect)) {
		if run = run.Union(layout.Box(cell.X, cell.Y, 1, 1)); !g.Passable(cell) {
			run = layout.Rect{}
		}
		if run.Dx()*run.Dy() > longest.Dx()*longest.Dy() {
			longest = run
		}
	}
	return longest
}
