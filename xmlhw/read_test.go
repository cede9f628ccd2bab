package xmlhw_test

import (
	"context"
	"io"
	"io/fs"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/hwgen/hwgen/internal/bind"
	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/internal/reference"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/internal/sample"
)

func TestReadsEditorFiles(t *testing.T) {
	for name, want := range map[string][7]int{
		"levels/ap_hub_castle.xml":            {1, 6, 139, 0, 0, 59, 7},
		"levels/test_lobby.xml":               {5, 11, 85, 0, 24, 15, 13},
		"levels/prefab_chest_trap_speech.xml": {0, 0, 0, 0, 1, 2, 0},
		"levels/excerpt_piratecove_nodes.xml": {0, 0, 0, 0, 0, 17, 0},
		"hwm/tricks_and_traps.xml.gz":         {55, 121, 3511, 318, 292, 317, 57},
	} {
		l := read(t, string(reference.Read(t, "inputs/"+name)))
		layers := 0
		for _, b := range l.Blocks {
			layers += len(b.Layers)
		}
		got := [...]int{len(l.Blocks), layers, len(l.Doodads), len(l.Actors), len(l.Items), len(l.Nodes), len(l.Lighting.Lights)}
		assert.Equal(t, want, got, name)
		assert.Empty(t, l.Extra, name)
	}
}

func TestReadsTheRemakesCampaign(t *testing.T) {
	c, err := xmlhw.ReadCampaign(t.Context(), reference.Remake(t))
	require.NoError(t, err)
	got := map[xmlhw.LevelID][5]int{}
	for id, l := range c.Levels {
		got[id] = [...]int{len(l.Blocks), len(l.Doodads), len(l.Actors), len(l.Items), len(l.Nodes)}
	}
	assert.Equal(t, map[xmlhw.LevelID][5]int{
		"lobby": {5, 85, 0, 20, 15}, "bossprep": {9, 130, 0, 40, 15}, "boss": {30, 203, 1, 10, 1259},
		"0": {20, 2770, 204, 388, 10}, "1": {20, 2897, 293, 292, 10}, "2": {20, 2828, 109, 218, 10},
		"3": {20, 2871, 117, 182, 10}, "4": {20, 2930, 157, 309, 10}, "5": {20, 2770, 110, 245, 10},
		"6": {20, 2607, 33, 201, 10},
	}, got)
	for _, link := range c.Levels["0"].Nodes[2].Links {
		assert.Zero(t, link.Delay, "the ids in delays are no delays")
	}
}

const unusual = `<dictionary>
	<dictionary name="weather"><bool name="rain">true</bool></dictionary>
	<dictionary name="items">
		<array name="items/key_gold.xml">
			<array><int>150000</int><vec2>1.5 -2</vec2><dictionary><int name="glow">7</int></dictionary></array>
		</array>
		<int name="version">2</int>
	</dictionary>
	<dictionary name="scripting"><array name="nodes"><dictionary>
		<int name="id">4</int><string name="type">Novel</string><vec2 name="pos">0 0</vec2>
		<array name="parameters"><double>0.1</double><null/></array>
		<string name="label">é</string>
	</dictionary></array></dictionary>
	<dictionary name="prefabs"><array name="prefabs/a.xml"><vec2>3 4</vec2></array></dictionary>
</dictionary>`

func TestWhatIsUnknownSurvives(t *testing.T) {
	l := read(t, write(read(t, unusual)))
	assert.Equal(t, xmlhw.ID(150001), l.NextID)
	assert.Equal(t, []xmlhw.Object{{
		Type: "items/key_gold.xml", Pos: xmlhw.Vec{X: 1.5, Y: -2}, ID: 150000,
		More: &xmlhw.More{Extra: []xmlhw.Value{{Kind: xmlhw.Int, Name: "glow", Int: 7}}},
	}}, l.Items)
	assert.Equal(t, []*xmlhw.Node{{
		ID: 4, Enabled: true, Times: xmlhw.Unlimited,
		Action: &xmlhw.Raw{Type: "Novel", Parameters: xmlhw.Value{
			Kind: xmlhw.Array, Name: bind.Bare, Children: []xmlhw.Value{{Kind: xmlhw.Double, Double: 0.1}, {Kind: xmlhw.Null}},
		}},
		Extra: []xmlhw.Value{{Kind: xmlhw.String, Name: "label", Text: "é"}},
	}}, l.Nodes)
	assert.Equal(t, []xmlhw.Prefab{{Type: "prefabs/a.xml", Pos: xmlhw.At(3, 4)}}, l.Prefabs)
	assert.Equal(t, []xmlhw.Value{
		{Kind: xmlhw.Dictionary, Name: "items", Children: []xmlhw.Value{{Kind: xmlhw.Int, Name: "version", Int: 2}}},
		{Kind: xmlhw.Dictionary, Name: "weather", Children: []xmlhw.Value{{Kind: xmlhw.Bool, Name: "rain", Bool: true}}},
	}, l.Extra)
}

func TestReadsFilesAsEditorsSaveThem(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(`<?xml version="1.0" encoding="utf-16"?>` + unusual)
	require.NoError(t, err)
	western := `<?xml version="1.0" encoding="windows-1252"?>` + strings.ReplaceAll(unusual, "é", "\xe9")
	for _, text := range []string{"\ufeff" + strings.ReplaceAll(unusual, "\n", "\r\n"), utf16, western, "<prefab>" + unusual + "</prefab><!-- end -->"} {
		assert.Equal(t, read(t, unusual), read(t, text))
	}
}

func TestErrorsNameTheFileAndTheElement(t *testing.T) {
	in := func(section, list, fields string) string {
		return `<dictionary><dictionary name="` + section + `"><array name="` + list + `"><dictionary>` + fields +
			`</dictionary></array></dictionary></dictionary>`
	}
	node := func(fields string) string {
		return in("scripting", "nodes", `<int name="id">1</int><string name="type">A</string><vec2 name="pos">0 0</vec2>`+fields)
	}
	tiles := func(values string) string {
		return in("tilemap", "tiledata", `<int name="x">0</int><int name="y">0</int><array name="datasets"><dictionary>`+
			`<string name="tileset">a</string><int-arr name="data-t">`+values+`</int-arr></dictionary></array>`)
	}
	const atNode, atTiles = "scripting/nodes/[1]/", "tilemap/tiledata/[1]/datasets/[1]/data-t"
	for _, c := range []struct {
		text, element, says string
		cause               error
	}{
		{node(`<int-arr name="connections"></int-arr>`), atNode + "connections", "empty int-arr", xmlhw.ErrCrashesPacker},
		{node(`<int-arr name="connections">1  2</int-arr>`), atNode + "connections", "value 2", xmlhw.ErrCrashesPacker},
		{node(`<int>1</int>`), atNode + "[4]", "no name", xmlhw.ErrCrashesPacker},
		{node(`<int-arr name="connection-delays">5</int-arr>`), atNode + "connection-delays", "1 delays for 0", xmlhw.ErrMalformed},
		{node(`<int name="enabled">1</int>`), atNode + "enabled", "expected <bool>", xmlhw.ErrMalformed},
		{node(`<Int name="a">1</Int>`), atNode + "a", "<Int>", xmlhw.ErrMalformed},
		{node(`<float name="a">5,5</float>`), atNode + "a", "comma", xmlhw.ErrMalformed},
		{node(`<float name="a">NaN</float>`), atNode + "a", "finite", xmlhw.ErrMalformed},
		{node(`<string name="a">this & that</string>`), atNode + "a", "line 1", xmlhw.ErrMalformed},
		{node(`<int name="a">1</float>`), atNode + "a", "end tag", xmlhw.ErrMalformed},
		{tiles("1 2 3"), atTiles, "3 values where the game needs 400", xmlhw.ErrMalformed},
		{tiles(strings.Repeat("0 ", 399) + "256"), atTiles, "outside 0 to 255", xmlhw.ErrMalformed},
		{in("doodads", "doodads", `<int name="id">1</int>`), "doodads/doodads/[1]/type", "missing", xmlhw.ErrMalformed},
		{"<array><int>1</int><int>1</int>", "[2]", "end tag is missing", xmlhw.ErrMalformed},
		{"<array/>", "", "expected <dictionary>", xmlhw.ErrMalformed},
		{"", "", "one element", xmlhw.ErrMalformed},
		{"<dictionary/><dictionary/>", "", "one element", xmlhw.ErrMalformed},
		{strings.Repeat("<array>", 100_000), "", "nested", xmlhw.ErrTooLarge},
		{"<array>" + strings.Repeat("<a/>", limit.Values), "", "elements", xmlhw.ErrTooLarge},
	} {
		folder := sample.NewCampaign(xmlhw.NewLevel(), xmlhw.NewLevel(), xmlhw.NewLevel())
		folder.Set("levels/1.xml", c.text)
		folder.Set("levels/2.xml", "also broken")
		_, err := xmlhw.ReadCampaign(t.Context(), folder)
		var e *xmlhw.Error
		require.ErrorAs(t, err, &e, c.says)
		assert.Equal(t, [2]string{"levels/1.xml", c.element}, [2]string{e.File, e.Element})
		assert.ErrorIs(t, err, c.cause)
		assert.ErrorContains(t, err, c.says)
	}
}

func TestTheRestOfADamagedCampaignIsRead(t *testing.T) {
	folder := sample.NewCampaign(xmlhw.NewLevel(), sample.Floor(1), xmlhw.NewLevel())
	delete(folder.MapFS, "levels/0.xml")
	folder.Set("levels/2.xml", "broken")
	c, err := xmlhw.ReadCampaign(t.Context(), folder)
	assert.EqualError(t, err, "levels/0.xml: file does not exist")
	require.NotNil(t, c)
	require.Len(t, c.Levels, 1)
	assert.Len(t, c.Levels["1"].Actors, 250)
	require.Len(t, c.Unread, 2)
	assert.ErrorIs(t, c.Unread["0"], fs.ErrNotExist)
	assert.ErrorIs(t, c.Unread["2"], xmlhw.ErrMalformed)
}

// unreadable has levels that announce a size and cannot be opened.
type unreadable struct {
	fs.FS
	size int64
}

type sized struct {
	fs.FileInfo
	size int64
}

func (s sized) Size() int64 { return s.size }

func (u unreadable) Stat(string) (fs.FileInfo, error) { return sized{size: u.size}, nil }

func TestOversizedCampaignIsRefusedUnread(t *testing.T) {
	folder := sample.NewCampaign()
	levels := func(n int) string {
		return "<levels><act>" + strings.Repeat(`<level id="0" res="missing.xml"/>`, n) + "</act></levels>"
	}
	folder.Set(xmlhw.IndexFile, levels(8))
	_, err := xmlhw.ReadCampaign(t.Context(), unreadable{folder, limit.FileSize})
	assert.ErrorIs(t, err, fs.ErrNotExist)

	folder.Set(xmlhw.IndexFile, levels(9))
	_, err = xmlhw.ReadCampaign(t.Context(), unreadable{folder, limit.FileSize})
	assert.EqualError(t, err, "missing.xml: too large: a campaign may have 512 MiB")
}

func TestCampaignErrors(t *testing.T) {
	folder := sample.NewCampaign(xmlhw.NewLevel())
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := xmlhw.ReadCampaign(cancelled, folder)
	assert.ErrorIs(t, err, context.Canceled)

	delete(folder.MapFS, "levels/0.xml")
	_, err = xmlhw.ReadCampaign(t.Context(), folder)
	assert.ErrorIs(t, err, fs.ErrNotExist)
	assert.EqualError(t, err, "levels/0.xml: file does not exist")

	folder.Set(xmlhw.IndexFile, `<levels><act><level id="0" res="../0.xml"/></act></levels>`)
	_, err = xmlhw.ReadCampaign(t.Context(), folder)
	assert.ErrorContains(t, err, `levels.xml: act[1]/level[1]: malformed: res="../0.xml"`)

	folder.Set(xmlhw.InfoFile, `<info><lives>many</lives></info>`)
	_, err = xmlhw.ReadCampaign(t.Context(), folder)
	assert.ErrorContains(t, err, `info.xml: lives: malformed: "many"`)
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestEndlessAndFailingInput(t *testing.T) {
	_, err := xmlhw.ReadLevel(endless{})
	assert.ErrorIs(t, err, xmlhw.ErrTooLarge)
	_, err = xmlhw.ReadLevel(iotest.ErrReader(io.ErrClosedPipe))
	assert.ErrorIs(t, err, io.ErrClosedPipe)
}

func FuzzReadLevel(f *testing.F) {
	f.Add(unusual)
	f.Add(write(read(f, unusual)))
	f.Add(`<prefab><dictionary><entry name="k"><string><![CDATA[<]]><!-- -->a</string></entry></dictionary></prefab>`)
	f.Fuzz(func(t *testing.T, text string) {
		if l, err := xmlhw.ReadLevel(strings.NewReader(text)); err == nil {
			require.Equal(t, write(l), write(read(t, write(l))))
		}
	})
}

func FuzzReadInfoAndIndex(f *testing.F) {
	f.Add(`<info><name>a</name><lives>1</lives></info>`)
	f.Add(`<levels start="0"><act name="a"><level id="0" res="a.xml"/></act></levels>`)
	f.Fuzz(func(t *testing.T, text string) {
		if info, err := xmlhw.ReadInfo(strings.NewReader(text)); err == nil {
			again, err := xmlhw.ReadInfo(strings.NewReader(string(info.AppendXML(nil))))
			require.NoError(t, err)
			require.Equal(t, info, again)
		}
		if index, err := xmlhw.ReadIndex(strings.NewReader(text)); err == nil {
			again, err := xmlhw.ReadIndex(strings.NewReader(string(index.AppendXML(nil))))
			require.NoError(t, err)
			require.Equal(t, index, again)
		}
	})
}

func BenchmarkReadCampaign(b *testing.B) {
	folder := reference.Remake(b)
	b.ReportAllocs()
	for b.Loop() {
		_, err := xmlhw.ReadCampaign(b.Context(), folder)
		require.NoError(b, err)
	}
}
