package canvas

import (
	"context"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

type raster struct {
	ctx   context.Context
	dst   *image.RGBA
	faces faces
}

// Image plays the drawing back as pixels. It fails only if ctx ends.
func (c *Canvas) Image(ctx context.Context) (*image.RGBA, error) {
	img := new(image.RGBA)
	if err := c.Paint(ctx, img); err != nil {
		return nil, err
	}
	return img, nil
}

// Paint makes dst what [Canvas.Image] would return, reusing its memory.
func (c *Canvas) Paint(ctx context.Context, dst *image.RGBA) error {
	size := 4 * c.Width * c.Height
	*dst = image.RGBA{Pix: slices.Grow(dst.Pix[:0], size)[:size], Stride: 4 * c.Width, Rect: image.Rect(0, 0, c.Width, c.Height)}
	clear(dst.Pix)
	r := raster{ctx: ctx, dst: dst}
	for _, m := range c.marks {
		if m.raster(&r); ctx.Err() != nil {
			break
		}
	}
	return ctx.Err()
}

func (f fill) raster(r *raster) {
	src, op := image.NewUniform(f.color), draw.Over
	if src.Opaque() {
		op = draw.Src
	}
	for _, rect := range f.rects {
		if r.ctx.Err() != nil {
			return
		}
		draw.Draw(r.dst, rect, src, image.Point{}, op)
	}
}

func (l line) raster(r *raster) {
	// Short pieces keep the box round a slanting stretch small.
	const piece = 24
	for i := 1; i < len(l.points) && r.ctx.Err() == nil; i++ {
		from, to := l.points[i-1], l.points[i]
		dx, dy := to.X-from.X, to.Y-from.Y
		pieces := float32(int(min(max(dx, -dx), max(dy, -dy))/piece) + 1)
		for n := float32(0); n < pieces; n++ {
			ends := []Point{from.Plus(dx*n/pieces, dy*n/pieces), from.Plus(dx*(n+1)/pieces, dy*(n+1)/pieces)}
			Shape{ends, l.width / 2, l.color}.paint(r.dst)
		}
	}
}

// Render returns a picture of the shapes on a clear ground, just large enough to hold them.
func Render(shapes []Shape) *image.RGBA {
	var bounds image.Rectangle
	for _, s := range shapes {
		bounds = bounds.Union(s.bounds())
	}
	dst := image.NewRGBA(bounds)
	for _, s := range shapes {
		s.paint(dst)
	}
	return dst
}

func (s stamp) raster(r *raster) {
	src := Render(s.shapes)
	for _, at := range s.at {
		if r.ctx.Err() != nil {
			return
		}
		draw.Draw(r.dst, src.Rect.Add(at.Pixel()), src, src.Rect.Min, draw.Over)
	}
}

func (t text) raster(r *raster) {
	x := t.at.X - r.faces.width(t.Font, t.text)*float32(t.anchor)/2
	d := font.Drawer{Dst: r.dst, Src: image.NewUniform(t.Color), Face: r.faces.of(t.Font), Dot: fixed.Point26_6{X: fixed.Int26_6(x * 64), Y: fixed.I(int(t.at.Y))}}
	d.DrawString(t.text)
}

// bounds returns the pixels that s may touch.
func (s Shape) bounds() image.Rectangle {
	var r image.Rectangle
	reach := s.Radius + 1
	for _, p := range s.Corners {
		r = r.Union(image.Rectangle{p.Plus(-reach, -reach).Pixel(), p.Plus(reach, reach).Pixel()})
	}
	return r
}

// paint blends s into dst. A pixel is covered by as much as its centre is inside the edge.
func (s Shape) paint(dst *image.RGBA) {
	c, area := color.RGBAModel.Convert(s.Color).(color.RGBA), s.bounds().Intersect(dst.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			cover := min(s.Radius+0.5-s.distance(Point{float32(x) + 0.5, float32(y) + 0.5}), 1)
			if cover <= 0 {
				x += int(-cover) // the shape is at least so far away
				continue
			}
			pixel, keep := dst.Pix[dst.PixOffset(x, y):][:4], 1-cover*float32(c.A)/0xff
			for i, v := range [4]uint8{c.R, c.G, c.B, c.A} {
				pixel[i] = uint8(float32(v)*cover + float32(pixel[i])*keep + 0.5)
			}
		}
	}
}

// distance returns how far p is from the polygon's outline, negative inside it.
func (s Shape) distance(p Point) float32 {
	nearest, sign := float32(math.MaxFloat32), float32(1)
	a := s.Corners[len(s.Corners)-1]
	for _, b := range s.Corners {
		ex, ey, px, py := b.X-a.X, b.Y-a.Y, p.X-a.X, p.Y-a.Y
		along := min(max((px*ex+py*ey)/(ex*ex+ey*ey+1e-9), 0), 1)
		dx, dy := px-ex*along, py-ey*along
		nearest = min(nearest, dx*dx+dy*dy)
		if len(s.Corners) > 2 && (a.Y > p.Y) != (b.Y > p.Y) && px < ex*py/ey {
			sign = -sign
		}
		a = b
	}
	return sign * float32(math.Sqrt(float64(nearest)))
}
