package export_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/campaign/export"
	"github.com/hwgen/hwgen/campaign/internal/thing"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params"
)

// The barriers come from the blueprint, and the things from the drawn level.
func TestBarriersLieWhereTheLevelHasThem(t *testing.T) {
	p, err := params.ReadPreset("adventure")
	require.NoError(t, err)
	c, err := campaign.Build(t.Context(), p, 5)
	require.NoError(t, err)
	drawnAs := map[string]export.Kind{
		"door": thing.Door, "seal": thing.Seal, "secret wall": thing.Secret, "shutter": thing.Shutter,
		"key": thing.Key, "plate": thing.Button, "wall button": thing.Button, "rune": thing.Button, "guardian": thing.Monster,
	}
	for _, m := range export.FromCampaign(c) {
		near := func(kind string, at export.Point, tiles float32) bool {
			within := func(p export.Point) bool { return max(p[0]-at[0], at[0]-p[0], p[1]-at[1], at[1]-p[1]) <= tiles }
			return slices.ContainsFunc(m.Things, func(g export.Group) bool {
				return g.Kind == drawnAs[kind] && (slices.ContainsFunc(g.Points, within) || slices.ContainsFunc(g.Boxes, func(b export.Box) bool { return within(b.Centre()) }))
			})
		}
		assert.Equal(t, m.Kind == objects.Dungeon, m.Ideas != nil, m.Title)
		for _, b := range m.Barriers {
			assert.True(t, near(string(b.Kind), b.At, 5), "%s: %+v", m.Title, b)
			assert.True(t, slices.Contains(m.Passages, export.Passage{b.From, b.To}) || slices.Contains(m.Passages, export.Passage{b.To, b.From}))
			for _, o := range b.Openers {
				assert.True(t, near(string(o.Kind), o.At, 2), "%s: %+v", m.Title, o)
			}
		}
	}
}
