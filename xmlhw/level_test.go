package xmlhw

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestResetKeepsNoMoreThanALevelHeld(t *testing.T) {
	l := NewLevel()
	for range 100 {
		l.Blocks = append(l.Blocks, Block{Layers: make([]Layer, 1)})
		l.Reset()
	}
	require.Len(t, l.spareLayers, 1)
}
