package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zlib"
	"golang.org/x/sync/errgroup"

	"github.com/hwgen/hwgen/campaign/export"
	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/campaign/preview"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/archive"
)

type previewCmd struct {
	Path string `arg:"" optional:"" predictor:"file" help:"A campaign or one level's XML file. Without it, the settings and seed make the campaign."`
	seeded
	Out    string    `required:"" placeholder:"DIR" predictor:"dir" help:"The folder in which to write a file for each level."`
	Format mapFormat `default:"png" enum:"png,svg,txt,json,tmx" help:"One of: ${enum}."`
	Sheet  bool      `help:"Write one contact sheet of all levels instead, as png or svg."`
	Art    bool      `help:"Draw with the art of the game on this computer, as png. --assets and --game imply it."`
	artFlags
}

// mapFormat is a way to write a map, and the ending of its file's name.
type mapFormat string

func (f mapFormat) write(c *console, w io.Writer, m *export.Map) error {
	switch f {
	case "txt":
		_, err := io.WriteString(w, preview.Text(m))
		return err
	case "json":
		return m.WriteJSON(w)
	case "tmx":
		return m.WriteTMX(w)
	}
	return f.draw(c, w, preview.Draw(m))
}

func (f mapFormat) draw(c *console, w io.Writer, picture *preview.Picture) error {
	if f == "svg" {
		return picture.WriteSVG(w)
	}
	// This zlib saves an eighth of the command's time, and its files are smaller too.
	return picture.WritePNGWith(c.ctx, w, func(w io.Writer) (io.WriteCloser, error) { return zlib.NewWriterLevel(w, 2) })
}

// album is the levels to draw.
type album struct {
	title  string
	files  fs.FS // the campaign's own
	names  []string
	levels []*xmlhw.Level
	maps   []*export.Map
}

func (a *album) add(file string, level *xmlhw.Level, m *export.Map) {
	// Someone else's level list may name any path, and the same name twice.
	name := strings.TrimSuffix(path.Base(file), path.Ext(file))
	if !filepath.IsLocal(name) || name != filepath.Base(name) || slices.Contains(a.names, name) {
		name = fmt.Sprintf("level-%d", len(a.names)+1)
	}
	a.names, a.levels, a.maps = append(a.names, name), append(a.levels, level), append(a.maps, m)
}

func (cmd *previewCmd) Validate() error {
	cmd.Art = cmd.Art || cmd.named()
	switch {
	case cmd.Path != "" && (cmd.given() || cmd.Seed != nil):
		return errors.New("give a path, or settings and a seed, but not both")
	case cmd.Art && (cmd.Format != "png" || cmd.Sheet):
		return errors.New("the game's art is drawn as one png for each level")
	case cmd.Sheet && cmd.Format != "png" && cmd.Format != "svg":
		return errors.New("a contact sheet is png or svg")
	}
	return nil
}

func (cmd *previewCmd) Run(c *console) (err error) {
	var game fs.FS
	if cmd.Art {
		if game, err = cmd.gameAssets(c); err != nil {
			return err
		}
	}
	var a album
	if cmd.Path == "" {
		err = cmd.generate(c, &a)
	} else {
		err = cmd.read(c, &a, game)
	}
	if err != nil {
		return err
	}
	if cmd.Sheet {
		a.names = []string{"campaign"}
	}
	// All is drawn before anything is written, so a failure leaves no part behind.
	drawn := make([]drawing, len(a.names))
	var work errgroup.Group
	work.SetLimit(runtime.GOMAXPROCS(0))
	for i := range drawn {
		work.Go(func() error { return cmd.render(c, &drawn[i], &a, i, game) })
	}
	if err := errors.Join(work.Wait(), c.ctx.Err()); err != nil {
		return err
	}
	files := make(map[string][]byte, len(drawn))
	for i, name := range a.names {
		if missing := drawn[i].missing; len(missing) > 0 {
			c.warnf("%s: no art for %s, such as %s", name, counted(len(missing), "file"), missing[0])
		}
		files[name+"."+string(cmd.Format)] = drawn[i].Bytes()
	}
	if err := archive.SaveFiles(c.ctx, cmd.Out, files); err != nil {
		return err
	}
	for _, name := range a.names {
		fmt.Fprintln(c.out, filepath.Join(cmd.Out, printable(name)+"."+string(cmd.Format)))
	}
	return nil
}

// A drawing is the content of one file, and the assets that it has no art for.
type drawing struct {
	bytes.Buffer
	missing []xmlhw.Path
}

func (cmd *previewCmd) render(c *console, w *drawing, a *album, i int, game fs.FS) error {
	switch {
	case cmd.Sheet:
		return cmd.Format.draw(c, w, preview.Sheet(a.title, a.maps...))
	case !cmd.Art:
		return cmd.Format.write(c, w, a.maps[i])
	}
	art, err := preview.Art(c.ctx, a.levels[i], a.files, game)
	if err != nil {
		return err
	}
	w.missing = art.Missing
	return art.WritePNG(c.ctx, w)
}

func (cmd *previewCmd) generate(c *console, a *album) error {
	built, _, err := cmd.build(c)
	if err != nil {
		return err
	}
	a.title, a.files = built.Info.Name, built.FS()
	for i, m := range export.FromCampaign(built) {
		a.add(built.Slots[i].File, built.Slots[i].Level, m)
	}
	return nil
}

func (cmd *previewCmd) read(c *console, a *album, game fs.FS) error {
	o, err := open(c, cmd.Path, game)
	if err != nil {
		return err
	}
	report, err := o.playtest(c, playtest.Options{})
	if err != nil {
		return err
	}
	a.title, a.files = o.Info.Name, o.files
	for _, entry := range o.Index.Entries() {
		i := slices.IndexFunc(report.Levels, func(r *playtest.LevelReport) bool { return r.ID == entry.ID })
		if i < 0 {
			c.warnf("not drawn: %v", o.Unread[entry.ID])
			continue
		}
		m, err := export.FromReport(c.ctx, o.Levels[entry.ID], report.Levels[i], o.assets)
		if err != nil {
			return fmt.Errorf("%s: %w", entry.File, err)
		}
		m.Title, m.Subtitle = titleOf(entry), o.Info.Name
		a.add(entry.File, o.Levels[entry.ID], m)
	}
	return nil
}

// titleOf returns a level's name in the level list. A key of the game's string
// table means nothing to a reader, unless it is that of a floor's number.
func titleOf(entry xmlhw.Entry) string {
	// Some generators give that key to every level, with its place in the order.
	// A floor's id, which counts from 0, tells them apart.
	if index, err := strconv.Atoi(string(entry.ID)); err == nil && entry.Name == fmt.Sprint("lvl.floor?floor=", index+1) {
		return fmt.Sprint("Floor ", index+1)
	}
	if entry.Name == "" || strings.HasPrefix(entry.Name, "lvl.") {
		return string(entry.ID)
	}
	return entry.Name
}
