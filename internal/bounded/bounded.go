// Package bounded reads input within a size or a context's life.
package bounded

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrTooLarge marks input beyond its limit.
var ErrTooLarge = errors.New("too large")

// ReadAll reads r to its end, unless it holds more than limit bytes. A file
// that says so is refused unread.
func ReadAll(r io.Reader, limit int64) ([]byte, error) {
	var buf bytes.Buffer
	if file, ok := r.(fs.File); ok {
		info, err := file.Stat()
		if err != nil {
			return nil, err
		}
		if info.Size() > limit {
			return nil, ErrTooLarge
		}
		buf.Grow(int(max(info.Size(), 0)) + bytes.MinRead)
	}
	n, err := buf.ReadFrom(io.LimitReader(r, limit+1))
	if n > limit {
		return nil, ErrTooLarge
	}
	return buf.Bytes(), err
}

// ReadText returns the text in r, which is UTF-8, or UTF-16 with a byte order
// mark. Its error names the limit, if the text has more bytes than that.
func ReadText(r io.Reader, limit int64) (string, error) {
	text, err := ReadAll(transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder())), limit)
	if errors.Is(err, ErrTooLarge) {
		err = fmt.Errorf("%w: the file is over %d KiB", err, limit>>10)
	}
	return string(text), err
}

// Reader returns a reader of r that fails once ctx is done.
func Reader(ctx context.Context, r io.Reader) io.Reader { return &reader{ctx, r} }

type reader struct {
	ctx context.Context
	r   io.Reader
}

func (r *reader) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.r.Read(p)
}
