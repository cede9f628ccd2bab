package playtest_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

func TestFilesThatDoNotExistAreErrors(t *testing.T) {
	const rug = `<doodad><sprite scale="16"><texture>doodads/mine/rug.png</texture><frame>0 0 8 8</frame></sprite></doodad>`
	level := draw(`
		#######
		#@...>#
		#######`).Level
	level.AddActor("actors/nobody.xml", xmlhw.At(3, 1).Plus(0.5, 0.5))
	level.AddDoodad("doodads/mine/rug.xml", xmlhw.At(2, 1))
	missing := func(folder fstest.MapFS) (culprits []xmlhw.Path) {
		table, err := assets.Stock().Installed(t.Context(), fstest.MapFS{}, level)
		require.NoError(t, err)
		table, err = table.WithFiles(t.Context(), folder, level)
		require.NoError(t, err)
		report, err := playtest.Level(t.Context(), level, playtest.Options{Assets: table})
		require.NoError(t, err)
		for _, f := range report.Findings.Errors() {
			require.Equal(t, playtest.Code("missing-file"), f.Code)
			culprits = append(culprits, f.Asset)
		}
		return culprits
	}
	folder := fstest.MapFS{"doodads/mine/rug.xml": {Data: []byte(rug)}}
	assert.ElementsMatch(t, []xmlhw.Path{"actors/nobody.xml", "doodads/mine/rug.xml"}, missing(folder))

	folder["doodads/mine/rug.png"], folder["actors/nobody.xml"] = &fstest.MapFile{}, &fstest.MapFile{Data: []byte(`<actor collision="4"/>`)}
	assert.Empty(t, missing(folder))
}
