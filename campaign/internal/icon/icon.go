// Package icon draws a campaign's picture for the game's list: an arch in the
// stone of its themes, between two banners with the arms of its seed.
package icon

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
	"sync/atomic"

	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
)

// The size that the game shows.
const width, height = 80, 60

// The indices of the palette. Each of the two stones has three shades.
const (
	dark uint8 = iota
	cloth
	hem
	metal
	upperStone
	lowerStone = upperStone + 3
)

const (
	mortar = iota
	face
	edge
)

var (
	// stones is by the letter that a theme's id begins with.
	stones = map[string]color.RGBA{
		"a": {R: 96, G: 108, B: 96}, "b": {R: 132, G: 104, B: 84}, "c": {R: 92, G: 100, B: 136}, "d": {R: 132, G: 84, B: 104},
		"e": {R: 150, G: 110, B: 66}, "f": {R: 76, G: 130, B: 140}, "g": {R: 184, G: 148, B: 84}, "h": {R: 176, G: 104, B: 68},
		"i": {R: 196, G: 172, B: 112},
	}
	plainStone = color.RGBA{R: 120, G: 120, B: 128}
	cloths     = []color.RGBA{
		{R: 176, G: 36, B: 44}, {R: 36, G: 76, B: 176}, {R: 28, G: 128, B: 64}, {R: 120, G: 48, B: 160},
		{R: 208, G: 104, B: 24}, {R: 20, G: 136, B: 148}, {R: 44, G: 44, B: 52}, {R: 188, G: 56, B: 128},
	}
	metals = []color.RGBA{{R: 255, G: 214, B: 92}, {R: 236, G: 240, B: 244}}
)

// Append appends the PNG file of a campaign that leads from one theme to another.
func Append(dst []byte, seed int64, first, last walls.ThemeID) []byte {
	r := rng.Seed(seed).Stream("icon")
	dye := rng.Pick(r, cloths)
	palette := color.Palette{color.Gray{Y: 12}, shade(dye, 100), shade(dye, 60), shade(rng.Pick(r, metals), 100)}
	for _, theme := range []walls.ThemeID{first, last} {
		letter, _, _ := strings.Cut(string(theme), "_")
		stone, known := stones[letter]
		if !known {
			stone = plainStone
		}
		palette = append(palette, shade(stone, 50), shade(stone, 90), shade(stone, 125))
	}
	// With more than 16 colors the encoder copies whole rows, and asks for no pixel.
	for len(palette) <= 16 {
		palette = append(palette, color.Black)
	}
	p := picture{image.NewPaletted(image.Rect(0, 0, width, height), palette)}
	p.wall()
	p.arch()
	arms := r.IntN(1<<15) | 1<<6 // never blank
	p.banner(4, arms)
	p.banner(width-4-bannerWidth, arms)

	file := bytes.NewBuffer(dst)
	_ = encoder.Encode(file, p.Paletted) // neither this picture nor a buffer can fail
	return file.Bytes()
}

func shade(c color.RGBA, percent int) color.RGBA {
	scale := func(v uint8) uint8 { return uint8(min(int(v)*percent/100, 255)) }
	return color.RGBA{R: scale(c.R), G: scale(c.G), B: scale(c.B), A: 255}
}

type picture struct{ *image.Paletted }

func (p picture) fill(x, y, w, h int, paint uint8) {
	area := image.Rect(x, y, x+w, y+h).Intersect(p.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := p.Pix[y*p.Stride:][area.Min.X:area.Max.X]
		for i := range row {
			row[i] = paint
		}
	}
}

// wall lays courses of brick in the first theme's stone.
func (p picture) wall() {
	const long, high = 12, 6
	for y := 0; y < height; y += high {
		p.fill(0, y, width, 1, upperStone+edge)
		p.fill(0, y+1, width, high-2, upperStone+face)
		p.fill(0, y+high-1, width, 1, upperStone+mortar)
		for x := y % long; x < width; x += long {
			p.fill(x, y, 1, high, upperStone+mortar)
		}
	}
}

// arch opens a doorway, with steps in the last theme's stone that lead into the dark.
func (p picture) arch() {
	const middle, spring = width / 2, 24
	arch := func(radius int, paint uint8) {
		half := 0
		for y := spring - radius; y < height; y++ {
			for rise := max(spring-y, 0); (half+1)*(half+1)+rise*rise <= radius*radius+radius; {
				half++
			}
			p.fill(middle-half, y, 2*half, 1, paint)
		}
	}
	arch(18, lowerStone+mortar)
	arch(17, lowerStone+edge)
	arch(14, lowerStone+mortar)
	arch(13, dark)
	p.fill(middle-2, spring-19, 4, 6, metal)
	for step, paint := range []uint8{mortar, mortar, face, face, edge} {
		half := 5 + 2*step
		p.fill(middle-half, 40+4*step, 2*half, 3, lowerStone+paint)
	}
}

const bannerWidth = 14

// banner hangs one with a mirrored charge of five by five, from 15 bits.
func (p picture) banner(x, arms int) {
	const top, long = 8, 32
	p.fill(x-1, top-1, bannerWidth+2, 1, metal)
	for y := range long + bannerWidth/2 {
		taper := max(y-long, 0)
		p.fill(x+taper, top+y, bannerWidth-2*taper, 1, hem)
		p.fill(x+taper+1, top+y, bannerWidth-2*taper-2, 1, cloth)
	}
	for bit := range 15 {
		if out, row := bit%3, bit/3; arms>>bit&1 == 1 {
			p.fill(x+6-2*out, top+8+3*row, 2, 3, metal)
			p.fill(x+6+2*out, top+8+3*row, 2, 3, metal)
		}
	}
}

// encoder does not compress, which would take longer than writing a level.
var encoder = png.Encoder{CompressionLevel: png.NoCompression, BufferPool: new(buffers)}

// buffers spares each icon the compressor's large tables. A [sync.Pool] would
// lose them, as icons are drawn less often than the collector runs.
type buffers struct {
	last atomic.Pointer[png.EncoderBuffer]
}

func (b *buffers) Get() *png.EncoderBuffer       { return b.last.Swap(nil) }
func (b *buffers) Put(buffer *png.EncoderBuffer) { b.last.Store(buffer) }
