package preview_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/campaign/preview"
	"github.com/hwgen/hwgen/xmlhw"
)

var (
	black = color.RGBA{A: 0xff}
	red   = color.RGBA{R: 0xff, A: 0xff}
	green = color.RGBA{G: 0xff, A: 0xff}
	blue  = color.RGBA{B: 0xff, A: 0xff}
)

// sprite returns a sprite element that is one tile of red (0), green (1) or blue (2).
func sprite(attributes string, colour int) string {
	return fmt.Sprintf(`<sprite %s><texture>colours.png</texture><frame>%d 0 16 16</frame><frame>0 0 1 1</frame></sprite>`, attributes, 16*colour)
}

// folder returns the texture that [sprite] names, and files given as name, text, name, text...
func folder(tb testing.TB, files ...string) fstest.MapFS {
	tb.Helper()
	texture := image.NewRGBA(image.Rect(0, 0, 48, 16))
	for i, c := range []color.RGBA{red, green, blue} {
		draw.Draw(texture, image.Rect(16*i, 0, 16*i+16, 16), image.NewUniform(c), image.Point{}, draw.Src)
	}
	var data bytes.Buffer
	require.NoError(tb, png.Encode(&data, texture))
	fsys := fstest.MapFS{"colours.png": {Data: data.Bytes()}}
	for i := 0; i < len(files); i += 2 {
		fsys[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	return fsys
}

// middles returns the colour in the middle of each tile of a picture's first row.
func middles(img *image.RGBA) []color.RGBA {
	var colours []color.RGBA
	for x := 8; x < img.Rect.Dx(); x += 16 {
		colours = append(colours, img.RGBAAt(x, 8))
	}
	return colours
}

func TestArtStacksTilesetsByLevel(t *testing.T) {
	fsys := folder(t,
		"low.xml", `<tileset level="1">`+sprite("", 0)+sprite("", 1)+`</tileset>`,
		"high.xml", `<tileset level="2">`+sprite("", 2)+`</tileset>`)
	l := &xmlhw.Level{Blocks: []xmlhw.Block{{Layers: []xmlhw.Layer{
		{Tileset: "high.xml", Tiles: xmlhw.Channel{0, 0, 1, 0, 1}, Alpha: &xmlhw.Channel{0, 0, 255, 0, 51}},
		{Tileset: "low.xml", Tiles: xmlhw.Channel{1, 2, 1, 0, 1}},
	}}}}
	art, err := preview.Art(t.Context(), l, fsys)
	require.NoError(t, err)
	assert.Equal(t, []color.RGBA{red, green, blue, black, {R: 204, B: 51, A: 0xff}}, middles(art.Image))
	assert.Empty(t, art.Missing)
}

func TestArtChoosesAndOrdersSprites(t *testing.T) {
	own := folder(t, "mine.xml", "\ufeff<doodad>"+sprite("", 2)+"</doodad>")
	game := folder(t,
		"mine.xml", `<doodad>`+sprite("", 0)+`</doodad>`,
		"red.xml", `<doodad>`+sprite("", 0)+`</doodad>`,
		"cover.xml", `<doodad defaultlayer="90">`+sprite("", 2)+`</doodad>`,
		"lever.xml", `<doodad><states default="on"/>`+sprite(`name="off"`, 0)+sprite(`name="on"`, 1)+`</doodad>`,
		"bat.xml", `<actor>`+sprite(`name="east"`, 0)+sprite(`name="south"`, 1)+`</actor>`,
		"tall.xml", `<item><sprite><texture>colours.png</texture><origin>16 16</origin><frame>16 0 16 16</frame></sprite></item>`)
	l := xmlhw.NewLevel()
	l.AddDoodad("mine.xml", xmlhw.At(0, 0))
	l.AddDoodad("lever.xml", xmlhw.At(1, 0))
	l.AddDoodad("cover.xml", xmlhw.At(2, 0))
	l.AddDoodad("red.xml", xmlhw.At(2, 0))
	l.AddActor("bat.xml", xmlhw.At(3, 0))
	l.AddItem("tall.xml", xmlhw.At(5, 1)) // South of the next, so in front of it.
	l.AddActor("red.xml", xmlhw.At(4, 0))
	l.AddDoodad("red.xml", xmlhw.At(5, 0))
	l.Doodads[len(l.Doodads)-1].More = &xmlhw.More{Layer: new(100)}
	l.AddDoodad("cover.xml", xmlhw.At(5, 0))
	art, err := preview.Art(t.Context(), l, own, game)
	require.NoError(t, err)
	assert.Equal(t, []color.RGBA{blue, green, blue, green, green, red}, middles(art.Image))
}

func TestArtSurvivesMissingFiles(t *testing.T) {
	fsys := folder(t, "broken.xml", "<doodad", "bare.xml", `<doodad><sprite><texture>gone.png</texture></sprite></doodad>`)
	l := xmlhw.NewLevel()
	for _, file := range []xmlhw.Path{"broken.xml", "bare.xml", "../up.xml", "items/door_a_gold_h_v2.xml"} {
		l.AddDoodad(file, xmlhw.At(0, 0))
	}
	art, err := preview.Art(t.Context(), l, fsys)
	require.NoError(t, err)
	assert.Equal(t, []xmlhw.Path{"../up.xml", "broken.xml", "gone.png", "items/door_a_gold_h_v2.xml"}, art.Missing)
	assert.NotEqual(t, black, art.Image.RGBAAt(8, 8), "the door's collider stands in for it")
}

func TestArtScalesDownToTheLimit(t *testing.T) {
	l := xmlhw.NewLevel()
	l.AddDoodad("red.xml", xmlhw.At(0, 0))
	l.AddDoodad("red.xml", xmlhw.At(1023, 0))
	art, err := preview.Art(t.Context(), l, folder(t, "red.xml", `<doodad>`+sprite("", 0)+`</doodad>`))
	require.NoError(t, err)
	assert.Equal(t, image.Pt(4096, 4), art.Image.Rect.Size())
	assert.Equal(t, red, art.Image.RGBAAt(4096-1, 3))
}

func FuzzArt(f *testing.F) {
	f.Add(`<tileset level="1">` + sprite(`scale="8"`, 1) + `</tileset>`)
	f.Add(`<doodad><sprite scale="1"><texture>colours.png</texture><origin>NaN -1e30</origin><frame>-5 -5 1e9 Inf</frame></sprite></doodad>`)
	f.Add(`<item><states default="x"/></item>`)
	f.Fuzz(func(t *testing.T, file string) {
		l := &xmlhw.Level{Blocks: []xmlhw.Block{{Layers: []xmlhw.Layer{{Tileset: "a.xml", Tiles: xmlhw.Channel{1, 2, 255}}}}}}
		l.AddDoodad("a.xml", xmlhw.At(0, 0))
		art, err := preview.Art(t.Context(), l, folder(t, "a.xml", file))
		require.NoError(t, err)
		assert.LessOrEqual(t, max(art.Image.Rect.Dx(), art.Image.Rect.Dy()), 4096)
	})
}
