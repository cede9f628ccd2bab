package play

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/hwgen/hwgen/internal/engine"
	"github.com/hwgen/hwgen/xmlhw"
)

// MaxWork bounds a search, in zones, tasks and nodes looked at.
const MaxWork = 50_000_000

// ErrTooMuchWork says that a search ran over [MaxWork].
var ErrTooMuchWork = errors.New("the party has too many choices that can matter")

// Options says what to search.
type Options struct {
	// Boards are the levels, and the party starts in the first. An exit to
	// anywhere else ends the play, as a win.
	Boards  []*Board
	StartID int
	Engine  engine.Options
	// Waived lists the sorts of piece that block nothing.
	Waived []Sort
	// Route asks for the winning route.
	Route bool
	// Work is what earlier searches have spent of MaxWork.
	Work int
}

// Result is what a search found.
type Result struct {
	// Winnable is true if a party that chooses well wins, whatever its luck,
	// and Lucky if it can win at all.
	Winnable, Lucky bool
	// Blunder, if not nil, leaves a party that could have won with no way to.
	Blunder *Blunder
	// Route is a short way to win, if one was asked for.
	Route []Step
	// OrderMatters is false if the result holds for both orders of running links.
	OrderMatters bool
	// Seen has an entry for each board.
	Seen []*Seen
	// Err is why the search was cut short, and Failed the board on which it was.
	// A Blunder is real all the same.
	Err    error
	Failed int
	Work   int
}

// Blunder is a step after which the party cannot win.
type Blunder struct {
	Step
	// Into is the board that the party is on after it.
	Into int
	// Unlucky is true if the same step can turn out well.
	Unlucky bool
	// Undone is a task that the party left behind and would have been saved by, or None.
	Undone int
	// Shut is a piece that the step shuts, or None.
	Shut int
}

// Seen is what happened on one board in any order of play.
type Seen struct {
	Entered bool
	// Exits marks those that were taken, and Zones those that were walked.
	Exits, Zones []bool
	// Faced marks the pieces that the party found shut, and Opened those that were ever open.
	Faced, Opened []bool
	// Keyless lists the doors that the party faced when it had opened the most.
	Keyless []int
	doors   int
}

// node is a state of play in the search's graph.
type node struct {
	*party
	edges []edge
	// expanded is true once the node's edges have been made.
	expanded bool
}

// edge is a choice, or the doing of chores.
type edge struct {
	// choice is nil for the chores.
	choice *choice
	// to has the node of each way that it can go, or won.
	to     []int32
	waited xmlhw.Millis
	// shrinks is true if the party may lose ground by it.
	shrinks bool
	// before, if not nil, is the party that made the choice with chores left undone.
	before *party
}

// won stands for the end of the play among nodes.
const won = -1

type search struct {
	Options
	ctx    context.Context
	levels []*level
	byID   map[xmlhw.LevelID]int
	// flagSets has the sets of global flags that have occurred, each in order.
	flagSets [][]string

	nodes []node
	byKey map[string]int32
	roots []int32
	// firstChores are those of the first root, kept for the route.
	firstChores *reach
	// walked is scratch for each step of the route.
	walked reach
	// careless is true once the party is known to be able to lose ground, so
	// that it matters what it leaves undone.
	careless     bool
	rigour       rigour
	orderMatters bool

	key          []byte
	work, polled int
	err          error
	failed       int
}

// Search plays the boards in every order that can matter.
func Search(ctx context.Context, opts Options) *Result {
	s := run(ctx, opts, lenient)
	res := s.result()
	if !s.careless || !res.Winnable || len(opts.Waived) > 0 {
		return res
	}
	// These may well run over, and a blunder that they find by then is real.
	if opts.Route, opts.Work = false, MaxWork/2; res.Blunder == nil {
		res.Blunder = run(ctx, opts, strict).result().Blunder
	}
	if opts.Work = MaxWork - MaxWork/10; res.Blunder == nil {
		res.Blunder = run(ctx, opts, exhaustive).result().Blunder
	}
	return res
}

func run(ctx context.Context, opts Options, rigour rigour) *search {
	s := &search{
		Options: opts, ctx: ctx, rigour: rigour, careless: rigour > lenient, work: opts.Work,
		byID: map[xmlhw.LevelID]int{}, byKey: map[string]int32{}, flagSets: [][]string{nil},
	}
	for i, b := range opts.Boards {
		s.addLevel(b)
		s.byID[b.ID] = i
	}
	for _, l := range s.levels {
		l.prepare()
	}
	spot, _ := opts.Boards[0].start(opts.StartID)
	first := turn{party: &party{left: make([]progress, len(s.levels))}, exit: None}
	s.roots = s.intern(first.enter(s.levels[0], spot).settle())
	for i := 0; i < len(s.nodes) && !s.stopped(); i++ {
		careless := s.careless
		if s.expand(int32(i)); s.careless != careless {
			// Twin doors differ now, and chores may be skipped.
			for j := range s.nodes {
				s.nodes[j] = node{party: s.nodes[j].party}
			}
			i = -1
		}
	}
	return s
}

func (s *search) waives(p *Piece) bool { return slices.Contains(s.Waived, p.Sort) }

// stopped reports whether the search has failed, run over or been cancelled.
func (s *search) stopped() bool {
	const pollEvery = 1 << 14
	if s.err == nil && s.work > s.polled+pollEvery {
		if s.polled, s.err = s.work, s.ctx.Err(); s.work > MaxWork {
			s.err = cmp.Or(s.err, ErrTooMuchWork)
		}
	}
	return s.err != nil
}

// flagsAfter returns the flags with which a party leaves its level.
func (s *search) flagsAfter(p *party) int {
	flags := slices.Clone(s.flagSets[p.flags])
	for _, q := range p.states {
		for _, flag := range q.rig.Flags {
			if flags = slices.DeleteFunc(flags, func(f string) bool { return f == flag }); q.game.Flag(flag) {
				flags = append(flags, flag)
			}
		}
	}
	slices.Sort(flags)
	s.work += len(s.flagSets)
	if i := slices.IndexFunc(s.flagSets, func(set []string) bool { return slices.Equal(set, flags) }); i >= 0 {
		return i
	}
	s.flagSets = append(s.flagSets, flags)
	return len(s.flagSets) - 1
}

func (s *search) intern(ts turns) (nodes []int32) {
	for _, t := range ts {
		n := int32(won)
		if !t.ended {
			n = s.nodeOf(t.party)
		}
		if !slices.Contains(nodes, n) {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

func (s *search) nodeOf(p *party) int32 {
	s.key = p.appendKey(s.key[:0])
	s.work += 16 + len(s.key)
	n, ok := s.byKey[string(s.key)]
	if !ok {
		n = int32(len(s.nodes))
		s.nodes, s.byKey[string(s.key)] = append(s.nodes, node{party: p}), n
		s.work += 128
	}
	return n
}

// expand makes the edges of a node.
func (s *search) expand(i int32) {
	p := s.nodes[i].party
	if s.nodes[i].expanded || p.trapped {
		s.nodes[i].expanded = true
		return
	}
	r := p.tidy(nil)
	if i == 0 {
		s.firstChores = r
	}
	tidy := *r.party
	if !tidy.hurried() {
		tidy.at = r.anySpot()
	}
	j := s.nodeOf(&tidy)
	if !s.nodes[j].expanded {
		r.observe()
		edges := s.edgesFrom(r)
		s.nodes[j].edges, s.nodes[j].expanded = edges, s.err == nil
	}
	if j == i {
		return
	}
	edges := []edge{{to: []int32{j}}}
	if s.careless && len(r.chores) > 0 {
		for _, e := range s.nodes[j].edges {
			if e.choice != nil && !slices.Equal(e.to, []int32{won}) {
				edges = s.appendCareless(edges, p, r, &e)
			}
		}
	}
	if s.rigour == exhaustive {
		for _, task := range tasksOf(r.chores) {
			edges = append(edges, edge{to: []int32{s.nodeOf(p.tidy([]int{task}).party)}})
		}
	}
	s.nodes[i].edges, s.nodes[i].expanded = edges, s.err == nil
}

func (s *search) edgesFrom(r *reach) (edges []edge) {
	choices := r.choices()
	// With the way out in reach, opening doors cannot matter: one order shows what lies behind them.
	oneDoor := r.calm && r.canLeave(choices)
	for i := 0; i < len(choices) && !s.stopped(); i++ {
		c := &choices[i]
		door := c.task != None && r.Tasks[c.task].Verb == Open
		if oneDoor && door && slices.ContainsFunc(edges, func(e edge) bool { return e.to[0] != won }) {
			continue
		}
		if ts, waited := r.choose(c); len(ts) > 0 {
			e := edge{choice: c, to: s.intern(ts), waited: waited, shrinks: slices.ContainsFunc(ts, r.shrunk)}
			edges, s.careless = append(edges, e), s.careless || e.shrinks
		}
	}
	return edges
}

// canLeave reports whether a choice on a calm level is no door, and so a way out.
func (r *reach) canLeave(choices []choice) bool {
	return slices.ContainsFunc(choices, func(c choice) bool { return c.task == None || r.Tasks[c.task].Verb != Open })
}

// shrunk reports whether a turn may have cut the party off from ground that it had.
func (r *reach) shrunk(t turn) bool {
	if t.ended || t.moved {
		return !t.ended
	}
	for i, q := range t.states {
		old := r.states[i]
		if q == old || q.rig.nature != risky {
			continue
		}
		// An area that has become an exit is in the way too.
		if !q.offers(old) || slices.ContainsFunc(q.rig.tasks, func(n int) bool { return q.leaves(n) && !old.leaves(n) }) {
			return true
		}
	}
	return false
}

// observe adds what the party sees to its level's record.
func (r *reach) observe() {
	seen := r.seen
	for zone, reached := range r.reached {
		seen.Zones[zone] = seen.Zones[zone] || reached
	}
	for piece, spot := range r.hops {
		if r.reached[spot.Zone] {
			seen.Exits[r.rigs[r.Pieces[piece].Rig].exits[0]] = true
		}
	}
	for n := range r.Pieces {
		seen.Opened[n] = seen.Opened[n] || !r.shut(int32(n))
	}
	for _, b := range r.stops {
		for _, n := range r.Terrain.Zones[b.to].Pieces {
			seen.Faced[n] = seen.Faced[n] || r.shut(n)
		}
	}
	var keyless []int
	opened := 0
	for n := range r.Tasks {
		if t := &r.Tasks[n]; t.Verb == Open && !r.locked(n) {
			opened++
		} else if _, _, faced := r.spotFor(t, r.at.Pixel); t.Verb == Open && faced {
			keyless = append(keyless, n)
		}
	}
	if opened > seen.doors || opened == seen.doors && len(keyless) > len(seen.Keyless) {
		seen.doors, seen.Keyless = opened, keyless
	}
	r.search.work += len(r.Pieces) + len(r.Tasks)
}
