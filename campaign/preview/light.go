package preview

import (
	"context"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/hwgen/hwgen/campaign/preview/internal/canvas"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// A glow is one of the two parts of a light, in a picture's pixels.
type glow struct {
	x, y, radius float64
	colors       [3]xmlhw.Color
}

// shading is how much red, green and blue light falls on a pixel, out of 255.
type shading [3]float64

// mostGlows bounds the work on a row of pixels. Any further ones are left out.
const mostGlows = 512

// light shades a finished picture: each pixel is multiplied by the ambient light
// and the lights' first parts, and their second parts are added. It casts no
// shadows, but leaves the covers over rock unlit. The game's falloff is not
// known, so a range is taken as a diameter, the darker of the two readings.
func (s *scene) light(ctx context.Context, e *easel, level *xmlhw.Level) error {
	ambient := level.Lighting.Ambient
	if min(ambient.R, ambient.G, ambient.B) == math.MaxUint8 || ambient == (xmlhw.Color{}) {
		return nil
	}
	var muls, adds []glow
	// The grid has a cell for each pixel, which is wall under a cover.
	grid := layout.NewGrid(e.dst.Rect)
	grid.Fill(grid.Rect, layout.Floor)
	carried := slices.Clone(level.Lighting.Lights)
	for _, o := range slices.Concat(level.Doodads, level.Items) {
		if a := s.library.Asset(o.Type); a != nil {
			if sprite := a.Sprite(0); sprite != nil && strings.Contains(string(o.Type), "/color_theme_") {
				at := canvas.Point{X: o.Pos.X * assets.TilePixels, Y: o.Pos.Y * assets.TilePixels}.Pixel()
				grid.Fill(e.place(sprite.Box.Add(at)), layout.Wall)
			}
			for _, l := range a.Lights {
				l.Pos = l.Pos.Plus(o.Pos.X, o.Pos.Y)
				carried = append(carried, l)
			}
		}
	}
	for _, l := range carried {
		muls, adds = append(muls, e.glow(l.Pos, l.MulRange, l.Mul)), append(adds, e.glow(l.Pos, l.AddRange, l.Add))
	}
	size := e.dst.Rect.Size()
	mul, add := make([]shading, size.X), make([]shading, size.X)
	for y := range size.Y {
		if err := ctx.Err(); err != nil {
			return err
		}
		cells, pixels := grid.Row(y), e.dst.Pix[e.dst.PixOffset(0, y):]
		shadeRow(mul, cells, y, ambient, muls)
		shadeRow(add, cells, y, xmlhw.Color{}, adds)
		for x := range cells {
			pixel := (*[3]uint8)(pixels[4*x:])
			switch {
			case *pixel == [3]uint8{}: // the void
			case cells[x] == layout.Wall:
				*pixel = [...]uint8{dim(pixel[0], ambient.R), dim(pixel[1], ambient.G), dim(pixel[2], ambient.B)}
			default:
				for c, v := range pixel {
					pixel[c] = uint8(min(float64(v)*mul[x][c]/math.MaxUint8+add[x][c], math.MaxUint8))
				}
			}
		}
	}
	return nil
}

func dim(value, light uint8) uint8 { return uint8(uint(value) * uint(light) / math.MaxUint8) }

func (e *easel) glow(at xmlhw.Vec, reach float32, colors [3]xmlhw.Color) glow {
	place := func(tiles float32, corner int) float64 {
		return (float64(tiles)*assets.TilePixels - float64(corner)) * e.zoom
	}
	return glow{place(at.X, e.corner.X), place(at.Y, e.corner.Y), place(reach/2, 0), colors}
}

// shadeRow sets a row of pixels to a base colour and, on floor, the glows that reach it.
func shadeRow(row []shading, cells []layout.Cell, y int, base xmlhw.Color, glows []glow) {
	plain := shadingOf(base)
	for x := range row {
		row[x] = plain
	}
	drawn := 0
	for i := range glows {
		g := &glows[i]
		dy := float64(y) - g.y
		if !(math.Abs(dy) < g.radius && math.Abs(g.x)+g.radius < math.MaxInt32) {
			continue
		}
		if drawn++; drawn > mostGlows {
			return
		}
		// The three colours lie at even steps from the middle, and black at the rim.
		stops := [...]shading{shadingOf(g.colors[0]), shadingOf(g.colors[1]), shadingOf(g.colors[2]), {}}
		half := math.Sqrt(g.radius*g.radius - dy*dy)
		span := image.Rect(int(g.x-half), 0, int(g.x+half)+1, 1).Intersect(image.Rect(0, 0, len(row), 1))
		for x := span.Min.X; x < span.Max.X; x++ {
			if cells[x] == layout.Wall {
				continue
			}
			dx := float64(x) - g.x
			out := math.Sqrt(dx*dx+dy*dy) / g.radius
			if out >= 1 {
				continue
			}
			stop, fade := int(3*out), 1-out*out
			part := 3*out - float64(stop)
			for c := range row[x] {
				light := (stops[stop][c] + (stops[stop+1][c]-stops[stop][c])*part) * fade
				row[x][c] += light * (1 - row[x][c]/math.MaxUint8)
			}
		}
	}
}

func shadingOf(c xmlhw.Color) shading { return shading{float64(c.R), float64(c.G), float64(c.B)} }
