package piece

import (
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/hwgen/hwgen/internal/lazyregexp"
	"github.com/hwgen/hwgen/internal/sketch"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/walls"
)

// ParseError is a fault in a piece, with its File, Line and Column.
type ParseError = sketch.Error

const (
	longestSide = 80
	mostPieces  = 500
	mostWeight  = 1000
)

// Parse reads pieces. A file whose name ends in .xml is a level or prefab that
// the game's editor saved: it is a piece of its own unless a legend names it.
// Any other is text with one piece or several. A fault in that is a [*ParseError].
func Parse(files ...key.File) ([]*Piece, error) {
	pieces, err := read(files)
	if err != nil {
		return nil, err
	}
	for _, p := range pieces {
		if err := p.check(); err != nil {
			return nil, err
		}
	}
	return pieces, nil
}

// read is [Parse] without the check of the rooms' shapes.
func read(files []key.File) (pieces []*Piece, err error) {
	saves, sketches := shelf{}, []sketch.Sketch{}
	for _, file := range files {
		if strings.EqualFold(path.Ext(file.Name), ".xml") {
			saves[strings.ToLower(path.Base(file.Name))], err = readSaved(file)
		} else {
			var more []sketch.Sketch
			more, err = sketch.Parse(file.Name, file.Data)
			sketches = append(sketches, more...)
		}
		if err != nil {
			return nil, err
		}
	}
	reader := reader{saves, map[sketch.Pos]*mark{}}
	for _, s := range sketches {
		if pieces, err = reader.add(pieces, s); err != nil {
			return nil, err
		}
	}
	for _, file := range files {
		if save := saves[strings.ToLower(path.Base(file.Name))]; save != nil && !save.named {
			s, err := save.sketch()
			if err != nil {
				return nil, err
			}
			if pieces, err = reader.add(pieces, s); err != nil {
				return nil, err
			}
		}
	}
	return pieces, nil
}

type reader struct {
	shelf
	// marks lets pieces share those of the legend lines that they share.
	marks map[sketch.Pos]*mark
}

var notInName = lazyregexp.New(`[^\pL\pN_-]+`)

// add appends the piece of a sketch.
func (r reader) add(pieces []*Piece, s sketch.Sketch) ([]*Piece, error) {
	name := notInName().ReplaceAllString(strings.ToLower(s.Name.Text), "-")
	p := &Piece{name: name, weight: 1, mirrors: true, picture: s.Picture, marks: builtIn}
	p.forms = sync.OnceValue(p.orientations)
	switch {
	case len(pieces) == mostPieces:
		return nil, s.Name.Errorf("there are over %d pieces", mostPieces)
	case name == "" || slices.Contains(knownTags, layout.Tag(name)):
		return nil, s.Name.Errorf("%q cannot be a name, since it is a tag; add a line such as name: my-%[1]s", name)
	case find(pieces, name) != nil:
		return nil, s.Name.Errorf("%s has a piece called %s too; rename one", find(pieces, name).picture.File, name)
	}
	for _, h := range s.Headers {
		if err := p.readHeader(h); err != nil {
			return nil, err
		}
	}
	for _, e := range s.Legend {
		if r.marks[e.Chars.Pos] == nil {
			m, err := r.newMark(e)
			if err != nil {
				return nil, err
			}
			r.marks[e.Chars.Pos] = m
		}
		for _, c := range e.Chars.Text {
			p.marks[c] = r.marks[e.Chars.Pos]
		}
	}
	if err := p.picture.Check(func(c byte) bool { return p.marks[c] != nil }, longestSide); err != nil {
		return nil, err
	}
	for _, row := range p.picture.Rows {
		for _, c := range row {
			p.has |= p.marks[c].has
		}
	}
	if p.has.any(saved) { // the editor's doodads have no mirror images
		p.mirrors, p.turns = false, false
	}
	if p.has.any(vendor) && !p.is(layout.Shop) {
		p.tags = append(p.tags, layout.Shop)
	}
	if i := slices.IndexFunc(p.tags, isPurpose); i >= 0 && !p.is(anywhere) {
		p.purpose = p.tags[i]
	}
	return append(pieces, p), nil
}

func find(pieces []*Piece, name string) *Piece {
	if i := slices.IndexFunc(pieces, func(p *Piece) bool { return strings.EqualFold(p.name, name) }); i >= 0 {
		return pieces[i]
	}
	return nil
}

var knownTags = append([]layout.Tag{layout.Danger, layout.Safe, layout.Hub, "small", "large", "gallery", anywhere, passage}, purposes...)

func (p *Piece) readHeader(h sketch.Header) error {
	var err error
	switch h.Key.Text {
	case "about":
		p.about = h.Text
	case "tags":
		for _, w := range h.Values {
			p.tags = append(p.tags, layout.Tag(strings.ToLower(w.Text)))
		}
	case "themes":
		for _, w := range h.Values {
			word := strings.ToLower(w.Text)
			if _, ok := walls.Stock(walls.ThemeID(word)); (!ok || strings.Contains(word, "_")) && !slices.Contains([]string{"tall", "flat", "fence"}, word) {
				return w.Errorf("%q is no kind of theme; use a to i, bonus1 to bonus5, tall, flat or fence", w.Text)
			}
			p.themes = append(p.themes, word)
		}
	case "depth":
		err = parseValue(h, key.Int(0, 999), &p.depth)
	case "weight":
		err = parseValue(h, key.Float(0, mostWeight), &p.weight)
	case "mirror":
		err = parseValue(h, key.Flag(), &p.mirrors)
	case "turn":
		err = parseValue(h, key.Flag(), &p.turns)
	default:
		headers := strings.Fields("name about tags themes depth weight mirror turn")
		return h.Key.Errorf("%s is no header; did you mean %s?", strconv.Quote(h.Key.Text), key.Nearest(h.Key.Text, headers))
	}
	return err
}

// parseValue reads a header as settings would read the value.
func parseValue[T any](h sketch.Header, codec key.Codec[T], v *T) error {
	if len(h.Values) == 0 {
		return h.Key.Errorf("%s has no value", h.Key.Text)
	}
	text, _, _ := strings.Cut(strings.ReplaceAll(h.Text, "//", "#"), "#")
	err := codec.Parse(strings.TrimSpace(text), v, nil)
	if err == nil {
		err = codec.Check(v, nil)
	}
	if err != nil {
		return h.Values[0].Errorf("%v", key.Blame(h.Key.Text, err))
	}
	return nil
}
