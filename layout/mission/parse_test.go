package mission_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/locks"
	"github.com/hwgen/hwgen/layout/mission"
)

func crypt(tb testing.TB) string {
	text, err := os.ReadFile("testdata/crypt.txt")
	require.NoError(tb, err)
	return string(text)
}

func parse(t *testing.T, text string) *mission.Graph {
	g, err := mission.Parse(strings.NewReader(text))
	require.NoError(t, err)
	return g
}

func TestParseReadsRoomsAndLocks(t *testing.T) {
	g := parse(t, crypt(t))
	assert.Equal(t, []int{0, 9}, []int{g.Start, g.Goal})
	assert.Equal(t, mission.Room{Name: "great hall", Tags: []layout.Tag{layout.Hub, "pillared"}}, g.Rooms[1])
	assert.Equal(t, []mission.Link{
		{From: 0, To: 1}, {From: 1, To: 2}, {From: 2, To: 3},
		{From: 3, To: 4, Lock: locks.Lock{Kind: locks.Guard, Openers: []int{2}}},
		{From: 1, To: 4, Lock: locks.Lock{Kind: locks.Switch, Openers: []int{4}}},
		{From: 1, To: 5, Lock: locks.Lock{Kind: locks.Key, Color: "silver", Openers: []int{4}}},
		{From: 5, To: 6},
		{From: 5, To: 7, Lock: locks.Lock{Kind: locks.Sequence, Openers: []int{5, 5, 5, 5}, Optional: true}},
		{From: 3, To: 8, Lock: locks.Lock{Kind: locks.Secret}},
		{From: 5, To: 9},
	}, g.Links)
}

func TestParseTakesFilesAsTheyAreSaved(t *testing.T) {
	text := crypt(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	rooms, links, _ := strings.Cut(text, "\n\n")
	for name, variant := range map[string]string{
		"UTF-16": utf16, "mark": "\ufeff" + text, "CRLF": strings.ReplaceAll(text, "\n", " \r\n"), "CR": strings.ReplaceAll(text, "\n", "\r"),
		"dashes": strings.ReplaceAll(text, " - ", "\u00a0–\t"), "links first": links + rooms, "capitals": rooms + "\n" + strings.ToUpper(links),
	} {
		assert.Equal(t, parse(t, text), parse(t, variant), name)
	}
}

func TestParseNamesTheFault(t *testing.T) {
	const rooms = "a: start\nb: goal\nhall, d, e, f\n"
	const chain = rooms + "a - hall - d - e - f\n"
	for text, want := range map[string]string{
		"":                                "line 1, column 1: the mission needs two ends",
		rooms + "a - hal":                 `line 4, column 5: there is no room "hal"; give it a line of its own, or did you mean "hall"?`,
		rooms + "a -> b":                  `line 4, column 3: "->" does not belong here`,
		rooms + "a -":                     "line 4, column 3: a room's name is missing",
		rooms + "Hall":                    `line 4, column 1: line 3 already has a room called "Hall"`,
		rooms + "é: start":                `line 4, column 4: "a" is the start already`,
		chain + "a - b\na-b":              `line 6, column 1: no link leads to "a-b"`,
		chain + "a - b: door":             "line 5, column 8: this is no lock",
		chain + "a - b: key in d":         `line 5, column 1: the link "a - b" needs a color`,
		chain + "a - b: switch":           "line 5, column 8: say where it is",
		chain + "a - b - d: secret":       "line 5, column 12: it is unclear which",
		chain + "a - b - a":               `the link "b - a" is given twice`,
		chain + "b - b":                   "joins a room to itself",
		chain + "a - b: runes in d, e":    "3 or 4 runes in one room",
		chain + "a - b: secret":           `cannot reach "b"; the way is barred at "a - b", and secrets`,
		rooms + "a - b - hall - d\ne - f": `can never reach "e", "f"`,
		strings.Repeat("# long\n", 1<<16): "reading a mission: too large: the file is over 256 KiB",
		rooms + "a - hall - d - e - a - b - hall - e - b - d - a\na - f":       `the ways between "a", "b", "hall", "d", "e" must cross`,
		rooms + "a - hall - d - e\na - f: gold key in b\na - b: gold key in d": `a player who first opens "a - f" cannot reach "b"`,
	} {
		_, err := mission.Parse(strings.NewReader(text))
		assert.ErrorContains(t, err, want, "%.200s", text)
	}
}

func TestOwnMissionsReadBackFromText(t *testing.T) {
	for seed := range 50 {
		_, g := plan(t, mission.DefaultConfig(), seed)
		again := parse(t, g.String())
		again.Patterns = g.Patterns
		require.Equal(t, g, again)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(crypt(f))
	f.Add("a: start\nb: goal\nc\na - b: teleport\nb - c: optional switches in a, b")
	f.Fuzz(func(t *testing.T, text string) {
		if g, err := mission.Parse(strings.NewReader(text)); err == nil {
			require.Equal(t, g, parse(t, fmt.Sprint(g)))
		}
	})
}
