package xmlhw_test

import (
	"bytes"
	"context"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/internal/logic"
	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/internal/reference"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/internal/sample"
	"github.com/hwgen/hwgen/xmlhw/script"
)

func read(t require.TestingT, text string) *xmlhw.Level {
	l, err := xmlhw.ReadLevel(strings.NewReader(text))
	require.NoError(t, err)
	return l
}

func write(l *xmlhw.Level) string { return string(l.AppendXML(nil)) }

func TestWritesTheRemakesBytes(t *testing.T) {
	folder := reference.Remake(t)
	// The remake puts ids in its delays, and its floats are wider than the game's.
	delays := regexp.MustCompile(`<int-arr name="(connection-)?delays">.*\n`)
	decimals := regexp.MustCompile(`\.\d{6}<`)
	bare := func(s string) string { return decimals.ReplaceAllString(delays.ReplaceAllString(s, ""), "<") }
	for _, name := range []string{"levels/level0.xml", "levels/boss.xml"} {
		want := string(folder[name].Data)
		assert.True(t, bare(want) == bare(write(read(t, want))), name)
	}
	c, err := xmlhw.ReadCampaign(t.Context(), folder)
	require.NoError(t, err)
	assert.Equal(t, string(folder[xmlhw.InfoFile].Data), string(c.Info.AppendXML(nil)))
	assert.Equal(t, string(folder[xmlhw.IndexFile].Data), string(c.Index.AppendXML(nil)))
}

func TestReadingThenWritingGivesTheSameBytes(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		l := sample.Level(t)
		text := write(l)
		again := read(t, text)
		require.Equal(t, text, write(again))
		require.Equal(t, l.NextID, again.NextID)
		require.NotContains(t, text, `"></int-arr>`)
	})
}

func TestTheShortcutForPlainObjectsChangesNothing(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		l := sample.Level(t)
		want := write(l)
		for _, objects := range [][]xmlhw.Object{l.Doodads, l.Actors, l.Items} {
			for i := range objects {
				if objects[i].More == nil {
					objects[i].More = new(xmlhw.More)
				}
			}
		}
		require.Equal(t, want, write(l))
	})
}

func TestParameters(t *testing.T) {
	for want, action := range map[string]xmlhw.Action{
		``:                                  &script.ScriptLink{},
		`<int name="parameters">3</int>`:    &logic.Variable{Value: 3},
		`<dictionary name="parameters"></>`: &script.RespawnPlayers{},
		`<dictionary name="parameters"><int-arr name="static">1 2</int-arr><int-arr name="dynamic">7 0 8 0</int-arr></>`: &script.DestroyObject{
			Objects: xmlhw.Ref{Static: []xmlhw.ID{1, 2}, Dynamic: []xmlhw.ID{7, 8}},
		},
		"<dictionary name=\"parameters\"><string name=\"cats\">&lt;&amp;&#13;\ufffd</string><dictionary name=\"shape\"></></>": &script.ShopArea{
			Columns: "<&\r\x01",
		},
	} {
		l := xmlhw.NewLevel()
		l.AddNode(xmlhw.At(1, 2), action)
		text := strings.NewReplacer("\n", "", "</dictionary>", "</>").Replace(write(l))
		assert.Contains(t, text, `<float name="y">2.000000</float>`+want+`</></array>`)
	}
}

func TestDelaysAreTrueUnderBothNames(t *testing.T) {
	l := xmlhw.NewLevel()
	a, b := l.AddNode(xmlhw.Vec{}, &script.ScriptLink{}), l.AddNode(xmlhw.Vec{}, &script.ScriptLink{})
	a.Then(b).After(2500, a)
	assert.Contains(t, write(l), `<int-arr name="connections">1 0</int-arr>
<int-arr name="delays">0 2500</int-arr>
<int-arr name="connection-delays">0 2500</int-arr>
`)
}

func TestLightingTakesTheEditorsFormWithLights(t *testing.T) {
	lighting := func(text []byte) *xmlhw.Value {
		tree, err := xmlhw.ReadValue(context.Background(), bytes.NewReader(text))
		require.NoError(t, err)
		return tree.Child("lighting")
	}
	l := xmlhw.NewLevel()
	l.AddLight(xmlhw.At(1, 1))
	var names []string
	for _, v := range lighting(l.AppendXML(nil)).Children {
		names = append(names, v.Kind.String()+" "+v.Name)
	}
	assert.Equal(t, []string{"array lights", "int-arr shadow-color", "int-arr ambient-color", "int-arr add-color", "float shadow-length"}, names)

	saved := reference.Read(t, "inputs/levels/test_lobby.xml")
	assert.Equal(t, lighting(saved), lighting(read(t, string(saved)).AppendXML(nil)))
}

func TestTextSurvivesInfoAndIndex(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		text := sample.Text().Draw(t, "text")
		info, err := xmlhw.ReadInfo(bytes.NewReader(xmlhw.Info{Name: text, Lives: 3}.AppendXML(nil)))
		require.NoError(t, err)
		acts := []xmlhw.Act{{Name: text, Levels: []xmlhw.Entry{{ID: "a", File: "a.xml"}}}}
		index, err := xmlhw.ReadIndex(bytes.NewReader(xmlhw.Index{Start: "a", Acts: acts}.AppendXML(nil)))
		require.NoError(t, err)
		want := regexp.MustCompile(`[^\t\n\r -\x{fffd}\x{10000}-\x{10ffff}]|\x{fffd}`).ReplaceAllString(text, "\ufffd")
		require.Equal(t, xmlhw.Info{Name: want, Lives: 3}, info)
		acts[0].Name = want
		require.Equal(t, acts, index.Acts)
	})
}

func TestSizeHintIsEnough(t *testing.T) {
	c, err := xmlhw.ReadCampaign(t.Context(), reference.Remake(t))
	require.NoError(t, err)
	c.Levels["ours"], c.Levels["empty"] = sample.Floor(1), xmlhw.NewLevel()
	for id, l := range c.Levels {
		assert.LessOrEqual(t, len(write(l)), l.SizeHint(), id)
	}
}

func BenchmarkAppendXML(b *testing.B) {
	l := sample.Floor(1)
	buf := l.AppendXML(nil)
	b.SetBytes(int64(len(buf)))
	b.ReportAllocs()
	for b.Loop() {
		buf = l.AppendXML(buf[:0])
	}
}
