package files

import (
	"cmp"
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/xmlhw"
)

// Checksums is the file by which a folder is known as hwgen's.
const Checksums = "hwgen-checksums.txt"

// isLitter reports whether a file or folder is one that file managers leave behind.
func isLitter(name string) bool {
	base := path.Base(name)
	// Outside macOS, the carriage return in the name of a folder's icon becomes U+F00D.
	litter := []string{".DS_Store", "Thumbs.db", "desktop.ini", "__MACOSX", "Icon\r", "Icon\uf00d"}
	return slices.Contains(litter, base) || strings.HasPrefix(base, "._")
}

// Belongs reports whether a path is part of its campaign. [Checksums], litter
// and whatever is hidden, such as .git or .env, are not.
func Belongs(name string) bool {
	for part := range strings.SplitSeq(name, "/") {
		if isLitter(part) || strings.HasPrefix(part, ".") && part != "." && part != ".." {
			return false
		}
	}
	return name != Checksums
}

// List returns the sorted names of the files that belong to a campaign. Links,
// devices and sizes beyond the limits are errors, so that whatever is written
// can be read again. [Generated] files are left for their writer to measure, as
// that makes them.
func List(ctx context.Context, fsys fs.FS) ([]string, error) {
	names, err := walk(ctx, fsys, Belongs)
	if err != nil || OriginOf(fsys) == Generated {
		return names, err
	}
	return names, CheckSizes(ctx, fsys, names)
}

// ListAll returns the sorted names of all files but [Checksums] and litter.
func ListAll(ctx context.Context, fsys fs.FS) ([]string, error) {
	return walk(ctx, fsys, func(name string) bool { return name != Checksums && !isLitter(name) })
}

func walk(ctx context.Context, fsys fs.FS, wanted func(name string) bool) ([]string, error) {
	var names []string
	folders := 0
	err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		switch err = cmp.Or(ctx.Err(), err); {
		case err != nil:
			return err
		case !wanted(name) && entry.IsDir():
			return fs.SkipDir
		case !wanted(name):
			return nil
		case entry.IsDir():
			folders++
		case !entry.Type().IsRegular():
			return Errorf(name, xmlhw.ErrMalformed, "not a regular file")
		default:
			names, err = append(names, name), checkName(name)
		}
		if max(folders, len(names)) > limit.Files {
			return tooMany(name)
		}
		return err
	})
	slices.Sort(names)
	return names, err
}

// Levels is a campaign folder that holds its levels as values.
type Levels interface {
	// Level returns the level whose XML the file would hold, if there is one.
	Level(file string) (*xmlhw.Level, bool)
}

// LevelOf returns the level that fsys holds as a value under this name, or nil.
func LevelOf(fsys fs.FS, name string) *xmlhw.Level {
	if levels, ok := fsys.(Levels); ok {
		if l, ok := levels.Level(name); ok {
			return l
		}
	}
	return nil
}

// CheckSizes refuses files that are beyond the limits.
func CheckSizes(ctx context.Context, fsys fs.FS, names []string) error {
	var budget Budget
	for _, name := range names {
		info, err := fs.Stat(fsys, name)
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		if err := budget.Admit(name, uint64(info.Size())); err != nil {
			return err
		}
	}
	return nil
}
