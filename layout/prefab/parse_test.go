package prefab_test

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/hwgen/hwgen/internal/reference"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/prefab"
	"github.com/hwgen/hwgen/rng"
)

func parse(tb testing.TB, text string) *prefab.Set {
	tb.Helper()
	set, err := prefab.Parse(strings.NewReader(text))
	require.NoError(tb, err)
	return set
}

// levelGen returns the sample prefabs of the LevelGen library.
func levelGen(tb testing.TB) *prefab.Set {
	return parse(tb, string(reference.Read(tb, "inputs/blocks/blocks.txt")))
}

func connector(x, y int, facing layout.Direction) prefab.Connector {
	return prefab.Connector{At: layout.Pt(x, y), Facing: facing}
}

func TestParseAgreesWithLevelGen(t *testing.T) {
	type facts struct {
		name                                                     string
		width, height, connectors, markers, variants, unmirrored int
	}
	prefabs := levelGen(t).Prefabs()
	var got []facts
	for _, p := range prefabs {
		got = append(got, facts{p.Name, p.Size.X, p.Size.Y, len(p.Connectors), len(p.Markers), len(p.Variants(true)), len(p.Variants(false))})
	}
	assert.Equal(t, []facts{
		{"L-shape", 9, 10, 3, 4, 8, 4},
		{"Straight connector", 5, 3, 2, 0, 2, 2},
		{"T-connector", 5, 4, 3, 0, 4, 4},
		{"Plus connector", 5, 5, 4, 0, 1, 1},
		{"Square", 9, 9, 4, 5, 1, 1},
		{"Long boi", 5, 9, 8, 3, 2, 2},
		{"Big plus", 9, 9, 4, 1, 1, 1},
		{"T-shape", 13, 10, 4, 5, 4, 4},
		{"Wide hall", 11, 3, 2, 0, 2, 2},
		{"Tall hall", 7, 10, 2, 0, 2, 2},
		{"Cross hall", 9, 7, 4, 0, 2, 2},
	}, got)
	assert.Equal(t, []prefab.Connector{connector(2, 0, layout.North), connector(8, 7, layout.East), connector(2, 9, layout.South)}, prefabs[0].Connectors)
}

func TestVariantsMirrorAndThenTurn(t *testing.T) {
	variants := parse(t, "> a\n#*###\n#..A#\n#####").Prefabs()[0].Variants(true)
	require.Len(t, variants, 8)
	for i, want := range map[int]struct {
		door   prefab.Connector
		marker layout.Point
	}{
		1: {connector(2, 1, layout.East), layout.Pt(1, 3)},
		4: {connector(3, 0, layout.North), layout.Pt(1, 1)},
		5: {connector(2, 3, layout.East), layout.Pt(1, 1)},
	} {
		assert.Equal(t, i >= 4, variants[i].Mirrored)
		assert.Equal(t, i%4, variants[i].Turns)
		assert.Equal(t, []prefab.Connector{want.door}, variants[i].Connectors)
		assert.Equal(t, []layout.Marker{{At: want.marker, Tag: "A"}}, variants[i].Markers)
	}
}

func TestParseGrammar(t *testing.T) {
	prefabs := parse(t, "\t/ legend\n> dropped\n\n  > Dropped / too \n #*#  \n/ between rows\n##.#\n*..\n> yard\n#####\n#.* #\n#####").Prefabs()
	require.Len(t, prefabs, 2)
	assert.Equal(t, "Dropped / too", prefabs[0].Name)
	assert.Equal(t, layout.Pt(6, 3), prefabs[0].Size, "trailing spaces count")
	assert.Equal(t, []prefab.Connector{connector(2, 0, layout.North), connector(0, 2, layout.West)}, prefabs[0].Connectors)
	assert.Equal(t, []prefab.Connector{connector(2, 1, layout.East)}, prefabs[1].Connectors, "an enclosed space is outside")
}

func TestParseReadsFilesAsEditorsSaveThem(t *testing.T) {
	const clean = "> Crypte é\n#*#\n#?#\n###\n\n> Hall\n###\n*.*\n###\n"
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	require.NoError(t, err)
	for _, text := range []string{crlf, "\uFEFF" + clean, utf16, strings.ReplaceAll(clean, "\n", "\r"), strings.TrimSpace(clean)} {
		assert.Equal(t, parse(t, clean).Prefabs(), parse(t, text).Prefabs(), "%q", text)
	}
}

func TestParseErrors(t *testing.T) {
	var many strings.Builder
	for i := range 257 {
		fmt.Fprintf(&many, "> %d\n.\n", i)
	}
	for text, want := range map[string]string{
		"":                                "line 1, column 1: there is no prefab",
		"> only a name\n":                 "line 1, column 1: there is no prefab",
		"/\n  >  \n###":                   "line 2, column 3: the header has no name",
		" ###":                            "line 1, column 2: the line is in no prefab",
		"> a\n\n###":                      "line 3, column 1: the line is in no prefab",
		"> a\n#.q":                        "line 2, column 3: 'q' is not a tile",
		"> a\n#Q":                         "line 2, column 2: 'Q' is not a tile",
		"> a\n\t#.#":                      `line 2, column 1: '\t' is not a tile`,
		"> a\n#.# / note":                 "line 2, column 5: '/' is not a tile",
		"> a\r\n#█":                       "line 2, column 2: '█' is not a tile",
		"> a\n.\n> A\n.":                  `line 3, column 1: an earlier prefab is also named "A"`,
		"> a\n..\n/\n.*":                  "line 4, column 2: it is unclear which way",
		"> a\n*#\n#.":                     "line 2, column 1: it is unclear which way",
		"> a\n.#?":                        "line 2, column 3: this floor is cut off",
		"> a\n#*#\n###\n#.#":              "line 2, column 2: the connector leads to no floor",
		"> a\n#.*.#\n#####":               "line 2, column 4: this floor is cut off",
		many.String():                     "line 513, column 1: there are over 256 prefabs",
		"> a\n" + strings.Repeat("#", 65): "line 2, column 65: the prefab is over 64 cells",
		"> a" + strings.Repeat("\n#", 65): "line 66, column 1: the prefab is over 64 cells",
		"> a\n#" + strings.Repeat("*", 33) + "#\n" + strings.Repeat(".", 35): "line 2, column 34: the prefab has over 32 connectors",
	} {
		_, err := prefab.Parse(strings.NewReader(text))
		assert.ErrorAs(t, err, new(*layout.ParseError), want)
		assert.ErrorContains(t, err, want)
	}

	_, err := prefab.Parse(bytes.NewReader(make([]byte, 1<<20+1)))
	assert.ErrorContains(t, err, "the file is over")
	_, err = prefab.Parse(iotest.ErrReader(io.ErrClosedPipe))
	assert.ErrorIs(t, err, io.ErrClosedPipe)
}

// Whatever parses must give a sound level or an error.
func FuzzParse(f *testing.F) {
	stock, err := os.ReadFile("blocks.txt")
	require.NoError(f, err)
	f.Add(string(stock))
	f.Add(unwalled)
	f.Add(wideDoors)
	f.Fuzz(func(t *testing.T, text string) {
		set, err := prefab.Parse(strings.NewReader(text))
		if err != nil {
			return
		}
		c := prefab.FloorConfig()
		c.Set, c.RoomCount = set, 5
		if level, err := (prefab.Planner{Config: c}).Generate(t.Context(), rng.New(1)); err == nil {
			requireSound(t, c, level)
		}
	})
}
