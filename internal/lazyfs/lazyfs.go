// Package lazyfs is a read-only file system whose files are made each time
// they are read.
package lazyfs

import (
	"bytes"
	"io"
	"io/fs"
	"path"
	"strings"
	"sync"
	"time"
)

// Content appends a file's bytes to dst.
type Content func(dst []byte) []byte

// FS maps slash-separated paths to their content. Folders are implied.
type FS map[string]Content

// buffers spares the collector: levels are large, and most are only copied out.
// Each starts with room for any usual level.
var buffers = sync.Pool{New: func() any { return new(make([]byte, 0, 1<<20)) }}

// bytes returns the content in memory of its exact size, which, unlike room to
// write in, need not be cleared first.
func (c Content) bytes() []byte {
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	*buffer = c((*buffer)[:0])
	return bytes.Clone(*buffer)
}

// Size returns the length of the content.
func (c Content) Size() int {
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	*buffer = c((*buffer)[:0])
	return len(*buffer)
}

// Info describes a file of an [FS] whose size is known.
func Info(name string, size int) fs.FileInfo { return info{path.Base(name), int64(size), 0o444} }

// Open implements [fs.FS]. The file is also an [io.WriterTo] and an [io.Seeker].
func (f FS) Open(name string) (fs.File, error) {
	if content, ok := f[name]; ok {
		buffer := buffers.Get().(*[]byte)
		*buffer = content((*buffer)[:0])
		return &file{Reader: *bytes.NewReader(*buffer), buffer: buffer, info: Info(name, len(*buffer))}, nil
	}
	prefix := strings.TrimPrefix(name+"/", "./")
	d := &folder{info: info{name: path.Base(name), mode: fs.ModeDir | 0o555}}
	for full := range f {
		if rest, ok := strings.CutPrefix(full, prefix); ok {
			child, _, deeper := strings.Cut(rest, "/")
			d.entries = append(d.entries, entry{f, prefix + child, deeper})
		}
	}
	if !fs.ValidPath(name) || len(d.entries) == 0 && name != "." {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	d.entries = distinct(d.entries)
	return d, nil
}

// ReadFile implements [fs.ReadFileFS].
func (f FS) ReadFile(name string) ([]byte, error) {
	content, ok := f[name]
	if !ok {
		return nil, &fs.PathError{Op: "read", Path: name, Err: fs.ErrNotExist}
	}
	return content.bytes(), nil
}

type file struct {
	bytes.Reader
	info   fs.FileInfo
	buffer *[]byte
}

func (f *file) Stat() (fs.FileInfo, error) { return f.info, nil }

func (f *file) Close() error {
	if f.buffer == nil {
		return fs.ErrClosed
	}
	f.Reset(nil)
	buffers.Put(f.buffer)
	f.buffer = nil
	return nil
}

type folder struct {
	info    info
	entries []fs.DirEntry // those not read yet
}

func (d *folder) Stat() (fs.FileInfo, error) { return d.info, nil }
func (d *folder) Close() error               { return nil }

func (d *folder) Read([]byte) (int, error) {
	return 0, &fs.PathError{Op: "read", Path: d.info.name, Err: fs.ErrInvalid}
}

func (d *folder) ReadDir(n int) ([]fs.DirEntry, error) {
	if n > 0 && len(d.entries) == 0 {
		return nil, io.EOF
	}
	if n <= 0 || n > len(d.entries) {
		n = len(d.entries)
	}
	read := d.entries[:n:n]
	d.entries = d.entries[n:]
	return read, nil
}

// entry makes its file only if asked for the size.
type entry struct {
	fsys  FS
	path  string
	isDir bool
}

func (e entry) Name() string               { return path.Base(e.path) }
func (e entry) IsDir() bool                { return e.isDir }
func (e entry) Info() (fs.FileInfo, error) { return fs.Stat(e.fsys, e.path) }

func (e entry) Type() fs.FileMode {
	if e.isDir {
		return fs.ModeDir
	}
	return 0
}

type info struct {
	name string
	size int64
	mode fs.FileMode
}

func (i info) Name() string       { return i.name }
func (i info) Size() int64        { return i.size }
func (i info) Mode() fs.FileMode  { return i.mode }
func (i info) ModTime() time.Time { return time.Time{} }
func (i info) IsDir() bool        { return i.mode.IsDir() }
func (i info) Sys() any           { return nil }
