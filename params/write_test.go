package params_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/internal/paramstest"
	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/params"
)

func TestWritingThenReadingChangesNothing(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		p := paramstest.Furnished().Draw(t, "p")
		p.Path = rapid.SampledFrom([]string{`C:\Games #1`, `"quoted"`, `'`, `"`, `""`, `'a`}).Draw(t, "path")
		for _, text := range []string{p.Text(), p.CommentedText()} {
			r := params.NewReader(paramstest.Furnished().Draw(t, "base"))
			r.Text("", strings.NewReader(text))
			again, _, err := r.Resolve()
			require.NoError(t, err)
			require.Equal(t, p, again)
		}
	})
}

func TestDiffTurnsOneSettingsIntoAnother(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		from, to := paramstest.Furnished().Draw(t, "from"), paramstest.Furnished().Draw(t, "to")
		require.Empty(t, params.Diff(&from, &from))
		want := map[string]string{}
		for _, l := range to.Lines() {
			want[l.Key] = l.Value
		}
		// The level counts come first, because new floors inherit from old ones.
		from.SetFloors(len(to.Floors))
		r := params.NewReader(from)
		for _, c := range params.Diff(&from, &to) {
			if _, exists := want[c.Key]; exists || strings.HasPrefix(c.Key, "player.") {
				r.Set(c.Key + "=" + c.To)
			}
		}
		r.Set("levelOrder=" + want["levelOrder"])
		got, _, err := r.Resolve()
		require.NoError(t, err)
		require.Empty(t, params.Diff(&got, &to))
		require.Equal(t, to.Floors, got.Floors)
		require.Equal(t, to.Player, got.Player)
	})
}

func TestTextStatesWhatTheRemakeWouldInherit(t *testing.T) {
	p := clean(t, complete)
	p.SetFloors(8)
	lines := strings.Split(p.Text(), "\n")
	assert.Subset(t, lines, []string{
		"levelOrder=1,2,3,4,5,6,7,8", "lockFloors=", "lobbies=0", "boss=0",
		"trap7=", "timer7=0|180|1|1000|1", "music0=default", "player.shared.remove.life=0",
	})
	assert.NotContains(t, lines, "trap6=")
	assert.Equal(t, "", value(p, "trap6"), "Lines has what Text leaves out")
}

func TestAValueNeverBecomesALine(t *testing.T) {
	p := params.Default()
	p.Name = "a\nlives=9"
	assert.Zero(t, clean(t, p.Text()).Lives)
}

func TestCommentedTextExplainsEveryKey(t *testing.T) {
	p := params.Default()
	text := p.CommentedText()
	for _, k := range params.Keys() {
		if k.Scope != params.PlayerScope {
			assert.True(t, strings.Contains(text, "\n"+k.At(0)+"=") || strings.Contains(text, "\n#"+k.At(0)+"="), k.Name)
			assert.NotEmpty(t, k.Help, k.Name)
		}
	}
}
