package objects_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/codecs"
	"github.com/hwgen/hwgen/internal/engine"
	"github.com/hwgen/hwgen/internal/floortest"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/xmlhw/script"
)

func TestEveryTrackLoopsFromLoad(t *testing.T) {
	game := floortest.Table[struct {
		Tracks []struct {
			ID  objects.Track
			Cue script.Cue
		}
	}](t, "music.json").Tracks
	require.Len(t, catalog.Tracks(), len(game)+1)
	for _, track := range game {
		f, _ := floortest.Recipe{Planner: floortest.Rooms, Theme: "a"}.Decorate(t, track.ID)
		var played []script.PlayMusic
		for _, run := range floortest.Play(t, f.Level, engine.DepthFirst).Log() {
			if music, ok := run.Node.Action.(*script.PlayMusic); ok {
				played = append(played, *music)
			}
		}
		assert.Equal(t, []script.PlayMusic{{Sound: track.Cue, Loop: true}}, played)
	}
}

func TestDefaultTrackLeavesNoTrace(t *testing.T) {
	floortest.RequireNoTrace(t, objects.Track(""))
	floortest.RequireNoTrace(t, objects.Track("default"))

	track := objects.Track("act1")
	require.NoError(t, codecs.Track().Parse("Default", &track, nil))
	assert.Empty(t, track)
	assert.Equal(t, "default", codecs.Track().Format(track))
}

func TestUnknownTrackIsRefused(t *testing.T) {
	assert.ErrorContains(t, objects.Track("act5").Play(nil), "did you mean act1?")
}

func FuzzTrackCodec(f *testing.F) {
	f.Add("ACT1")
	f.Fuzz(func(t *testing.T, text string) { floortest.RequireRoundTrip(t, codecs.Track(), text, nil) })
}
