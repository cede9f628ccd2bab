package archive_test

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/internal/reference"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/archive"
	"github.com/hwgen/hwgen/xmlhw/internal/sample"
)

var formats = []archive.Format{archive.Folder, archive.Zip, archive.HWM}

func small() sample.Campaign { return sample.NewCampaign(xmlhw.NewLevel(), xmlhw.NewLevel()) }

// save returns the path of a campaign that is alone in its parent folder.
func save(tb testing.TB, format archive.Format, fsys fs.FS) string {
	dest := filepath.Join(tb.TempDir(), "out é", "dungeon")
	require.NoError(tb, archive.Save(tb.Context(), dest, format, fsys))
	return dest
}

// around returns all files in the folder that holds path.
func around(t *testing.T, path string) map[string]string {
	entries, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	require.Len(t, entries, 1, "no scratch folder is left")
	return sample.Contents(t, os.DirFS(filepath.Dir(path)))
}

func put(t *testing.T, path string, data []byte) string {
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o777))
	require.NoError(t, os.WriteFile(path, data, 0o666))
	return path
}

func TestSaveThenOpen(t *testing.T) {
	c := sample.NewCampaign(sample.Floor(1))
	c.Set("art/é.png", "art")
	want, err := xmlhw.ReadCampaign(t.Context(), c)
	require.NoError(t, err)
	for _, format := range formats {
		dest := save(t, format, c)
		fsys, err := archive.Open(t.Context(), dest)
		require.NoError(t, err)
		got, err := xmlhw.ReadCampaign(t.Context(), fsys)
		require.NoError(t, err)
		assert.Equal(t, want, got, format)
		assert.Equal(t, "art", sample.Contents(t, fsys)["art/é.png"])
		assert.True(t, assert.ObjectsAreEqual(around(t, dest), around(t, save(t, format, fsys))), "%s is reproducible", format)
	}
}

func TestAFolderPacksAsMemoryDoes(t *testing.T) {
	folder, err := archive.Open(t.Context(), save(t, archive.Folder, small()))
	require.NoError(t, err)
	for _, format := range formats {
		assert.Equal(t, around(t, save(t, format, small())), around(t, save(t, format, folder)))
	}
}

func TestReplacesItsOwnWork(t *testing.T) {
	shorter := sample.NewCampaign(xmlhw.NewLevel())
	for _, before := range formats {
		for _, after := range formats {
			dest := save(t, before, small())
			err := archive.Save(t.Context(), dest, after, shorter)
			if (before == archive.Folder) != (after == archive.Folder) {
				assert.ErrorContains(t, err, "; name the ", "a folder and a file never replace each other")
				assert.Equal(t, around(t, save(t, before, small())), around(t, dest))
				continue
			}
			require.NoError(t, err)
			assert.Equal(t, around(t, save(t, after, shorter)), around(t, dest))
		}
	}
	dest := save(t, archive.Folder, small())
	for _, litter := range []string{".DS_Store", "._1.xml", "Icon\uf00d"} {
		put(t, filepath.Join(dest, "levels", litter), nil)
	}
	require.NoError(t, os.Remove(filepath.Join(dest, "levels", "0.xml")))
	assert.NoError(t, archive.Save(t.Context(), dest+string(filepath.Separator), archive.Folder, shorter))
	assert.NoError(t, archive.Save(t.Context(), t.TempDir(), archive.Folder, shorter), "an empty folder")
}

func TestLeavesAllElseAlone(t *testing.T) {
	refused := func(dest, file string) {
		t.Helper()
		before := around(t, dest)
		for _, format := range formats {
			assert.Equal(t, &archive.ForeignError{Path: dest, File: file}, archive.Save(t.Context(), dest, format, small()))
		}
		assert.Equal(t, before, around(t, dest))
	}
	for _, file := range []string{"notes/mine.txt", ".env", "levels/0.xml"} {
		dest := save(t, archive.Folder, small())
		put(t, filepath.Join(dest, file), []byte("mine"))
		refused(dest, file)
	}
	for _, format := range []archive.Format{archive.Zip, archive.HWM} {
		dest := save(t, format, small())
		data, err := os.ReadFile(dest)
		require.NoError(t, err)
		data[40]++
		refused(put(t, dest, data), "")
	}
	refused(put(t, filepath.Join(t.TempDir(), "empty"), nil), "")
	handmade := filepath.Join(t.TempDir(), "handmade")
	require.NoError(t, os.CopyFS(handmade, small()))
	refused(handmade, "")
}

// failing is a campaign with a file that cannot be opened.
type failing struct{ files fs.FS }

func (f failing) Open(name string) (fs.File, error) {
	if name == "levels/1.xml" {
		return nil, io.ErrClosedPipe
	}
	return f.files.Open(name)
}

func TestAFailedSaveChangesNothing(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, format := range formats {
		dest := save(t, format, sample.NewCampaign(xmlhw.NewLevel()))
		before := around(t, dest)
		assert.ErrorIs(t, archive.Save(t.Context(), dest, format, failing{small()}), io.ErrClosedPipe)
		assert.ErrorIs(t, archive.Save(cancelled, dest, format, small()), context.Canceled)
		assert.ErrorContains(t, archive.Save(t.Context(), dest, "rar", small()), "unknown format")
		assert.Equal(t, before, around(t, dest))
	}
}

func TestSavesNothingTooLargeToOpen(t *testing.T) {
	huge := xmlhw.NewLevel()
	c := sample.NewCampaign(xmlhw.NewLevel(), huge)
	huge.Items = make([]xmlhw.Object, limit.FileSize/150)
	full := make([]byte, limit.FileSize+1)
	for _, format := range formats {
		dest := filepath.Join(t.TempDir(), "dungeon")
		c.MapFS["levels/1.xml"].Data = full
		assert.EqualError(t, archive.Save(t.Context(), dest, format, c), "levels/1.xml: too large: a file may have 64 MiB")

		many := small()
		for i := range 8 {
			many.MapFS[fmt.Sprint("music/", i)] = &fstest.MapFile{Data: full[1:]}
		}
		assert.EqualError(t, archive.Save(t.Context(), dest, format, many), "too large: a campaign may have 512 MiB")
		assert.NoFileExists(t, dest)
	}
}

// zipOf returns a zip of files that hold their own names.
func zipOf(tb testing.TB, names ...string) []byte {
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	for _, name := range names {
		member, err := w.CreateHeader(&zip.FileHeader{Name: name})
		require.NoError(tb, err)
		fmt.Fprint(member, name)
	}
	require.NoError(tb, w.Close())
	return file.Bytes()
}

func open(t *testing.T, data []byte) (fs.FS, error) {
	return archive.Open(t.Context(), put(t, filepath.Join(t.TempDir(), "file"), data))
}

func TestOpensOtherToolsZips(t *testing.T) {
	fsys, err := open(t, zipOf(t, "top/", "top/levels.xml", `top\levels\a.xml`, "__MACOSX/levels.xml", "readme.txt"))
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"levels.xml": "top/levels.xml", "levels/a.xml": `top\levels\a.xml`}, sample.Contents(t, fsys))
}

func TestOpensZipsFromWindowsAndMacOS(t *testing.T) {
	fsys, err := open(t, zipOf(t, "cav\x82/levels.xml", "cav\x82/\x82p\x82e.png", "cav\x82/Icon\r", "cav\x82/tweak/._a.xml"))
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{"levels.xml", "épée.png"}, slices.Collect(maps.Keys(sample.Contents(t, fsys))))
	for _, name := range []string{"mac-icon.zip", "windows-accented-folder.zip"} {
		fsys, err := open(t, reference.Read(t, "inputs/faults/"+name))
		require.NoError(t, err)
		assert.Len(t, sample.Contents(t, fsys), 4, name)
	}
}

func TestAFolderIsListedWithoutWhatIsHidden(t *testing.T) {
	dir := save(t, archive.Folder, small())
	for _, name := range []string{"tweak/._shared.xml", ".env", ".git/config"} {
		put(t, filepath.Join(dir, name), []byte("x"))
	}
	fsys, err := archive.Open(t.Context(), dir)
	require.NoError(t, err)
	assert.Equal(t, sample.Contents(t, small()), sample.Contents(t, fsys))
}

func TestRefusesBadFiles(t *testing.T) {
	announcing := func(count int, size uint64) []byte {
		var file bytes.Buffer
		w := zip.NewWriter(&file)
		for i := range count {
			_, err := w.CreateRaw(&zip.FileHeader{Name: fmt.Sprintf("%0200d", i), UncompressedSize64: size})
			require.NoError(t, err)
		}
		require.NoError(t, w.Close())
		return file.Bytes()
	}
	good := zipOf(t, "levels.xml")
	for says, data := range map[string][]byte{
		"not a campaign folder, zip or hwm": []byte("hello"),
		"damaged or cut short":              good[:len(good)-5],
		"checksum error":                    bytes.Replace(good, []byte("levels.xmllevels"), []byte("levels.xmlLEVELS"), 1),
		`"../x" is not a path`:              zipOf(t, "levels.xml", `..\x`),
		`"/x" is not a path`:                zipOf(t, "levels.xml", "/x"),
		"occurs twice":                      zipOf(t, "levels.xml", "levels.xml"),
		"is not a campaign":                 zipOf(t, "a/levels.xml", "b/levels.xml"),
		"a file may have 64 MiB":            announcing(1, 1<<40),
		"a campaign may have 512 MiB":       announcing(9, limit.FileSize),
		"a campaign may have 10000 files":   announcing(limit.Files+1, 0),
		"the pack is cut short":             []byte("HWRP"),
	} {
		_, err := open(t, data)
		assert.ErrorContains(t, err, says)
	}
}

func BenchmarkSave(b *testing.B) {
	var floors []*xmlhw.Level
	for seed := range int64(11) {
		floors = append(floors, sample.Floor(seed))
	}
	c := sample.NewCampaign(floors...)
	for _, format := range formats {
		b.Run(string(format), func(b *testing.B) {
			for b.Loop() {
				save(b, format, c)
			}
		})
	}
}
