package archive

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/hwm"
	"github.com/hwgen/hwgen/xmlhw/internal/files"
	"github.com/hwgen/hwgen/xmlhw/internal/packhead"
)

// Open returns the files of the campaign at path, with its levels as XML. The
// content decides the format, not the name. A zip may hold the campaign in
// one top folder. Hidden files and the litter of file managers are not listed.
//
// A zip or pack is read into memory at once. One that is damaged, too large or
// has a path that leads out of the campaign gives an [*xmlhw.Error].
func Open(ctx context.Context, path string) (fs.FS, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	var fsys opened
	if info.IsDir() {
		fsys = opened{os.DirFS(path), func() bool {
			complete, err := checkFolder(path, files.List)
			return complete && err == nil
		}}
	} else if fsys, err = openFile(ctx, path, info); err != nil {
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("%s: %w", path, err))
	}
	if _, err := fs.Stat(fsys, xmlhw.IndexFile); err != nil {
		if inner, _ := fs.Glob(fsys, "*/"+xmlhw.IndexFile); info.IsDir() && len(inner) > 0 {
			return nil, fmt.Errorf("%s is not a campaign; did you mean %s?", path, filepath.Join(path, filepath.Dir(inner[0])))
		}
		return nil, fmt.Errorf("%s is not a campaign: %w", path, err)
	}
	return fsys, nil
}

// opened is the files of a saved campaign.
type opened struct {
	fs.FS
	generated func() bool
}

// Generated reports whether the campaign is just as hwgen generated it.
func (o opened) Generated() bool { return o.generated() }

// Compiled returns a pack's level as it is stored, or nil.
func (o opened) Compiled(name string) []byte {
	if pack, ok := o.FS.(interface{ Compiled(name string) []byte }); ok {
		return pack.Compiled(name)
	}
	return nil
}

func (o opened) Stat(name string) (fs.FileInfo, error) { return fs.Stat(o.FS, name) }

func (o opened) ReadDir(dir string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(o.FS, dir)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !files.Belongs(path.Join(dir, e.Name())) }), err
}

func openFile(ctx context.Context, path string, info fs.FileInfo) (o opened, err error) {
	data, err := readFile(path, info)
	switch {
	case err != nil:
	case bytes.HasPrefix(data, []byte(packhead.Magic)):
		o.FS, err = hwm.Unpack(ctx, bytes.NewReader(data))
	case bytes.HasPrefix(data, []byte(zipMagic)):
		o.FS, err = unzip(ctx, data)
	default:
		err = errUnknownFormat()
	}
	origin := fileOrigin(data)
	o.generated = func() bool { return origin == files.Generated }
	return o, err
}

func readFile(path string, info fs.FileInfo) ([]byte, error) {
	if !info.Mode().IsRegular() {
		return nil, errUnknownFormat()
	}
	if info.Size() > limit.CampaignSize {
		return nil, &xmlhw.Error{Err: limit.ErrCampaignSize}
	}
	return os.ReadFile(path)
}

func errUnknownFormat() error {
	return files.Errorf("", xmlhw.ErrMalformed, "not a campaign folder, zip or hwm")
}

// ReadInfo returns the title and description of the campaign at path, without
// unpacking its levels.
func ReadInfo(path string) (xmlhw.Info, error) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		data, _ := readFile(path, info) // Open reports any fault
		if head, err := packhead.Parse(data); err == nil {
			return xmlhw.ReadInfo(bytes.NewReader(head.Info))
		}
	}
	fsys, err := Open(context.Background(), path)
	if err != nil {
		return xmlhw.Info{}, err
	}
	return readInfo(fsys)
}

func readInfo(fsys fs.FS) (xmlhw.Info, error) {
	text, err := xmlhw.ReadFile(fsys, xmlhw.InfoFile)
	if err != nil {
		return xmlhw.Info{}, err
	}
	return xmlhw.ReadInfo(bytes.NewReader(text))
}
