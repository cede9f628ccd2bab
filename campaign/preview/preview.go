// Package preview draws levels for people. [Draw] makes a map of one level and
// [Sheet] a contact sheet of many, each a [Picture] that can be written as PNG
// or SVG. [Text] draws a level in characters, and [Art] with the game's art.
//
// The maps come from package export, which describes built levels, anyone's
// level files and bare plans alike.
package preview

import (
	"context"
	"image"
	"image/color"
	"io"
	"sync"

	"github.com/hwgen/hwgen/campaign/export"
	"github.com/hwgen/hwgen/campaign/preview/internal/canvas"
)

// maxSide is the greatest width and height of any picture, in pixels. Larger
// maps are scaled down to fit.
const maxSide = 4096

// Picture is a finished drawing, scaled down if need be to 4,096 pixels a side.
// It is safe for concurrent use.
type Picture struct{ canvas *canvas.Canvas }

// Image returns the picture as pixels. It fails only if ctx ends.
func (p *Picture) Image(ctx context.Context) (*image.RGBA, error) { return p.canvas.Image(ctx) }

// WritePNG writes the picture as a PNG file.
func (p *Picture) WritePNG(ctx context.Context, w io.Writer) error {
	return p.WritePNGWith(ctx, w, standardZlib)
}

// WritePNGWith is [Picture.WritePNG] with another compressor than the standard
// library's, in which WritePNG spends half of its time.
func (p *Picture) WritePNGWith(ctx context.Context, w io.Writer, compress Compressor) error {
	img := sheets.Get().(*image.RGBA)
	defer sheets.Put(img)
	if err := p.canvas.Paint(ctx, img); err != nil {
		return err
	}
	return writePNG(ctx, w, img, compress)
}

// sheets holds the pixels of pictures that are only written, some megabytes each.
var sheets = sync.Pool{New: func() any { return new(image.RGBA) }}

// WriteSVG writes the picture as an SVG file that needs no other.
func (p *Picture) WriteSVG(w io.Writer) error { return p.canvas.WriteSVG(w) }

// The colours that a map does not suggest itself.
const (
	ink     export.Color = 0x141722
	panel   export.Color = 0x1d2130
	rule    export.Color = 0x30364d
	white   export.Color = 0xffffff
	bright  export.Color = 0xf1f3fa
	soft    export.Color = 0xc3c9dd
	muted   export.Color = 0x8b93b0
	alarm   export.Color = 0xff5c5c
	caution export.Color = 0xffc53d
)

// shade is translucent ink, which does not show on the background.
func shade(alpha uint8) color.Color { return color.NRGBA{R: 0x14, G: 0x17, B: 0x22, A: alpha} }

// mix returns the colour that is a share of the way from a to b.
func mix(a, b export.Color, share float32) export.Color {
	var c export.Color
	for shift := 0; shift < 24; shift += 8 {
		from, to := float32(a>>shift&0xff), float32(b>>shift&0xff)
		c |= export.Color(from+(to-from)*share) << shift
	}
	return c
}

var (
	titleFont   = canvas.Font{Size: 26, Bold: true, Color: bright}
	figureFont  = canvas.Font{Size: 20, Bold: true, Color: bright}
	captionFont = canvas.Font{Size: 15, Bold: true, Color: bright}
	headingFont = canvas.Font{Size: 11, Bold: true, Color: muted}
	bodyFont    = canvas.Font{Size: 13, Color: soft}
	asideFont   = canvas.Font{Size: 13, Color: muted}
)

func pt(x, y int) canvas.Point { return canvas.Point{X: float32(x), Y: float32(y)} }
