package xmlhw

import (
	"context"
	"errors"
	"io"
	"io/fs"

	"github.com/beevik/etree"

	"github.com/hwgen/hwgen/internal/bounded"
	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/internal/xmldoc"
)

// readAll returns the contents of one file.
func readAll(r io.Reader) ([]byte, error) {
	data, err := bounded.ReadAll(r, limit.FileSize)
	if errors.Is(err, bounded.ErrTooLarge) {
		return nil, &Error{Err: limit.ErrFileSize}
	}
	return data, err
}

// ReadFile returns the contents of a campaign's file, unless it has over 64 MiB.
func ReadFile(fsys fs.FS, name string) ([]byte, error) {
	return inFile(fsys, name, readAll)
}

// inFile calls read on a file, and names the file in any error.
func inFile[T any](fsys fs.FS, name string, read func(io.Reader) (T, error)) (v T, err error) {
	file, err := fsys.Open(name)
	if err == nil {
		defer file.Close()
		v, err = read(file)
	}
	if err == nil {
		return v, nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return v, inFileNamed(name, err)
}

// readRoot parses a document, and places any fault within it.
func readRoot(ctx context.Context, r io.Reader) (*etree.Element, error) {
	data, err := readAll(r)
	if err != nil {
		return nil, located(err)
	}
	root, err := xmldoc.Parse(ctx, data)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, ErrTooLarge):
		return nil, located(err)
	case err != nil:
		return nil, atEnd(root, malformed("%v", err))
	}
	return root, nil
}

// atEnd places err at the last element under e, where parsing stopped.
func atEnd(e *etree.Element, err error) error {
	if e == nil {
		return err
	}
	children := e.ChildElements()
	if len(children) == 0 {
		return err
	}
	last := len(children) - 1
	return within(label(children[last], last), atEnd(children[last], err))
}

// label names the element at index i of its parent for an error.
func label(e *etree.Element, i int) string {
	if name := e.SelectAttrValue("name", ""); name != "" {
		return name
	}
	return position(i)
}
