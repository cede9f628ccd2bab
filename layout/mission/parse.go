package mission

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hwgen/hwgen/internal/bounded"
	"github.com/hwgen/hwgen/internal/lazyregexp"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/locks"
	"github.com/hwgen/hwgen/params/key"
)

const maxFileSize = 1 << 18

// The tags with which a file marks [Graph.Start] and [Graph.Goal].
const startTag, goalTag layout.Tag = "start", "goal"

// Parse reads a mission from UTF-8, or from UTF-16 with a byte order mark. A
// fault in the text is a [*layout.ParseError]; others are those of [Graph.Validate].
//
//	# Rooms, with their tags.
//	gate: start
//	hall: hub round
//	armory, stairs down
//	crypt: goal
//
//	# Links, with their locks.
//	gate - hall - armory
//	hall - stairs down: bronze key in armory
//	stairs down - crypt
func Parse(r io.Reader) (*Graph, error) {
	file, err := bounded.ReadText(r, maxFileSize)
	if err != nil {
		return nil, fmt.Errorf("reading a mission: %w", err)
	}
	p := parser{Graph: Graph{Start: none, Goal: none}}
	// Links are read last, so that they may stand above their rooms.
	var links []line
	for i, text := range lineEnd().Split(file, -1) {
		if l := scan(text, i+1); slices.ContainsFunc(l.head, word.isDash) {
			links = append(links, l)
		} else if err := p.readRooms(l); err != nil {
			return nil, err
		}
	}
	for _, l := range links {
		if err := p.readLinks(l); err != nil {
			return nil, err
		}
	}
	if err := p.finish(); err != nil {
		return nil, err
	}
	return &p.Graph, nil
}

var (
	lineEnd = lazyregexp.New(`\r\n?|\n`)
	token   = lazyregexp.New(`[:,]|[^:,\pZ\pC]+`)
)

// A word is a token of a file, or a name made of several.
type word struct {
	text         string
	line, column int
}

// isDash also knows the dashes that word processors put in.
func (w word) isDash() bool { return strings.Trim(w.text, "-–—−") == "" }

func (w word) isComma() bool { return w.text == "," }

func (w word) is(texts ...string) bool { return slices.Contains(texts, strings.ToLower(w.text)) }

func (w word) errorf(format string, args ...any) error {
	return &layout.ParseError{Line: w.line, Column: w.column, Message: fmt.Sprintf(format, args...)}
}

// A line has words before and after its first colon.
type line struct{ head, tail []word }

func scan(text string, number int) (l line) {
	text, _, _ = strings.Cut(text, "#")
	part, column, done := &l.head, 1, 0
	for _, at := range token().FindAllStringIndex(text, -1) {
		column, done = column+utf8.RuneCountInString(text[done:at[0]]), at[0]
		if w := (word{text[at[0]:at[1]], number, column}); w.text == ":" && part == &l.head && len(l.head) > 0 {
			part = &l.tail
		} else {
			*part = append(*part, w)
		}
	}
	return l
}

// splitNames joins the words between separators into names.
func splitNames(words []word, separates func(word) bool) (names []word, err error) {
	for len(words) > 0 {
		n := slices.IndexFunc(words, separates)
		if n < 0 {
			n = len(words)
		}
		if n == 0 || n == len(words)-1 && words[n].isDash() {
			return nil, words[n].errorf("a room's name is missing beside the %q", words[n].text)
		}
		var texts []string
		for _, w := range words[:n] {
			if w.isDash() || w.is(":", ",", "->", "<-", "<->", "-->", "→") {
				return nil, w.errorf(`%.40q does not belong here; write rooms as "a, b: tags" and links as "a - b: lock"`, w.text)
			}
			texts = append(texts, w.text)
		}
		names = append(names, word{strings.Join(texts, " "), words[0].line, words[0].column})
		words = words[min(n+1, len(words)):]
	}
	return names, nil
}

// isName reports whether a file could call a room this.
func isName(text string) bool {
	names, _ := splitNames(scan(text, 1).head, word.isComma)
	return len(names) == 1 && names[0].text == text && utf8.ValidString(text)
}

// isWord reports whether a file could have this as a tag or a color.
func isWord(text string) bool {
	return isName(text) && !strings.Contains(text, " ") && text == strings.ToLower(text)
}

type parser struct {
	Graph
	declared []word // for each room
}

func (p *parser) find(name word) int {
	return slices.IndexFunc(p.Rooms, func(r Room) bool { return strings.EqualFold(r.Name, name.text) })
}

func (p *parser) readRooms(l line) error {
	names, err := splitNames(l.head, word.isComma)
	if err != nil {
		return err
	}
	for _, name := range names {
		switch earlier := p.find(name); {
		case strings.ContainsRune(name.text, utf8.RuneError):
			return name.errorf("the name is not in UTF-8; save the file as UTF-8")
		case earlier >= 0:
			return name.errorf("line %d already has a room called %.40q; rename one", p.declared[earlier].line, name.text)
		case len(p.Rooms) == mostRooms:
			return name.errorf("there are over %d rooms; remove some", mostRooms)
		}
		p.declared = append(p.declared, name)
		if err := p.readTags(p.Add(name.text), l.tail); err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) readTags(room int, words []word) error {
	const mostTags = 32
	r := &p.Rooms[room]
	for _, w := range words {
		tag := layout.Tag(strings.ToLower(w.text))
		switch end := map[layout.Tag]*int{startTag: &p.Start, goalTag: &p.Goal}[tag]; {
		case w.isComma():
		case !isWord(string(tag)):
			return w.errorf("%.40q is no tag; give each room or link a line of its own", w.text)
		case len(r.Tags) == mostTags:
			return w.errorf("the room has over %d tags; remove some", mostTags)
		case end == nil:
			r.Tags = append(r.Tags, tag)
		case *end != none:
			return w.errorf("%q is the %s already; a mission has one", p.Rooms[*end].Name, tag)
		default:
			*end = room
		}
	}
	return nil
}

// rooms returns the rooms that some words name.
func (p *parser) rooms(words []word, separates func(word) bool) (rooms []int, err error) {
	names, err := splitNames(words, separates)
	for _, name := range names {
		room := p.find(name)
		if room < 0 {
			return nil, p.unknown(name)
		}
		rooms = append(rooms, room)
	}
	return rooms, err
}

func (p *parser) unknown(name word) error {
	var known []string
	for _, r := range p.Rooms {
		known = append(known, fmt.Sprintf("%.40s", r.Name))
	}
	typed, remedy := fmt.Sprintf("%.40s", name.text), "give it a line of its own"
	if len(known) > 0 {
		remedy += fmt.Sprintf(", or did you mean %q?", key.Nearest(typed, known))
	}
	return name.errorf("there is no room %q; %s", typed, remedy)
}

func (p *parser) readLinks(l line) error {
	rooms, err := p.rooms(l.head, word.isDash)
	switch {
	case err != nil:
		return err
	case len(p.Links)+len(rooms)-1 > mostLinks:
		return l.head[0].errorf("there are over %d links; remove some", mostLinks)
	case len(l.tail) > 0 && len(rooms) > 2:
		return l.tail[0].errorf("it is unclear which of the links this is for; give that link a line of its own")
	}
	var link Link
	if len(l.tail) == 1 && l.tail[0].is("teleport", "teleporter") {
		link.Teleport = true
	} else if len(l.tail) > 0 {
		if link.Lock, err = p.readLock(l.tail); err != nil {
			return err
		}
	}
	for i := range rooms[1:] {
		link.From, link.To = rooms[i], rooms[i+1]
		p.Links = append(p.Links, link)
		if err := p.checkLink(len(p.Links) - 1); err != nil {
			return l.head[0].errorf("the link %s %v", p.linkName(link), err)
		}
	}
	return nil
}

// readLock reads "secret", or "[optional] [COLOR or COUNT] KIND in ROOM, ROOM".
func (p *parser) readLock(words []word) (lock locks.Lock, err error) {
	start, runes := words[0], 3
	if len(words) > 1 && start.is("optional") {
		lock.Optional, words = true, words[1:]
	}
	if len(words) > 1 && words[1].is("key", "keys") {
		lock.Color, words = locks.Color(strings.ToLower(words[0].text)), words[1:]
	} else if len(words) > 1 && words[0].is("3", "4") && words[1].is("runes") {
		runes, words = int(words[0].text[0]-'0'), words[1:]
	}
	switch kind := words[0]; {
	case kind.is("secret") && len(words) == 1:
		return locks.Lock{Kind: locks.Secret}, nil
	case kind.is("key", "keys"):
		lock.Kind = locks.Key
	case kind.is("switch", "switches"):
		lock.Kind = locks.Switch
	case kind.is("guard", "guards"):
		lock.Kind = locks.Guard
	case kind.is("runes"):
		lock.Kind, lock.Optional = locks.Sequence, true
	default:
		return lock, start.errorf(`this is no lock; write "COLOR key in ROOM", "switch in ROOM", "guard in ROOM", "3 runes in ROOM", "secret" or "teleport"`)
	}
	if len(words) < 3 || !words[1].is("in") {
		return lock, words[0].errorf(`say where it is, as in "%s in ROOM"`, words[0].text)
	}
	if lock.Openers, err = p.rooms(words[2:], word.isComma); lock.Kind == locks.Sequence {
		lock.Openers = slices.Repeat(lock.Openers, runes)
	}
	return lock, err
}

func (p *parser) finish() error {
	for room, exits := range p.exits() {
		if len(exits) == 0 {
			return p.declared[room].errorf(`no link leads to %.40q; write one as "a - b", with a space on each side of the dash`, p.Rooms[room].Name)
		}
	}
	if p.Start == none || p.Goal == none {
		return word{line: 1, column: 1}.errorf(`the mission needs two ends; tag two rooms as in "gate: start" and "crypt: goal"`)
	}
	return p.Validate()
}
