package objects

import (
	"context"
	"strings"

	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/rows"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// Track is a [Decorator] that plays one of the catalog "tracks" from the start of
// a level. The zero Track, written "default", leaves the music to the game.
type Track string

const defaultTrack Track = "default"

var namedTrack = key.OneOf[Track](catalog.Tracks()...)

// Decorate implements [Decorator]. It draws nothing from r.
func (t Track) Decorate(_ context.Context, f *Floor, _ *rng.Rand) error { return t.Play(f) }

// Play starts the track as f loads. It fails if the track is unknown.
func (t Track) Play(f *Floor) error {
	if t == "" || t == defaultTrack {
		return nil
	}
	if err := rows.Check(namedTrack, t).Err(); err != nil {
		return err
	}
	bank := "sound/music.xml:"
	if strings.HasPrefix(string(t), "desert_") {
		bank = "sound/music_desert.xml:"
	}
	loaded := f.OnLoad(f.Start)
	loaded.Then(f.Level.AddNode(f.Start, &script.PlayMusic{Sound: script.Cue(bank + string(t)), Loop: true}))
	return nil
}
