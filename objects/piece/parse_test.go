package piece_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/hwgen/hwgen/campaign/stagetest"
	"github.com/hwgen/hwgen/objects/piece"
	"github.com/hwgen/hwgen/params/key"
)

func throne(t testing.TB) string {
	text, err := os.ReadFile("testdata/pieces/my-throne.txt")
	require.NoError(t, err)
	return strings.ReplaceAll(string(text), "\r", "")
}

func parse(text string) ([]*piece.Piece, error) {
	return piece.Parse(key.File{Name: "p.txt", Data: []byte(text)})
}

func TestErrorsSayWhereAndWhat(t *testing.T) {
	for want, changes := range map[string][]string{
		`18:5: "throen" is no thing that a piece can hold; did you mean throne?`: {"= throne", "= throen"},
		"10:7: 'Z' is not in the legend":                                         {"..T..", "..Z.."},
		"10:2: a tab":                                                            {"#..g..T", "#\t.g..T"},
		"9:12: this floor has no wall on its east":                               {"#...........#", "#..........."},
		`2:1: "tag" is no header; did you mean tags?`:                            {"throne\n\n", "throne\ntag: danger\n"},
		"2:8: depth":                                        {"throne\n\n", "throne\ndepth: deep\n"},
		"1:7: \"vault\" cannot be a name":                   {"my-throne", "vault"},
		"3:1: my-throne has no way in":                      {"+", "#"},
		"5:7: a secret wall or seal must be":                {"    ##?##\n##tb", "    ##?.#\n##tb"},
		"5:7: this is too short":                            {"    ##?##\n##tb", "##tb"},
		"10:7: this wall is too thin":                       {"..T..", "..#.."},
		"11:7: this cannot be walked to":                    {"+....:::....+\n+.P.g:::g", "+....:::....+\n+.P.g:P:g"},
		"12:2: something solid, a pit or a trap stands":     {"+.P.g", "+P..g"},
		"5:7: nothing opens this seal":                      {"= secret", "= seal"},
		"11:7: this opens nothing":                          {"= key", "= plate"},
		"10:4: spikes and fire come in squares":             {"= guard", "= spikes"},
		"24:5: key is always there":                         {"= key", "= key 50%"},
		"23:11: \"archer\" cannot follow guard":             {"= guard", "= guard archer"},
		"23:10: nothing follows this ,":                     {"= guard", "= guard,"},
		"20:12: guard belongs on the floor":                 {"= torch", "= torch, guard"},
		"18:5: doodads/throne.xml is not known":             {"= throne", "= doodads/throne.xml"},
		"24:5: items/key_gold.xml would upset":              {"= key", "= items/key_gold.xml"},
		"12:1: this is neither a legend line":               {"#.....k.....#", ""},
		"4:6: this belongs in the main room":                {"#$*$#", "#k*$#"},
		"3:1: my-throne is tagged vault, secret or ambush,": {"throne\n\n", "throne\ntags: vault\n"},
	} {
		_, err := parse(strings.ReplaceAll(throne(t), changes[0], changes[1]))
		assert.ErrorContains(t, err, "p.txt:"+want)
	}
}

func TestAFileAsUsersSaveItGivesTheSameRoom(t *testing.T) {
	text := throne(t)
	room := func(text string) string {
		pieces, err := parse(text)
		require.NoError(t, err, text)
		c, err := stagetest.PieceTrial(t.Context(), pieces[0].Trials()[0], "b", 1)
		require.NoError(t, err)
		return levelText(t, c)
	}
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	want := room(text)
	for _, variant := range []string{
		wide, "\ufeff" + text, "# My room\n// by me\n" + text, strings.TrimSpace(text),
		strings.ReplaceAll(text, "\n", " \r\n"), strings.ReplaceAll(text, " ", "\u00a0"), strings.ReplaceAll(text, " = ", "="),
		strings.ReplaceAll(text, "\n\n", "\n"), strings.ReplaceAll(text, "= guard", "= Guard  # four of them"),
	} {
		assert.True(t, want == room(variant), variant)
	}
}

func TestOnlyTheTurnsThatTheWallsBearAreAllowed(t *testing.T) {
	for headers, want := range map[string]int{"": 2, "mirror: no": 1, "turn: yes": 8, "turn: yes\nmirror: no": 4} {
		pieces, err := parse(headers + "\n#####\n#...#\n#...#\n#+++#")
		require.NoError(t, err)
		assert.Len(t, pieces[0].Trials(), want, headers)
	}
	// On its side, this wall would be 2 high.
	pieces, err := parse("turn: yes\n########\n#......#\n" + strings.Repeat("#..##..#\n", 4) + "#......#\n##+++###")
	require.NoError(t, err)
	assert.Len(t, pieces[0].Trials(), 4)
}

func FuzzParseSaved(f *testing.F) {
	f.Add(mimic)
	f.Fuzz(func(t *testing.T, text string) {
		if pieces, err := piece.Parse(key.File{Name: "p.xml", Data: []byte(text)}); err == nil {
			require.NotEmpty(t, pieces[0].Trials())
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add(throne(f))
	f.Add("turn: yes\n########\n#..@@..#\n#..@@..#\n#......#\n#^^...p#\n#^^....#\n###+++##\n@ = water\n^ = spikes | fire\np = plate, sign \"Hi\" 0 1")
	f.Fuzz(func(t *testing.T, text string) {
		pieces, err := parse(text)
		if err != nil {
			fault, ok := errors.AsType[*piece.ParseError](err)
			require.True(t, ok, err)
			require.True(t, fault.Line > 0 && fault.Column > 0, err)
			return
		}
		for _, p := range pieces {
			require.NotEmpty(t, p.Trials())
		}
	})
}
