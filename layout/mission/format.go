package mission

import (
	"fmt"
	"strings"

	"github.com/hwgen/hwgen/layout/locks"
)

// String returns a valid graph as text that [Parse] reads back. The patterns
// become a comment, and rooms lose their shapers.
func (g *Graph) String() string {
	if err := g.bare().Validate(); err != nil {
		return fmt.Sprintf("# %v\n", err)
	}
	var b strings.Builder
	if len(g.Patterns) > 0 {
		fmt.Fprintf(&b, "# %s\n", lineEnd().ReplaceAllString(strings.Join(g.Patterns, ", "), " "))
	}
	writeLine := func(head, tail string) {
		if tail = strings.TrimSpace(tail); tail != "" {
			head += ": " + tail
		}
		b.WriteString(head + "\n")
	}
	for i, r := range g.Rooms {
		tags := map[int]string{g.Start: string(startTag), g.Goal: string(goalTag)}[i]
		for _, tag := range r.Tags {
			tags += " " + string(tag)
		}
		writeLine(r.Name, tags)
	}
	b.WriteByte('\n')
	for _, l := range g.Links {
		writeLine(g.Rooms[l.From].Name+" - "+g.Rooms[l.To].Name, g.describe(l))
	}
	return b.String()
}

// describe returns what a file says after a link's colon.
func (g *Graph) describe(l Link) string {
	var rooms []string
	for _, room := range l.Lock.Openers {
		rooms = append(rooms, g.Rooms[room].Name)
	}
	text := l.Lock.Kind.String() + " in " + strings.Join(rooms, ", ")
	switch {
	case l.Teleport:
		return "teleport"
	case l.Lock.Kind == locks.Secret:
		return "secret"
	case len(rooms) == 0:
		return ""
	case l.Lock.Kind == locks.Sequence:
		return fmt.Sprintf("%d runes in %s", len(rooms), rooms[0])
	case l.Lock.Kind == locks.Key:
		text = string(l.Lock.Color) + " " + text
	}
	if l.Lock.Optional {
		return "optional " + text
	}
	return text
}
