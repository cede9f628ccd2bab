//go:build unix

package install

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/internal/reference"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/archive"
)

func TestInstallListRemove(t *testing.T) {
	for _, c := range []struct {
		behaviour     string
		opts          Options
		route         Packer
		note          string
		noWine, noExe bool
	}{
		{route: gamePacker, note: "Packed with the game's LevelPacker."},
		{route: gamePacker, opts: Options{Packer: gamePacker, KeepFiles: true}},
		{route: gamePacker, behaviour: "omits the count"},
		{route: gamePacker, behaviour: "differs", note: "1 of 3 files, first in tweak/shared.xml"},
		{route: nativePacker, behaviour: "fails", opts: Options{Packer: nativePacker, KeepFiles: true}, note: "not yet confirmed in the game"},
		{route: nativePacker, noWine: true, note: "because neither wine nor Mono is installed"},
		{route: nativePacker, noExe: true, note: "because the game has no editor/LevelPacker.exe"},
	} {
		g := gameWithPacker(t, c.behaviour)
		if c.noWine {
			t.Setenv("PATH", t.TempDir())
		}
		if c.noExe {
			require.NoError(t, os.Remove(g.packerPath()))
		}
		before := snapshot(t, g.Dir)
		for _, title := range []string{"First", "Second"} {
			c.opts.Replace = true
			result, err := g.Install(t.Context(), "dungeon-1", titled(title), c.opts)
			require.NoError(t, err)
			assert.Equal(t, c.route, result.Packer)
			assert.Contains(t, strings.Join(result.Notes, " "), c.note)
			assert.Equal(t, c.opts.KeepFiles, exists(g.path("editor", "dungeon-1")))
			assert.Equal(t, c.opts.KeepFiles, result.Folder != "")

			fsys, err := archive.Open(t.Context(), result.Path)
			require.NoError(t, err)
			_, err = xmlhw.ReadCampaign(t.Context(), fsys)
			require.NoError(t, err)
			list, err := g.List()
			require.NoError(t, err)
			assert.Equal(t, []Installed{{"dungeon-1", title, g.path("levels", "dungeon-1.hwm")}}, list)
		}
		require.NoError(t, g.Remove("dungeon-1"))
		assert.Equal(t, before, snapshot(t, g.Dir))
	}
}

func TestAnotherCampaignGoesBeside(t *testing.T) {
	for _, packer := range []Packer{nativePacker, gamePacker} {
		g := gameWithPacker(t, "works")
		install := func(name, title, content string, opts Options) string {
			files := titled(title)
			files["art.png"] = &fstest.MapFile{Data: []byte(content)}
			opts.Packer = packer
			result, err := g.Install(t.Context(), name, files, opts)
			if err != nil {
				assert.ErrorIs(t, err, fs.ErrExist)
				return "taken"
			}
			info, err := archive.ReadInfo(g.packPath(result.Name))
			require.NoError(t, err)
			assert.Equal(t, result.Title, info.Name)
			return strings.TrimSpace(result.Name + " " + result.Title + " " + result.Replaced)
		}
		assert.Equal(t, "d Tomb", install("d", "Tomb", "a", Options{}))
		first := snapshot(t, g.Dir)["levels/d.hwm"]
		for range 2 {
			assert.Equal(t, "d-2 Cave", install("d", "Cave", "a", Options{}))
			assert.Equal(t, "d-3 Tomb (2)", install("d", "Tomb", "b", Options{}))
			assert.Equal(t, "d Tomb", install("d", "Tomb", "a", Options{KeepName: true}))
			assert.Equal(t, "e Castle (2)", install("e", "Castle", "a", Options{}), "the stock pack has that title")
		}
		assert.Equal(t, "taken", install("d", "Tomb", "c", Options{KeepName: true}))
		assert.Equal(t, first, snapshot(t, g.Dir)["levels/d.hwm"])
		assert.Equal(t, "d-2 Cave Cave", install("d", "Cave", "c", Options{Replace: true}))
		assert.Equal(t, first, snapshot(t, g.Dir)["levels/d.hwm"], "a changed Cave replaces Cave, and not Tomb")
		assert.Equal(t, "d Pit Tomb", install("d", "Pit", "c", Options{Replace: true}))
		list, err := g.List()
		require.NoError(t, err)
		assert.Len(t, list, 4)
	}
}

func TestInstallsAtOnceAllStay(t *testing.T) {
	g := standInGame(t, t.TempDir())
	var installs sync.WaitGroup
	for i := range 8 {
		installs.Go(func() {
			_, err := g.Install(t.Context(), "d", titled(fmt.Sprint(i)), Options{})
			assert.NoError(t, err)
		})
	}
	installs.Wait()
	list, err := g.List()
	require.NoError(t, err)
	assert.Len(t, list, 8)
}

func TestLevelPackerRunsUnderMono(t *testing.T) {
	for _, provide := range []func(wine, mono string) error{os.Symlink, os.Rename} {
		g := gameWithPacker(t, "needs mono")
		bin := os.Getenv("PATH")
		require.NoError(t, provide(filepath.Join(bin, "wine"), filepath.Join(bin, "mono")))
		result, err := g.Install(t.Context(), "d", titled("New"), Options{})
		require.NoError(t, err)
		assert.Equal(t, gamePacker, result.Packer)
	}
}

func TestAFailingPackerLeavesTheOldPack(t *testing.T) {
	for behaviour, says := range map[string]string{
		"fails":             "exit status 3; it printed:\nScanning and reading files...\nSystem.FormatException",
		"hangs":             "stopped after 300ms",
		"writes nothing":    "did not write",
		"stops short":       "cut short",
		"omits a level":     "has no levels/0.xml.bin",
		"has absolute keys": "Z:/home/levels.xml",
	} {
		g := gameWithPacker(t, behaviour)
		_, err := g.Install(t.Context(), "d", titled("Old"), Options{Packer: nativePacker})
		require.NoError(t, err)
		before := snapshot(t, g.path("levels"))
		// A stale pack must not pass for the packer's result.
		put(t, g.path("editor", "d.hwm"), before["d.hwm"])
		opts := Options{Replace: true}
		if behaviour == "hangs" {
			opts.Timeout = 300 * time.Millisecond
		}

		_, err = g.Install(t.Context(), "d", titled("New"), opts)
		assert.ErrorAs(t, err, new(*PackerError))
		assert.ErrorContains(t, err, says)
		assert.ErrorContains(t, err, "left in "+g.path("editor", "d"))
		assert.Equal(t, before, snapshot(t, g.path("levels")))
		assert.NoFileExists(t, g.path("editor", "d.hwm"))

		put(t, g.packerPath(), "works")
		_, err = g.Install(t.Context(), "d", titled("New"), Options{Replace: true})
		assert.NoError(t, err, "what a failure leaves does not block the next try")
	}
}

func TestAnInterruptedInstallLeavesNoPack(t *testing.T) {
	g := gameWithPacker(t, "hangs")
	before := snapshot(t, g.path("levels"))
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		for ctx.Err() == nil && !exists(g.path("editor", "d.hwm")) {
			time.Sleep(time.Millisecond)
		}
		cancel()
	}()
	for _, packer := range []Packer{gamePacker, nativePacker} {
		_, err := g.Install(ctx, "d", titled("New"), Options{Packer: packer})
		assert.ErrorIs(t, err, context.Canceled)
	}
	assert.Equal(t, before, snapshot(t, g.path("levels")))
	assert.NoFileExists(t, g.path("editor", "d.hwm"))
}

func TestAKilledInstallDoesNotBlockTheNext(t *testing.T) {
	g := gameWithPacker(t, "works")
	before := snapshot(t, g.path("editor"))
	killed := func() {
		require.NoError(t, archive.Save(t.Context(), g.path("editor", "d"), archive.Folder, disposable{titled("Old")}))
		put(t, g.path("editor", "d.hwm"), "half a pack")
		require.NoError(t, os.Rename(g.checksumsPaths("d")))
	}
	killed()
	_, err := g.Install(t.Context(), "another", titled("New"), Options{})
	require.NoError(t, err)
	assert.Equal(t, before, snapshot(t, g.path("editor")))

	killed()
	put(t, g.path("editor", "d", "info.xml"), "edited since")
	_, err = g.Install(t.Context(), "d", titled("New"), Options{})
	assert.Equal(t, &archive.ForeignError{Path: g.path("editor", "d"), File: "info.xml"}, err)
}

func TestOthersFilesAreNeverTouched(t *testing.T) {
	for _, file := range []string{"levels/d.hwm", "editor/d.hwm", "editor/d/info.xml"} {
		g := gameWithPacker(t, "works")
		put(t, g.path(file), "mine")
		_, err := g.Install(t.Context(), "d", titled("New"), Options{})
		assert.ErrorAs(t, err, new(*archive.ForeignError), file)
		assert.Error(t, g.Remove("d"))
		assert.Equal(t, "mine", snapshot(t, g.Dir)[file])
	}

	g := gameWithPacker(t, "works")
	before := snapshot(t, g.Dir)
	for _, name := range []string{"", ".", "Campaign", "campaign", "campaign2", "survival", "example", "../d", "a b", "-d", "é", strings.Repeat("d", 65)} {
		_, err := g.Install(t.Context(), name, titled("New"), Options{})
		assert.ErrorContains(t, err, "cannot name a campaign")
		assert.Error(t, g.Remove(name))
	}
	assert.ErrorIs(t, g.Remove("absent"), fs.ErrNotExist)
	assert.Equal(t, before, snapshot(t, g.Dir))

	_, err := g.Install(t.Context(), "d", titled("New"), Options{KeepFiles: true})
	require.NoError(t, err)
	put(t, g.path("editor", "d", "levels", "0.xml"), "edited")
	require.NoError(t, g.Remove("d"))
	assert.Equal(t, "edited", snapshot(t, g.Dir)["editor/d/levels/0.xml"])
}

func TestLevelPackerWithoutWine(t *testing.T) {
	g := gameWithPacker(t, "works")
	t.Setenv("PATH", t.TempDir())
	_, err := g.Install(t.Context(), "d", titled("New"), Options{Packer: gamePacker})
	assert.ErrorIs(t, err, ErrNoPacker)
	assert.ErrorContains(t, err, "neither wine nor Mono")
}

func TestAReadOnlyFolder(t *testing.T) {
	if os.Geteuid() == 0 {
		// Root may write anywhere, so be an ordinary user for a while.
		if err := syscall.Seteuid(65534); err != nil {
			t.Skip(err)
		}
		t.Cleanup(func() { require.NoError(t, syscall.Seteuid(0)) })
	}
	for folder, keep := range map[string]bool{"levels": false, "editor": true} {
		g := standInGame(t, t.TempDir())
		before := snapshot(t, g.Dir)
		require.NoError(t, os.Chmod(g.path(folder), 0o555))
		_, err := g.Install(t.Context(), "d", titled("New"), Options{KeepFiles: keep})
		require.NoError(t, os.Chmod(g.path(folder), 0o755))
		assert.ErrorIs(t, err, fs.ErrPermission)
		assert.ErrorContains(t, err, "cannot write in "+g.path(folder))
		assert.Equal(t, before, snapshot(t, g.Dir))
	}
}

func TestNativePackingChecksTheStockPack(t *testing.T) {
	g := standInGame(t, t.TempDir())
	put(t, g.packPath("campaign"), "HWRP\x65\x00\x00\x00")
	_, err := g.Install(t.Context(), "d", titled("New"), Options{})
	assert.ErrorIs(t, err, ErrFormatDiffers)
	assert.NoFileExists(t, g.packPath("d"))

	require.NoError(t, os.Remove(g.packPath("campaign")))
	result, err := g.Install(t.Context(), "d", titled("New"), Options{})
	require.NoError(t, err)
	assert.Contains(t, result.Notes[1], "no stock pack")

	put(t, g.packPath("campaign"), string(reference.Read(t, "inputs/hwm/tricks_and_traps.hwm")))
	result, err = g.Install(t.Context(), "d", titled("New"), Options{})
	require.NoError(t, err)
	assert.Contains(t, result.Notes[1], "matches the game's own campaign.hwm")
}

func TestAssets(t *testing.T) {
	g := standInGame(t, t.TempDir())
	for _, want := range []string{"<item/>", "unpacked"} {
		assets, err := g.Assets()
		require.NoError(t, err)
		data, err := fs.ReadFile(assets, "items/a.xml")
		require.NoError(t, err)
		assert.Equal(t, want, string(data))
		put(t, g.path("editor", "assetsExtract", "items", "a.xml"), "unpacked")
	}
}
