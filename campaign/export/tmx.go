package export

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/hwgen/hwgen/campaign/internal/thing"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

const tmxTile = assets.TilePixels

// groundTiles are the first tiles of the tileset. A tile's global id is its place here, from 1.
var groundTiles = []struct {
	Tile
	name string
}{{Rock, "rock"}, {Wall, "wall"}, {Face, "face"}, {Floor, "floor"}, {CutOff, "cut-off"}}

// WriteTMX writes m as a Tiled map that needs no other file: a layer of
// ground tiles, then object layers for the rooms, each kind of thing, the
// route and the findings.
func (m *Map) WriteTMX(w io.Writer) error {
	if err := m.checkSize(); err != nil {
		return err
	}
	t := tmxWriter{Map: m, tmx: tmxMap{
		Version: "1.4", Orientation: "orthogonal", Width: m.Width, Height: m.Height,
		TileWidth: tmxTile, TileHeight: tmxTile, Background: Rock.Color(), NextLayerID: 2, NextObjectID: 1,
		Properties: properties(property("version", m.Version), property("id", m.ID), property("kind", m.Kind),
			property("title", m.Title), property("subtitle", m.Subtitle), property("x", m.X), property("y", m.Y)),
		Tileset: tmxTileset{FirstGID: 1, Name: "hwgen", TileWidth: tmxTile, TileHeight: tmxTile, Alignment: "center"},
	}}
	t.addGround()
	t.addRooms()
	t.addThings()
	t.addGraph()
	if m.Play != nil {
		t.addPlay()
	}
	if _, err := io.WriteString(w, xml.Header); err != nil {
		return err
	}
	e := xml.NewEncoder(w)
	e.Indent("", " ")
	return e.Encode(t.tmx)
}

// tmxWriter turns a map into TMX elements.
type tmxWriter struct {
	*Map
	tmx     tmxMap
	scratch oneBuffer
}

// oneBuffer lets many small PNG files share a compressor, which costs far more than they do.
type oneBuffer struct{ kept *png.EncoderBuffer }

func (b *oneBuffer) Get() *png.EncoderBuffer     { return b.kept }
func (b *oneBuffer) Put(kept *png.EncoderBuffer) { b.kept = kept }

// addTile adds a tile of one colour, square or round, and returns its global id.
func (t *tmxWriter) addTile(name string, c Color, round bool) int {
	set := &t.tmx.Tileset
	picture := tmxImage{Format: "png", Width: tmxTile, Height: tmxTile, Data: tmxData{"base64", t.tilePicture(c, round)}}
	set.Tiles = append(set.Tiles, tmxTileInfo{ID: set.Count, Type: name, Image: picture})
	set.Count++
	return set.Count
}

func (t *tmxWriter) tilePicture(c Color, round bool) []byte {
	const filled, rim = 1, 2
	picture := image.NewPaletted(image.Rect(0, 0, tmxTile, tmxTile), color.Palette{color.Transparent, c, Rock.Color()})
	for p := range layout.Points(picture.Rect) {
		dx, dy := 2*p.X+1-tmxTile, 2*p.Y+1-tmxTile
		switch squared := (dx*dx + dy*dy) / 4; {
		case !round || squared < 5*5:
			picture.SetColorIndex(p.X, p.Y, filled)
		case squared < 6*6:
			picture.SetColorIndex(p.X, p.Y, rim)
		}
	}
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &t.scratch}).Encode(&file, picture) // A buffer takes any picture.
	return base64.StdEncoding.AppendEncode(nil, file.Bytes())
}

func (t *tmxWriter) addGround() {
	var digits [256]byte
	for i := range digits {
		digits[i] = '0'
	}
	for _, g := range groundTiles {
		digits[g.Tile] += byte(t.addTile(g.name, g.Color(), false))
	}
	csv := make([]byte, 0, (2*t.Width+1)*t.Height+1)
	for p := range layout.Points(t.Bounds()) {
		if p.X == t.X {
			csv = append(csv, '\n')
		}
		csv = append(csv, digits[t.At(p.X, p.Y)], ',')
	}
	csv = append(bytes.TrimSuffix(csv, []byte(",")), '\n')
	t.tmx.Layer = tmxLayer{ID: 1, Name: "ground", Width: t.Width, Height: t.Height, Data: tmxData{"csv", csv}}
}

// addObject puts o at a box of the map, on the named layer, which it adds if need be.
func (t *tmxWriter) addObject(layer string, c Color, o tmxObject, at Box) {
	i := slices.IndexFunc(t.tmx.Groups, func(g tmxGroup) bool { return g.Name == layer })
	if i < 0 {
		i, t.tmx.Groups = len(t.tmx.Groups), append(t.tmx.Groups, tmxGroup{ID: t.tmx.NextLayerID, Name: layer, Color: c})
		t.tmx.NextLayerID++
	}
	o.ID, o.X, o.Y = t.tmx.NextObjectID, pixels(at[0]-float32(t.X)), pixels(at[1]-float32(t.Y))
	o.Width, o.Height = pixels(at[2]), pixels(at[3])
	t.tmx.NextObjectID++
	t.tmx.Groups[i].Objects = append(t.tmx.Groups[i].Objects, o)
}

func pixels(tiles float32) float32 { return rounded(tiles * tmxTile) }

func (t *tmxWriter) addRooms() {
	for _, r := range t.Rooms {
		o := tmxObject{Name: string(r.Role), Type: "room", Properties: properties(
			property("door", r.Door), property("sealed", r.Sealed), property("difficulty", r.Difficulty),
			property("name", r.Name), property("tags", joinTags(r.Tags)), property("stage", r.Stage), property("optional", r.Optional))}
		t.addObject("room", kindColors[thing.Prefab], o, r.box())
	}
}

func joinTags(tags []layout.Tag) (list string) {
	for _, tag := range tags {
		list += "," + string(tag)
	}
	return strings.TrimPrefix(list, ",")
}

// addGraph adds a line for each passage, and a point for each barrier and opener.
func (t *tmxWriter) addGraph() {
	for _, p := range t.Passages {
		if max(p[0], p[1]) < len(t.Rooms) && min(p[0], p[1]) >= 0 {
			from, to := t.Rooms[p[0]].Centre(), t.Rooms[p[1]].Centre()
			o := tmxObject{Type: "passage", Properties: properties(property("teleport", slices.Contains(t.Teleports, p)))}
			o.Polyline = &tmxPolyline{fmt.Sprintf("0,0 %v,%v", pixels(to[0]-from[0]), pixels(to[1]-from[1]))}
			t.addObject("passage", kindColors[thing.Prefab], o, Box{from[0], from[1]})
		}
	}
	for _, b := range t.Barriers {
		o := tmxObject{Name: b.Label, Type: "barrier", Point: new(struct{}), Properties: properties(property("kind", b.Kind),
			property("metal", b.Metal), property("optional", b.Optional), property("shortcut", b.Shortcut), property("final", b.Final))}
		t.addObject("barrier", kindColors[thing.Seal], o, Box{b.At[0], b.At[1]})
		for _, opener := range b.Openers {
			o := tmxObject{Name: b.Label, Type: "opener", Point: new(struct{}), Properties: properties(property("kind", opener.Kind))}
			t.addObject("barrier", kindColors[thing.Seal], o, Box{opener.At[0], opener.At[1]})
		}
	}
}

func (t *tmxWriter) addThings() {
	type look struct {
		Kind
		Color
	}
	markers := map[look]int{}
	for _, g := range t.Things {
		o := tmxObject{Name: g.Name, Type: string(g.Kind), Properties: properties(property("asset", g.Asset), property("metal", g.Metal),
			property("gold", g.Gold), property("aim", g.Aim), property("to", g.To), property("spawned", g.Spawned))}
		for _, b := range g.Boxes {
			t.addObject(o.Type, g.Color, o, b)
		}
		for _, p := range g.Points {
			if o.GID = markers[look{g.Kind, g.Color}]; o.GID == 0 {
				o.GID = t.addTile(o.Type, g.Color, true)
				markers[look{g.Kind, g.Color}] = o.GID
			}
			t.addObject(o.Type, g.Color, o, Box{p[0], p[1], 1, 1})
		}
	}
}

func (t *tmxWriter) addPlay() {
	if route := t.Play.Route; len(route) > 1 {
		var points []byte
		for _, p := range route {
			points = fmt.Appendf(points, " %v,%v", pixels(p[0]-route[0][0]), pixels(p[1]-route[0][1]))
		}
		o := tmxObject{Type: "route", Properties: properties(property("length", t.Play.Length)), Polyline: &tmxPolyline{string(points[1:])}}
		t.addObject("route", RouteColor, o, Box{route[0][0], route[0][1]})
	}
	for i, s := range t.Play.Steps {
		o := tmxObject{Name: strconv.Itoa(i + 1), Type: "step", Point: new(struct{}),
			Properties: properties(property("deed", s.Deed), property("text", s.Text))}
		t.addObject("route", RouteColor, o, Box{s.At[0], s.At[1]})
	}
	for _, f := range t.Play.Findings {
		if f.At != nil {
			o := tmxObject{Name: string(f.Code), Type: "finding", Point: new(struct{}),
				Properties: properties(property("severity", f.Severity), property("message", f.Message), property("remedy", f.Remedy))}
			t.addObject("finding", kindColors[thing.Trap], o, Box{f.At[0], f.At[1]})
		}
	}
}
