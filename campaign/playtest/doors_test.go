package playtest_test

import (
	"bytes"
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/internal/property"
)

// maze is a picture whose rooms are single tiles, each with at most one thing.
type maze [][]byte

func drawMaze(t *rapid.T) maze {
	const width, height = 4, 3
	m := make(maze, 2*height+1)
	for y := range m {
		m[y] = []byte(strings.Repeat("#", 2*width+1))
		for x := 1; x < 2*width && y > 0 && y < 2*height; x++ {
			if choices := [...]string{"#", "..###BBS", "..bbs"}[x%2+y%2]; choices != "#" {
				m[y][x] = rapid.SampledFrom([]byte(choices)).Draw(t, "tile")
			}
		}
	}
	m[3][3], m[1][7] = '@', '>'
	return m
}

// explore tries every order of opening doors, on the tiles alone. It reports
// whether some order wins and whether some order gets stuck.
func (m maze) explore(seen map[string]bool, spent map[byte]int) (wins, sticks bool) {
	state := m.String()
	if seen[state] {
		return false, false
	}
	seen[state] = true
	var doors []image.Point
	keys, visited := map[byte]int{}, map[image.Point]bool{}
	for queue := []image.Point{{3, 3}}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		switch c := m[p.Y][p.X]; {
		case visited[p] || c == '#':
		case c == '>':
			return true, false
		case c == 'B' || c == 'S':
			doors = append(doors, p)
		default:
			keys[c-'a'+'A']++
			queue = append(queue, p.Add(image.Pt(1, 0)), p.Add(image.Pt(-1, 0)), p.Add(image.Pt(0, 1)), p.Add(image.Pt(0, -1)))
		}
		visited[p] = true
	}
	moved := false
	for _, p := range doors {
		if metal := m[p.Y][p.X]; keys[metal] > spent[metal] {
			m[p.Y][p.X], moved = '.', true
			spent[metal]++
			w, s := m.explore(seen, spent)
			m[p.Y][p.X], wins, sticks = metal, wins || w, sticks || s
			spent[metal]--
		}
	}
	return wins, sticks || !moved
}

func (m maze) String() string { return string(bytes.Join(m, []byte("\n"))) }

func TestDoorOrdersAgreeWithTryingThemAll(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		for range 10 {
			m := drawMaze(t)
			wins, sticks := m.explore(map[string]bool{}, map[byte]int{})
			report, err := playtest.Level(t.Context(), draw(m.String()).Level, playtest.Options{})
			require.NoError(t, err)
			require.Equal(t, wins && !sticks, report.Passed(), "%v\n%v", m, report.Findings)
			require.Equal(t, wins && sticks, report.Findings.Has("stranded"), "%v\n%v", m, report.Findings)
			if !report.Passed() {
				continue
			}
			held := map[string]int{}
			for _, step := range report.Route.Steps {
				metal := strings.Fields(step.Text)[2]
				held[metal] += map[playtest.Deed]int{"take-key": 1, "open-door": -1}[step.Deed]
				require.GreaterOrEqual(t, held[metal], 0, "%v\n%v", m, report.Route.Steps)
			}
			require.Equal(t, "take the exit at 7,1", report.Route.Steps[len(report.Route.Steps)-1].Text, m)
		}
	})
}
