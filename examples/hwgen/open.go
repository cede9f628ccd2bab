package main

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/archive"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// opened is a campaign read from disk, with all that is known of its assets.
type opened struct {
	*xmlhw.Campaign
	files  fs.FS
	assets *assets.Table
	// single is true of one file that stands for a campaign, and prefab if that is a prefab.
	single, prefab bool
}

// open reads the campaign, or the one level or prefab file, at path. game holds
// the install's assets, if known. Levels that cannot be read are left out.
func open(c *console, path string, game fs.FS) (o opened, err error) {
	if strings.EqualFold(filepath.Ext(path), ".xml") {
		err = o.readLevel(path)
	} else {
		err = o.readCampaign(c, path)
	}
	if err != nil {
		return o, err
	}
	return o, o.learnAssets(c, game)
}

func (o *opened) readCampaign(c *console, path string) (err error) {
	if o.files, err = archive.Open(c.ctx, path); err != nil {
		return err
	}
	if o.Campaign, err = xmlhw.ReadCampaign(c.ctx, o.files); o.Campaign == nil {
		return err
	}
	return c.ctx.Err()
}

// readLevel reads one level or prefab file as a campaign of its own.
func (o *opened) readLevel(path string) error {
	data, err := xmlhw.ReadFile(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	if err != nil {
		return err
	}
	level, err := xmlhw.ReadLevel(bytes.NewReader(data))
	if err != nil {
		return &fs.PathError{Op: "read", Path: path, Err: err}
	}
	asset, _ := assets.Parse(xmlhw.Path(path), data) // A level is no asset.
	name := filepath.Base(path)
	entry := xmlhw.Entry{ID: xmlhw.LevelID(strings.TrimSuffix(name, filepath.Ext(name))), File: name}
	o.files, o.single, o.prefab = os.DirFS(campaignFolder(path)), true, asset.Kind == assets.Prefab
	// Its exits to itself name it by the id that its campaign gives it.
	if list, err := o.files.Open(xmlhw.IndexFile); err == nil {
		defer list.Close()
		index, _ := xmlhw.ReadIndex(list) // Without a list, the file's name will do.
		for _, listed := range index.Entries() {
			if filepath.Base(listed.File) == name {
				entry.ID, entry.Name = listed.ID, listed.Name
			}
		}
	}
	o.Campaign = &xmlhw.Campaign{
		Index:  xmlhw.Index{Acts: []xmlhw.Act{{Levels: []xmlhw.Entry{entry}}}},
		Levels: map[xmlhw.LevelID]*xmlhw.Level{entry.ID: level},
	}
	return nil
}

// campaignFolder returns the nearest folder above a file that has a level list,
// or else the parent of the file's own.
func campaignFolder(path string) string {
	const deepest = 4
	dir := filepath.Dir(path)
	for range deepest {
		if _, err := os.Stat(filepath.Join(dir, xmlhw.IndexFile)); err == nil {
			return dir
		}
		dir = filepath.Join(dir, "..")
	}
	return filepath.Join(filepath.Dir(path), "..")
}

// playtest judges what was opened.
func (o *opened) playtest(c *console, opts playtest.Options) (*playtest.Report, error) {
	if opts.Assets = o.assets; !o.single {
		opts.Files = o.files
		return playtest.Campaign(c.ctx, o.Campaign, opts)
	}
	opts.ID, opts.Prefab = o.Index.Entries()[0].ID, o.prefab
	level, err := playtest.Level(c.ctx, o.Levels[opts.ID], opts)
	if err == nil && len(level.Starts) > 0 && !slices.Contains(level.Starts, opts.StartID) {
		// Nothing says which exit leads here.
		opts.StartID = level.Starts[0]
		level, err = playtest.Level(c.ctx, o.Levels[opts.ID], opts)
	}
	if err != nil {
		return nil, err
	}
	return &playtest.Report{Winnable: level.Winnable, Findings: append(playtest.Findings{}, level.Findings...), Levels: []*playtest.LevelReport{level}}, nil
}

func (o *opened) learnAssets(c *console, game fs.FS) (err error) {
	var levels []*xmlhw.Level
	for _, entry := range o.Index.Entries() {
		if level := o.Levels[entry.ID]; level != nil {
			levels = append(levels, level)
		}
	}
	o.assets = assets.Stock()
	if game != nil {
		if o.assets, err = o.assets.Installed(c.ctx, game, levels...); err != nil {
			return err
		}
	}
	o.assets, err = o.assets.WithFiles(c.ctx, o.files, levels...)
	return err
}
