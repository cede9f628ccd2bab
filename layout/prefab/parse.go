package prefab

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hwgen/hwgen/internal/bounded"
	"github.com/hwgen/hwgen/layout"
)

// The limits of a blocks.txt file.
const (
	maxFileSize   = 1 << 20 // bytes, as UTF-8
	maxPrefabs    = 256
	maxSide       = 64 // cells
	maxConnectors = 32 // in one prefab
)

func errorAt(line, column int, format string, args ...any) error {
	return &layout.ParseError{Line: line, Column: column, Message: fmt.Sprintf(format, args...)}
}

// Parse reads prefabs in the blocks.txt format, from UTF-8 or from UTF-16 with
// a byte order mark. The first fault in the text is returned as a [*layout.ParseError].
//
//	/ A comment.
//	> Name
//	##*##
//	#.?.#
//	#####
//
// '#' is wall, '.' floor, '*' a [Connector], '?' and 'A' to 'P' a [layout.Marker], and
// a space is no part of the prefab. A blank line or the next header ends it.
func Parse(r io.Reader) (*Set, error) {
	text, err := bounded.ReadText(r, maxFileSize)
	if err != nil {
		return nil, fmt.Errorf("reading prefabs: %w", err)
	}

	var p parser
	// The added blank line ends the last prefab.
	for line := range strings.Lines(lineEnds.Replace(text) + "\n\n") {
		p.line++
		if err := p.read(strings.TrimSuffix(line, "\n")); err != nil {
			return nil, err
		}
	}
	if len(p.prefabs) == 0 {
		return nil, errorAt(1, 1, "there is no prefab; write a line such as \"> Hall\" with rows of tiles under it")
	}
	return &Set{prefabs: p.prefabs, text: text}, nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

type parser struct {
	line    int
	open    *drawing
	prefabs []Prefab
}

func (p *parser) read(line string) error {
	text := strings.TrimSpace(line)
	indent, _, _ := strings.Cut(line, text)
	column := utf8.RuneCountInString(indent) + 1
	switch {
	case text == "":
		return p.finish()
	case text[0] == '/':
		return nil
	case text[0] == '>':
		if err := p.finish(); err != nil {
			return err
		}
		p.open = &drawing{name: strings.TrimSpace(text[1:]), line: p.line, column: column}
		if p.open.name == "" {
			return errorAt(p.line, column, "the header has no name; write one after the >")
		}
		return nil
	case p.open == nil:
		return errorAt(p.line, column, "the line is in no prefab; put a header such as \"> Hall\" above it with no blank line between, or begin it with / for a comment")
	}
	return p.open.add(line, p.line)
}

// finish ends the open prefab. One with no rows is dropped.
func (p *parser) finish() error {
	d := p.open
	p.open = nil
	switch {
	case d == nil || len(d.rows) == 0:
		return nil
	case slices.ContainsFunc(p.prefabs, func(earlier Prefab) bool { return strings.EqualFold(earlier.Name, d.name) }):
		return errorAt(d.line, d.column, "an earlier prefab is also named %.40q; rename one", d.name)
	case len(p.prefabs) == maxPrefabs:
		return errorAt(d.line, d.column, "there are over %d prefabs; remove some", maxPrefabs)
	}
	v, err := d.variant()
	if err != nil {
		return err
	}
	p.prefabs = append(p.prefabs, newPrefab(v))
	return nil
}
