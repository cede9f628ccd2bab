package key_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/params/internal/kind"
	"github.com/hwgen/hwgen/params/key"
)

type wave struct {
	Monster string
	Count   int
	Speed   float32
	Elite   bool
	Drops   []int
}

var (
	waveCodec = key.Row(":", wave{Monster: "bat1", Count: 1, Speed: 0.5, Drops: []int{7}},
		key.New("monster", "Monster", "", key.From[string](monsters), func(w *wave) *string { return &w.Monster }),
		key.New("count", "Count", "", key.Int(1, 99), func(w *wave) *int { return &w.Count }),
		key.New("speed", "Speed", "", key.Float(0, 9), func(w *wave) *float32 { return &w.Speed }),
		key.New("elite", "Elite", "", key.Flag(), func(w *wave) *bool { return &w.Elite }),
		key.New("drops", "Drops", "", key.List(",", 3, key.Int(0, 9)), func(w *wave) *[]int { return &w.Drops }))
	wavesCodec = key.List("|", 4, waveCodec)
)

func TestList(t *testing.T) {
	reads(t, key.List(",", 3, key.Int(0, 9)), map[string]string{
		"": "", "1 , ,2,3,": "1,2,3", "1,2,3,4": "!give at most 3", "1,x": "!not a whole number", "1,10": "!out of range",
	})
	assert.Error(t, wavesCodec.Check(new(make([]wave, 5)), catalogs))
}

func TestRows(t *testing.T) {
	reads(t, wavesCodec, map[string]string{
		"EYE":                    "eye:1:0.5:0:7",
		"eye:":                   "eye:1:0.5:0:7",
		"eye::2 | | tick : 3":    "eye:1:2:0:7|tick:3:0.5:0:7",
		"eye:2:1:yes:":           "eye:2:1:1:",
		"eye:2:1:1:4,5:":         "eye:2:1:1:4,5",
		"eye:2:1:1:4:5":          "!write monster:count:speed:elite:drops",
		"eye:many":               `!count: "many" is not a whole number`,
		"eye|eye:100":            "!count: 100 is out of range",
		"eye:1:1:1:1,1,1,1":      "!drops: the list has too many",
		"eye|eye|eye|eye|eye|ey": "!give at most 4",
	})
}

func TestRecordKeepsEarlierFields(t *testing.T) {
	w := wave{Monster: "eye", Count: 5, Drops: []int{1}}
	require.NoError(t, waveCodec.Parse(":6", &w, catalogs))
	assert.Equal(t, wave{Monster: "eye", Count: 6, Drops: []int{1}}, w)
	require.Error(t, waveCodec.Parse("tick:x", &w, catalogs))
	assert.Equal(t, "eye", w.Monster, "a refused text changes nothing")
}

func TestSyntaxDescribesTheParts(t *testing.T) {
	row := wavesCodec.Syntax.Item
	assert.Equal(t, "bat1:1:0.5:0:7", row.Blank)
	assert.Equal(t, monsters, row.Fields[0].Syntax.Catalog)
	assert.Equal(t, key.Syntax{Kind: kind.Int, Max: 9}, *row.Fields[4].Syntax.Item)
}

func FuzzComposed(f *testing.F) {
	for _, text := range []string{"", "eye", "lich#2:3:0,5:on:1,2|tick::::", "eye:1:-0:0:|", "::::::", "eye:1e9"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		earlier := func() []wave { return []wave{{Monster: "wisp", Count: 2, Drops: []int{3}}} }
		shared := earlier()
		waves := shared
		err := wavesCodec.Parse(text, &waves, catalogs)
		require.Equal(t, earlier(), shared, "parsing wrote to the earlier value's memory")
		if err != nil {
			require.ErrorAs(t, err, new(key.Problem))
			require.Equal(t, earlier(), waves)
			return
		}
		if err := wavesCodec.Check(&waves, catalogs); err != nil {
			require.ErrorAs(t, err, new(key.Problem))
		}
		reread := earlier()
		require.NoError(t, wavesCodec.Parse(wavesCodec.Format(waves), &reread, catalogs))
		require.Equal(t, waves, reread)
	})
}
