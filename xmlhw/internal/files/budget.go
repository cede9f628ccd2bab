// Package files holds what the packed forms of a campaign share: which files
// belong to it, and which names and sizes are acceptable.
package files

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"
	"testing/fstest"
	"unicode"

	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/xmlhw"
)

// Errorf returns an [xmlhw.Error] about a file.
func Errorf(name string, cause error, format string, args ...any) error {
	return &xmlhw.Error{File: name, Err: fmt.Errorf("%w: %s", cause, fmt.Sprintf(format, args...))}
}

// In names the file that err is about, if it is an [xmlhw.Error].
func In(name string, err error) error {
	if e, ok := errors.AsType[*xmlhw.Error](err); ok {
		e.File = name
	}
	return err
}

func tooMany(name string) error {
	return Errorf(name, xmlhw.ErrTooLarge, "a campaign may have %d files", limit.Files)
}

// checkName refuses a name that could lead out of a folder on any system.
func checkName(name string) error {
	if len(name) > limit.PathLength {
		return Errorf("", xmlhw.ErrTooLarge, "the path %.60q… has over %d bytes", name, limit.PathLength)
	}
	if !fs.ValidPath(name) || name == "." || strings.ContainsAny(name, `\:`) || strings.ContainsFunc(name, unicode.IsControl) {
		return Errorf("", xmlhw.ErrMalformed, "%q is not a path within the campaign", name)
	}
	return nil
}

// Budget admits the files of one campaign. The zero value has admitted none,
// and it is safe for concurrent use.
type Budget struct {
	mu    sync.Mutex
	count int
	size  uint64
	// isDir holds each path that is taken.
	isDir map[string]bool
}

// Admit counts a file, unless its name is unsafe or taken or its size is
// beyond the limits.
func (b *Budget) Admit(name string, size uint64) error {
	if err := checkName(name); err != nil {
		return err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.count, b.size = b.count+1, b.size+size
	switch {
	case size > limit.FileSize:
		return &xmlhw.Error{File: name, Err: limit.ErrFileSize}
	case b.size > limit.CampaignSize: // no file is named: which one passes the total depends on timing
		return &xmlhw.Error{Err: limit.ErrCampaignSize}
	case b.count > limit.Files:
		return tooMany(name)
	}
	if b.isDir == nil {
		b.isDir = map[string]bool{}
	}
	for p := name; p != "."; p = path.Dir(p) {
		if isDir, taken := b.isDir[p]; taken && (p == name || !isDir) {
			return Errorf(p, xmlhw.ErrMalformed, "the path occurs twice")
		}
		b.isDir[p] = p != name
	}
	return nil
}

// Memory is a folder held in memory.
type Memory map[string]*fstest.MapFile

// Add stores a file without copying it.
func (m Memory) Add(name string, data []byte) { m[name] = &fstest.MapFile{Data: data, Mode: 0o644} }

// FS returns the folder as a file system.
func (m Memory) FS() fs.FS { return fstest.MapFS(m) }
