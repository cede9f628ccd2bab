package preview

import (
	"cmp"
	"context"
	"image"
	"image/color"
	"io"
	"io/fs"
	"math"
	"slices"

	"golang.org/x/image/draw"

	"github.com/hwgen/hwgen/campaign/export"
	"github.com/hwgen/hwgen/campaign/preview/internal/canvas"
	"github.com/hwgen/hwgen/campaign/preview/internal/sprites"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// Artwork is a level drawn with the game's art.
type Artwork struct {
	Image *image.RGBA
	// Area is the part of the level that Image shows, in the game's pixels.
	Area image.Rectangle
	// Missing lists, in order, the files that were absent or unusable. Flat
	// colour stands in for their tiles and colliders.
	Missing []xmlhw.Path
}

// WritePNG writes the image, which must be opaque, as a PNG file.
func (a *Artwork) WritePNG(ctx context.Context, w io.Writer) error {
	return writePNG(ctx, w, a.Image, standardZlib)
}

// Art draws a level as the game shows it when it loads, with its light, at 16
// pixels to the tile or as many as fit in 4,096. Each file comes from the
// first of the folders that has it: pass the campaign's own folder, then the
// editor/assetsExtract folder of an install. It fails only if ctx ends.
func Art(ctx context.Context, level *xmlhw.Level, folders ...fs.FS) (*Artwork, error) {
	s := scene{library: sprites.NewLibrary(folders...), standIns: map[xmlhw.Path]*sprites.Sprite{}}
	for i := range level.Blocks {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s.addBlock(&level.Blocks[i])
	}
	for _, o := range slices.Concat(level.Doodads, level.Items, level.Actors) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s.addObject(o)
	}
	img, err := s.draw(ctx, level)
	if err != nil {
		return nil, err
	}
	return &Artwork{Image: img, Area: s.bounds, Missing: s.library.Missing()}, nil
}

// scene is a level's art, placed in the game's pixels.
type scene struct {
	library  *sprites.Library
	standIns map[xmlhw.Path]*sprites.Sprite
	layers   []tileLayer
	objects  []placed
	bounds   image.Rectangle
}

type tileLayer struct {
	*xmlhw.Layer
	set   *sprites.Asset
	level int
	// corner is in tiles.
	corner image.Point
}

type placed struct {
	sprite *sprites.Sprite
	at     image.Point
	layer  int
}

// farthest is how many tiles from the origin anything is drawn.
const farthest = 1 << 20

func (s *scene) addBlock(b *xmlhw.Block) {
	x, y := b.Origin()
	if !image.Pt(x, y).In(image.Rect(-farthest, -farthest, farthest, farthest)) {
		return
	}
	for i := range b.Layers {
		l := tileLayer{Layer: &b.Layers[i], set: s.library.Asset(b.Layers[i].Tileset), corner: image.Pt(x, y)}
		if l.set != nil {
			l.level = l.set.Layer
		} else if known := assets.Stock().Lookup(l.Tileset); known != nil {
			l.level = known.Level
		}
		for k, variant := range l.Tiles {
			if variant != 0 {
				s.bounds = s.bounds.Union(l.pixels(k))
			}
		}
		s.layers = append(s.layers, l)
	}
}

// pixels returns where the layer's kth tile lies.
func (l *tileLayer) pixels(k int) image.Rectangle {
	tile := l.corner.Add(image.Pt(k%xmlhw.BlockSide, k/xmlhw.BlockSide))
	return image.Rectangle{tile.Mul(assets.TilePixels), tile.Add(image.Pt(1, 1)).Mul(assets.TilePixels)}
}

func (s *scene) addObject(o xmlhw.Object) {
	if !(max(o.Pos.X, -o.Pos.X, o.Pos.Y, -o.Pos.Y) <= farthest) {
		return
	}
	p := placed{at: canvas.Point{X: o.Pos.X * assets.TilePixels, Y: o.Pos.Y * assets.TilePixels}.Pixel(), layer: sprites.UsualLayer}
	if a := s.library.Asset(o.Type); a != nil {
		p.sprite, p.layer = a.Sprite(0), a.Layer
	} else {
		p.sprite = s.standIn(o.Type)
	}
	if o.More != nil && o.More.Layer != nil {
		p.layer = *o.More.Layer
	}
	if p.sprite != nil {
		s.objects, s.bounds = append(s.objects, p), s.bounds.Union(p.sprite.Box.Add(p.at))
	}
}

var standInColors = map[assets.Kind]export.Color{assets.Doodad: export.Wall.Color(), assets.Item: caution, assets.Actor: alarm}

// standIn returns a picture of a stock file's colliders, or nil if it has none.
func (s *scene) standIn(file xmlhw.Path) *sprites.Sprite {
	sprite, ok := s.standIns[file]
	if known := assets.Stock().Lookup(file); !ok && known != nil && len(known.Shapes) > 0 {
		var shapes []canvas.Shape
		for _, collider := range known.Shapes {
			shape := canvas.Shape{Radius: collider.Radius, Color: standInColors[known.Kind]}
			for _, p := range collider.Corners {
				shape.Corners = append(shape.Corners, canvas.Point(p))
			}
			shapes = append(shapes, shape)
		}
		frame := canvas.Render(shapes)
		sprite = &sprites.Sprite{Frame: frame, Box: frame.Rect}
		s.standIns[file] = sprite
	}
	return sprite
}

func (s *scene) draw(ctx context.Context, level *xmlhw.Level) (*image.RGBA, error) {
	if s.bounds.Empty() {
		s.bounds = image.Rect(0, 0, assets.TilePixels, assets.TilePixels)
	}
	e := easel{corner: s.bounds.Min, zoom: min(1, maxSide/float64(max(s.bounds.Dx(), s.bounds.Dy())))}
	size := e.place(s.bounds).Size()
	e.dst = image.NewRGBA(image.Rect(0, 0, max(size.X, 1), max(size.Y, 1)))
	draw.Draw(e.dst, e.dst.Rect, image.Black, image.Point{}, draw.Src)

	slices.SortStableFunc(s.layers, func(a, b tileLayer) int { return cmp.Compare(a.level, b.level) })
	for _, l := range s.layers {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		e.drawTiles(&l)
	}
	slices.SortStableFunc(s.objects, func(a, b placed) int { return cmp.Or(cmp.Compare(a.layer, b.layer), cmp.Compare(a.at.Y, b.at.Y)) })
	for _, o := range s.objects {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		e.draw(o.sprite.Box.Add(o.at), o.sprite.Frame, o.sprite.Frame.Rect, nil, o.sprite.Opaque)
	}
	return e.dst, s.light(ctx, &e, level)
}

// easel maps the game's pixels to a picture's.
type easel struct {
	dst    *image.RGBA
	corner image.Point
	zoom   float64
}

func (e *easel) place(r image.Rectangle) image.Rectangle {
	r = r.Sub(e.corner)
	zoomed := func(v int) int { return int(math.Round(float64(v) * e.zoom)) }
	return image.Rect(zoomed(r.Min.X), zoomed(r.Min.Y), zoomed(r.Max.X), zoomed(r.Max.Y))
}

// draw stretches part of src over a box of the game's pixels, through a mask that may be nil.
func (e *easel) draw(box image.Rectangle, src image.Image, part image.Rectangle, mask image.Image, opaque bool) {
	op := draw.Over
	if opaque && mask == nil {
		op = draw.Src // the same pixels, without blending
	}
	if box = e.place(box); box.Size() == part.Size() {
		draw.DrawMask(e.dst, box, src, part.Min, mask, image.Point{}, op)
	} else {
		draw.NearestNeighbor.Scale(e.dst, box, src, part, op, &draw.Options{SrcMask: mask})
	}
}

func (e *easel) drawTiles(l *tileLayer) {
	plain := image.NewUniform(mix(export.Floor.Color(), ink, 0.6))
	if known := assets.Stock().Lookup(l.Tileset); known != nil && known.Backdrop {
		plain.C = panel
	}
	for k, variant := range l.Tiles {
		if variant == 0 {
			continue
		}
		var mask image.Image
		if l.Alpha != nil && l.Alpha[k] < 0xff {
			mask = image.NewUniform(color.Alpha{A: l.Alpha[k]})
		}
		box := l.pixels(k)
		if sprite := l.set.Sprite(int(variant) - 1); sprite != nil {
			e.draw(box, sprite.Frame, sprite.Repeated(box), mask, sprite.Opaque)
		} else {
			e.draw(box, plain, e.place(box), mask, true)
		}
	}
}
