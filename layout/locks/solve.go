package locks

import (
	"errors"
	"fmt"
	"slices"
)

// Never is the stage of a room that cannot be entered.
const Never = -1

// mostStates bounds the search for an order that strands the player.
const mostStates = 1 << 16

// ErrTooManyOrders means that the keys can be spent in too many ways to try
// them all. Locks of different colors never cause it.
var ErrTooManyOrders = errors.New("too many locks share their keys")

// Solution is how a [Graph] opens up.
type Solution struct {
	// Order lists the locks that can be opened, in an order that works. The
	// optional ones wait until nothing else can be opened.
	Order []int
	// Stage gives for each room how many rounds of opening come before it is
	// entered, or [Never]. A round opens all the locks that it can.
	Stage []int
	// Optional marks the rooms that are entered only after an optional lock.
	Optional []bool
}

// StuckError reports a way to play that never reaches the goal.
type StuckError struct {
	// Opened lists the key locks and optional locks that the player opened.
	// It is empty if the goal is out of reach whatever the player does.
	Opened []int
	// Shut lists the locks that the player then stands before in vain.
	Shut []int
	// Unreached lists the rooms not entered, the goal among them.
	Unreached []int
}

// Error gives the links and rooms by their numbers.
func (e *StuckError) Error() string {
	if len(e.Opened) == 0 {
		return fmt.Sprintf("rooms %v cannot be reached", e.Unreached)
	}
	return fmt.Sprintf("a player who opens links %v first cannot reach rooms %v", e.Opened, e.Unreached)
}

// Solve proves that the player reaches the goal without any optional lock,
// in whatever order the keys are spent. Otherwise the error is a [*StuckError].
func (g *Graph) Solve() (*Solution, error) {
	if err := g.Validate(); err != nil {
		return nil, err
	}
	p := newPlay(g)
	if err := p.clone().tryEveryOrder(nil, make(map[string]bool)); err != nil {
		return nil, err
	}
	s := &Solution{Stage: slices.Repeat([]int{Never}, g.Rooms), Optional: make([]bool, g.Rooms)}
	for stage, optional := 0, false; ; stage++ {
		for room, entered := range p.entered {
			if entered && s.Stage[room] == Never {
				s.Stage[room], s.Optional[room] = stage, optional
			}
		}
		before := len(s.Order)
		if s.Order = p.openAll(s.Order, false); len(s.Order) == before {
			s.Order, optional = p.openAll(s.Order, true), true
		}
		if len(s.Order) == before {
			return s, nil
		}
	}
}

// play is the state of a player on a graph.
type play struct {
	*Graph
	exits [][]int
	// rivalled marks the key locks that share their color with another.
	rivalled []bool
	entered  []bool
	open     []byte // 1 for each link that is open; bytes, to serve as a map key
}

func newPlay(g *Graph) *play {
	p := &play{Graph: g, exits: g.exits(), rivalled: make([]bool, len(g.Links)), entered: make([]bool, g.Rooms), open: make([]byte, len(g.Links))}
	first := make(map[Color]int)
	for i := range g.Links {
		switch lock := &g.Links[i].Lock; lock.Kind {
		case None:
			p.open[i] = 1
		case Key:
			if rival, seen := first[lock.Color]; seen {
				p.rivalled[i], p.rivalled[rival] = true, true
			} else {
				first[lock.Color] = i
			}
		}
	}
	p.enter(g.Start)
	return p
}

func (p *play) clone() *play {
	c := *p
	c.entered, c.open = slices.Clone(p.entered), slices.Clone(p.open)
	return &c
}

// enter walks into a room and on through every open link.
func (p *play) enter(room int) {
	if p.entered[room] {
		return
	}
	for todo := append(make([]int, 0, 16), room); len(todo) > 0; {
		room, todo = todo[len(todo)-1], todo[:len(todo)-1]
		if p.entered[room] {
			continue
		}
		p.entered[room] = true
		for _, link := range p.exits[room] {
			if p.open[link] == 1 {
				todo = append(todo, p.Links[link].other(room))
			}
		}
	}
}

// faces reports whether the player stands before a link that is shut.
func (p *play) faces(i int) bool {
	return p.open[i] == 0 && (p.entered[p.Links[i].From] || p.entered[p.Links[i].To])
}

func (p *play) canOpen(i int) bool {
	lock := &p.Links[i].Lock
	switch {
	case !p.faces(i):
		return false
	case lock.Kind == Key:
		return p.keys(lock.Color) > 0
	}
	return !slices.ContainsFunc(lock.Openers, func(room int) bool { return !p.entered[room] })
}

// keys counts the keys of a color that are found and not yet spent.
func (p *play) keys(color Color) (held int) {
	for i := range p.Links {
		if lock := &p.Links[i].Lock; lock.Kind == Key && lock.Color == color {
			held -= int(p.open[i])
			for _, room := range lock.Openers {
				if p.entered[room] {
					held++
				}
			}
		}
	}
	return held
}

func (p *play) passThrough(i int) {
	p.open[i] = 1
	p.enter(p.Links[i].From)
	p.enter(p.Links[i].To)
}

// openAll opens the locks that can be opened now, perhaps the optional ones too,
// and then walks through them. It appends them to a list.
func (p *play) openAll(opened []int, optionalToo bool) []int {
	before := len(opened)
	for i := range p.Links {
		if p.canOpen(i) && (optionalToo || !p.Links[i].Lock.optional()) {
			p.open[i], opened = 1, append(opened, i)
		}
	}
	for _, i := range opened[before:] {
		p.passThrough(i)
	}
	return opened
}

// tryEveryOrder looks for choices that end with the goal out of reach.
func (p *play) tryEveryOrder(chosen []int, seen map[string]bool) error {
	// A lock that takes no other's key is no choice: opening it only helps.
	for more := true; more; {
		more = false
		for i := range p.Links {
			if !p.rivalled[i] && !p.Links[i].Lock.optional() && p.canOpen(i) {
				p.passThrough(i)
				more = true
			}
		}
	}
	if p.entered[p.Goal] || seen[string(p.open)] {
		return nil
	}
	if seen[string(p.open)] = true; len(seen) > mostStates {
		return ErrTooManyOrders
	}
	var choices []int
	for i := range p.Links {
		if p.canOpen(i) {
			choices = append(choices, i)
		}
	}
	if !slices.ContainsFunc(choices, func(i int) bool { return !p.Links[i].Lock.optional() }) {
		return p.stuck(chosen)
	}
	for _, i := range choices {
		next := p.clone()
		next.passThrough(i)
		if err := next.tryEveryOrder(append(chosen, i), seen); err != nil {
			return err
		}
	}
	return nil
}

func (p *play) stuck(chosen []int) *StuckError {
	err := &StuckError{Opened: slices.Clone(chosen)}
	for i := range p.Links {
		if p.faces(i) {
			err.Shut = append(err.Shut, i)
		}
	}
	for room, entered := range p.entered {
		if !entered {
			err.Unreached = append(err.Unreached, room)
		}
	}
	return err
}
