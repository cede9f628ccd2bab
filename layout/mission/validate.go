package mission

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/locks"
)

// The limits of a graph.
const (
	mostRooms    = 200
	mostLinks    = 250
	mostDoorways = 10 // of one room
)

// Validate returns why a graph cannot be planned, naming the rooms at fault.
// Every room must be within reach, the goal however the keys are spent and
// without any optional lock, and no corridors may have to cross.
func (g *Graph) Validate() error {
	switch {
	case len(g.Rooms) > mostRooms || len(g.Links) > mostLinks:
		return fmt.Errorf("the mission has %d rooms and %d links, and the limits are %d and %d", len(g.Rooms), len(g.Links), mostRooms, mostLinks)
	case g.Start == g.Goal:
		return errors.New("the mission needs a start and a goal, in different rooms")
	}
	if err := g.bare().Validate(); err != nil {
		return err
	}
	for i, doorways := range g.doorways() {
		if err := g.checkRoom(i, doorways); err != nil {
			return err
		}
	}
	for i, l := range g.Links {
		if err := g.checkLink(i); err != nil {
			return fmt.Errorf("the link %s %w", g.linkName(l), err)
		}
	}
	if _, err := g.playable(); err != nil {
		return err
	}
	if !g.liesFlat() {
		return fmt.Errorf("the mission cannot be laid flat: the ways between %s must cross; remove a link between them, or make it a teleport", g.names(g.tangle()))
	}
	return nil
}

func (g *Graph) checkRoom(i, doorways int) error {
	r := &g.Rooms[i]
	switch {
	case !isName(r.Name):
		return fmt.Errorf("room %d is called %.40q; give it a name of words with one space between them, and no comma, colon, # or lone dash", i, r.Name)
	case slices.ContainsFunc(g.Rooms[:i], func(earlier Room) bool { return strings.EqualFold(earlier.Name, r.Name) }):
		return fmt.Errorf("two rooms are called %q; rename one", r.Name)
	case slices.ContainsFunc(r.Tags, func(t layout.Tag) bool { return !isWord(string(t)) || t == startTag || t == goalTag }):
		return fmt.Errorf("%q has the tags %q; each must be one word in lower case, other than start and goal", r.Name, r.Tags)
	case doorways > mostDoorways:
		return fmt.Errorf("%q has %d doorways, and the limit is %d; split it in two", r.Name, doorways, mostDoorways)
	}
	return nil
}

// checkLink returns what is wrong with a link, as the end of a sentence.
func (g *Graph) checkLink(i int) error {
	l := &g.Links[i]
	kind, openers := l.Lock.Kind, l.Lock.Openers
	switch {
	case l.From == l.To:
		return errors.New("joins a room to itself")
	case slices.ContainsFunc(g.Links[:i], func(k Link) bool { return k.touches(l.From) && k.touches(l.To) && k.Teleport == l.Teleport }):
		return errors.New("is given twice; remove one")
	case kind > locks.Secret:
		return fmt.Errorf("has a lock of the unknown kind %d", kind)
	case l.Teleport && kind != locks.None:
		return errors.New("is a teleport, which takes no lock")
	case kind == locks.None || kind == locks.Secret:
		if len(openers) > 0 {
			return errors.New("has openers, but no lock that takes any")
		}
	case len(openers) == 0:
		return errors.New("has a lock that nothing opens; say which room holds its opener")
	case kind == locks.Key && !isWord(string(l.Lock.Color)):
		return errors.New("needs a color for its key, of one word in lower case")
	case kind == locks.Sequence && (len(openers) < 3 || len(openers) > 4 || slices.Min(openers) != slices.Max(openers) || !l.Lock.Optional):
		return errors.New("must be optional, with 3 or 4 runes in one room")
	}
	return nil
}

// playable returns how the graph opens up, or why some of it does not.
func (g *Graph) playable() (*locks.Solution, error) {
	s, err := g.solve()
	if stuck, ok := errors.AsType[*locks.StuckError](err); ok {
		who, why := "the player", "no link leads there"
		if len(stuck.Opened) > 0 {
			who = "a player who first opens " + g.linkNames(stuck.Opened)
		}
		if len(stuck.Shut) > 0 {
			why = "the way is barred at " + g.linkNames(stuck.Shut)
		}
		if slices.ContainsFunc(stuck.Shut, func(link int) bool { return g.Links[link].optional() }) {
			why += ", and secrets, runes and optional locks may bar only extras"
		}
		return nil, fmt.Errorf("the mission cannot be won: %s cannot reach %s; %s", who, g.names(stuck.Unreached), why)
	} else if err != nil {
		return nil, err
	}
	var never []int
	for room, stage := range s.Stage {
		if stage == locks.Never {
			never = append(never, room)
		}
	}
	if len(never) > 0 {
		return nil, fmt.Errorf("the player can never reach %s; add a link, or move what opens the way", g.names(never))
	}
	return s, nil
}

func (g *Graph) linkName(l Link) string {
	return strconv.Quote(g.Rooms[l.From].Name + " - " + g.Rooms[l.To].Name)
}

func (g *Graph) linkNames(links []int) string {
	return listOf(links, func(link int) string { return g.linkName(g.Links[link]) })
}

func (g *Graph) names(rooms []int) string {
	return listOf(rooms, func(room int) string { return strconv.Quote(g.Rooms[room].Name) })
}

// listOf names the first few of some things.
func listOf(things []int, name func(int) string) string {
	const most = 8
	var names []string
	for _, thing := range things[:min(len(things), most)] {
		names = append(names, name(thing))
	}
	if len(things) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(things)-most)
	}
	return strings.Join(names, ", ")
}
