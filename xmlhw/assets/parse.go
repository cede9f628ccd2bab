package assets

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/beevik/etree"

	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/internal/xmldoc"
	"github.com/hwgen/hwgen/xmlhw"
)

// The limits on one asset file. The game's largest have about 30 KB.
const (
	maxFileSize = 1 << 20
	maxCorners  = 256
)

// ErrNotAsset is returned by [Parse] for a file that is some other XML.
var ErrNotAsset = errors.New("not a doodad, item, actor, tileset or prefab")

// Parse reads one of the game's doodad, item, actor, tileset or prefab files.
// It leaves Backdrop, Crashes and Wreck unset.
func Parse(name xmlhw.Path, data []byte) (Asset, error) {
	a, _, err := parse(name, data)
	return a, err
}

// parse returns the parsed file too, unless it is a prefab.
func parse(name xmlhw.Path, data []byte) (Asset, *file, error) {
	root, err := parseXML(data)
	if err != nil {
		return Asset{}, nil, fmt.Errorf("%s: %w", name, err)
	}
	kind, ok := kinds[root.Tag]
	if !ok {
		return Asset{}, nil, fmt.Errorf("%s: %w", name, ErrNotAsset)
	}
	if kind == Prefab {
		content, err := xmlhw.ReadLevel(bytes.NewReader(data))
		if err != nil {
			return Asset{}, nil, fmt.Errorf("%s: %w", name, err)
		}
		return Asset{Path: name, Kind: Prefab, Content: content}, nil, nil
	}
	f := &file{root: root}
	a := Asset{Path: name, Kind: kind, Role: roles[root.SelectAttrValue("behavior", "")], Shapes: f.shapes()}
	switch {
	case kind == Tileset:
		a.Variants, a.Level = len(root.SelectElements("sprite")), int(f.number(root.SelectAttrValue("level", "0")))
	case kind == Doodad:
		a.Ground, a.States = f.ground(), f.states()
	case a.Role == Door || a.Role == Key:
		a.Metal = metalNumbered(uint8(f.number(f.setting("type"))))
	case a.Role == Money:
		a.Gold = int(f.number(f.setting("amount")))
	case strings.EqualFold(f.setting("boss-hp"), "true"):
		a.Role = Boss
	}
	if f.err != nil {
		return Asset{}, nil, fmt.Errorf("%s: %w", name, f.err)
	}
	return a, f, nil
}

func parseXML(data []byte) (*etree.Element, error) {
	if len(data) > maxFileSize && !bytes.Contains(data[:maxFileSize>>10], []byte("<prefab")) {
		return nil, fmt.Errorf("%w: an asset file may have %d KiB", xmlhw.ErrTooLarge, maxFileSize>>10)
	}
	root, err := xmldoc.Parse(context.Background(), data)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", xmlhw.ErrMalformed, err)
	}
	return root, nil
}

// file reads the parts of an asset file, and keeps the first error.
type file struct {
	root *etree.Element
	err  error
}

// numbers returns the n numbers in text, or zeros if text is blank.
func (f *file) numbers(text string, n int) []float32 {
	values, words := make([]float32, n), strings.Fields(text)
	if len(words) > 0 && len(words) < n {
		f.err = cmp.Or(f.err, fmt.Errorf("%w: %.40q is not %d numbers", xmlhw.ErrMalformed, text, n))
	}
	for i, word := range words[:min(n, len(words))] {
		v, err := strconv.ParseFloat(word, 32)
		if err != nil || !(math.Abs(v) <= math.MaxInt32/2) {
			v, f.err = 0, cmp.Or(f.err, fmt.Errorf("%w: %.40q is not a usable number", xmlhw.ErrMalformed, word))
		}
		values[i] = float32(v)
	}
	return values
}

func (f *file) number(text string) float32 { return f.numbers(text, 1)[0] }

// setting returns the text of a value in the behaviour's dictionary, which is
// named itself or wrapped in a named entry.
func (f *file) setting(name string) string {
	e := f.root.FindElement("behavior/dictionary/*[@name='" + name + "']")
	if e == nil {
		return ""
	}
	if inner := e.ChildElements(); len(inner) > 0 {
		e = inner[0]
	}
	return strings.TrimSpace(e.Text())
}

// shapes returns the colliders. Other polygons only cast shadows.
func (f *file) shapes() []Shape {
	var shapes []Shape
	zoom := f.zoom()
	if radius := f.number(f.root.SelectAttrValue("collision", "")); radius > 0 {
		shapes = append(shapes, Circle(0, 0, radius*zoom))
	}
	for _, polygon := range append(f.root.FindElements("polygon[@collision='true']"), f.root.FindElements("collision/polygon")...) {
		var points []Point
		for _, point := range polygon.SelectElements("point") {
			v := f.numbers(point.Text(), 2)
			points = append(points, Point{v[0] * zoom, v[1] * zoom})
		}
		if len(points) > 0 {
			shapes = append(shapes, Hull(points...))
		}
	}
	for _, circle := range f.root.FindElements("collision/circle") {
		v := f.numbers(circle.SelectAttrValue("offset", ""), 2)
		shapes = append(shapes, Circle(v[0]*zoom, v[1]*zoom, f.number(circle.SelectAttrValue("radius", ""))*zoom))
	}
	corners := 0
	for _, s := range shapes {
		if corners += len(s.Corners); corners > maxCorners || !s.Valid() {
			f.err = cmp.Or(f.err, fmt.Errorf("%w: colliders may have %d corners and reach %d pixels", xmlhw.ErrTooLarge, maxCorners, limit.ColliderReach))
		}
	}
	return shapes
}

// sprite returns the default sprite, or nil if the file has none.
func (f *file) sprite() *etree.Element {
	name := "south"
	if states := f.root.SelectElement("states"); states != nil {
		name = states.SelectAttrValue("default", "")
	}
	for _, s := range f.root.SelectElements("sprite") {
		if s.SelectAttrValue("name", "") == name {
			return s
		}
	}
	return f.root.SelectElement("sprite")
}

// states returns the names of the sprites, the default first.
func (f *file) states() []string {
	var names []string
	for _, s := range append([]*etree.Element{f.sprite()}, f.root.SelectElements("sprite")...) {
		if name := cmp.Or(s, f.root).SelectAttrValue("name", ""); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// zoom returns the size in the game of one pixel of the file. A sprite's scale
// is its pixels to a tile, and the colliders are drawn to the same scale.
func (f *file) zoom() float32 {
	if sprite := f.sprite(); sprite != nil {
		if scale := f.number(sprite.SelectAttrValue("scale", "")); scale > 0 {
			return TilePixels / scale
		}
	}
	return 1
}

// ground returns the box of the default sprite, if it lies under the players.
func (f *file) ground() image.Rectangle {
	const (
		playerLayer = 20
		// Lower layers hold backdrops, such as mist.
		lowestLayer = -49
	)
	layer := f.number(f.root.SelectAttrValue("defaultlayer", strconv.Itoa(playerLayer)))
	sprite := f.sprite()
	if layer >= playerLayer || layer < lowestLayer || sprite == nil {
		return image.Rectangle{}
	}
	text := func(tag string) string { return cmp.Or(sprite.SelectElement(tag), new(etree.Element)).Text() }
	origin, frame := f.numbers(text("origin"), 2), f.numbers(text("frame"), 4)
	pixels := func(v float32) int { return int(min(max(v*f.zoom(), -limit.ColliderReach), limit.ColliderReach)) }
	return image.Rect(pixels(-origin[0]), pixels(-origin[1]), pixels(frame[2]-origin[0]), pixels(frame[3]-origin[1]))
}
