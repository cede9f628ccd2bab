package play

import (
	"errors"
	"slices"

	"github.com/hwgen/hwgen/internal/engine"
	"github.com/hwgen/hwgen/xmlhw"
)

// maxOutcomes is the most ways in which chance may decide one event.
const maxOutcomes = 1024

// rig is the automaton of a [Rig]. Its states are made as they are first met.
type rig struct {
	*Rig
	level *level
	// pieces and tasks index those of the board.
	pieces, tasks []int
	// exits lists those of the board that the rig can run.
	exits  []int
	states map[string]*state
	// unloaded is the state before the level starts.
	unloaded *state
	nature   nature
	// spare is an engine whose state turned out to be known already.
	spare *engine.Engine
	// ground is found when first needed.
	ground *ground
}

// state is one state of a rig.
type state struct {
	rig  *rig
	id   int32
	game *engine.Engine
	// open has a value for each of the rig's pieces.
	open []bool
	// due is the time until the next event, or 0 if none will come.
	due  xmlhw.Millis
	next []transition

	// What follows is found when the rig is explored alone.
	mark mark
	// goal is true if a mendable rig is at its best, and toGoal leads there.
	goal   bool
	toGoal *transition
	// joined is the result of ways, once it has been asked for.
	joined []int
	// shuts has, for each piece, how long it stays open if the party only waits.
	shuts []xmlhw.Millis
}

// act is a kind of [input].
type act uint8

const (
	do act = iota
	leave
	pass
	load
)

// input is something that happens to a rig.
type input struct {
	act act
	// arg is the task that is done, the area that is left, the time that passes,
	// or the flags with which the level is loaded.
	arg int
}

type transition struct {
	input
	outcomes []outcome
}

// outcome is where an input leads. It has several if chance decides.
type outcome struct {
	to *state
	// exit is the one that ran, or None.
	exit int
}

func (r *rig) intern(game *engine.Engine) *state {
	s := r.level.search
	s.key = game.AppendKey(s.key[:0])
	s.work += 64 + 32*len(s.key)
	if q := r.states[string(s.key)]; q != nil {
		return q
	}
	q := &state{rig: r, id: int32(len(r.states) + 1), game: game, open: make([]bool, len(r.pieces))}
	q.due, _ = game.Next()
	for i, n := range r.pieces {
		q.open[i] = !inPlace(game, &r.level.Pieces[n])
	}
	r.states[string(s.key)] = q
	return q
}

func inPlace(game *engine.Engine, p *Piece) bool {
	return slices.ContainsFunc(p.IDs, func(id xmlhw.ID) bool {
		switch {
		case p.Sort == Field:
			return game.Enabled(id)
		case p.Spawned:
			return slices.ContainsFunc(game.SpawnedBy(id), game.Solid)
		}
		return game.Solid(id)
	})
}

// subject returns the next object that a task can be done to.
func (q *state) subject(t *Task) (xmlhw.ID, bool) {
	if !t.Spawned {
		return t.ID, !q.game.Destroyed(t.ID)
	}
	for _, id := range q.game.SpawnedBy(t.ID) {
		if !q.game.Destroyed(id) {
			return id, true
		}
	}
	return 0, false
}

// ready reports whether the object of a task is there. An area always is.
func (q *state) ready(t *Task) bool {
	_, there := q.subject(t)
	return there
}

// on returns where an input leads.
func (q *state) on(in input) []outcome {
	for i := range q.next {
		if q.next[i].input == in {
			return q.next[i].outcomes
		}
	}
	outcomes := q.try(in)
	q.next = append(q.next, transition{in, outcomes})
	return outcomes
}

func (q *state) do(task int) []outcome { return q.on(input{do, task}) }

// tick waits for the next event.
func (q *state) tick() []outcome { return q.on(input{pass, int(q.due)}) }

// changes reports whether an input has any effect.
func (q *state) changes(in input) bool {
	outcomes := q.on(in)
	return len(outcomes) != 1 || outcomes[0] != outcome{q, None}
}

// leaves reports whether a task can run an exit.
func (q *state) leaves(task int) bool {
	return len(q.rig.exits) > 0 && slices.ContainsFunc(q.do(task), func(o outcome) bool { return o.exit != None })
}

// try runs an input once for each way that the dice can fall.
func (q *state) try(in input) (outcomes []outcome) {
	r := q.rig
	if in.act == do && !q.ready(&r.level.Tasks[in.arg]) {
		return []outcome{{q, None}}
	}
	var d dice
	for tries := 0; ; tries++ {
		game := q.game.Fork(r.spare)
		game.Roll = d.roll
		q.apply(game, in)
		o := outcome{r.intern(game), r.exitRun(game)}
		if !slices.Contains(outcomes, o) {
			outcomes = append(outcomes, o)
		}
		if r.spare = game; o.to.game == game {
			r.spare = nil
		}
		err := game.Err()
		if s := r.level.search; !s.orderMatters && game.OrderMatters() {
			s.orderMatters = err != nil || d.rolled > 0 || !q.sameWhenQueued(in, o)
		}
		if err != nil || tries == maxOutcomes {
			r.level.search.fail(r.level, err)
			return []outcome{{q, None}}
		}
		if !d.turn() {
			return outcomes
		}
	}
}

// sameWhenQueued reports whether an input has this outcome in [engine.Queued]
// order too, without chance. If all do, the search need not be repeated.
func (q *state) sameWhenQueued(in input, o outcome) bool {
	r, s := q.rig, q.rig.level.search
	var d dice
	r.spare = q.game.Fork(r.spare)
	r.spare.Order, r.spare.Roll = engine.Queued, d.roll
	q.apply(r.spare, in)
	s.key = r.spare.AppendKey(s.key[:0])
	s.work += 64 + 32*len(s.key)
	return r.spare.Err() == nil && d.rolled == 0 && r.states[string(s.key)] == o.to && r.exitRun(r.spare) == o.exit
}

// fail stops the search because a script would not finish.
func (s *search) fail(l *level, err error) {
	if !errors.Is(err, engine.ErrLoop) {
		err = ErrTooMuchWork
	}
	if s.err == nil {
		s.err, s.failed = err, l.index
	}
}

func (q *state) apply(game *engine.Engine, in input) {
	l := q.rig.level
	switch in.act {
	case pass:
		game.Advance(xmlhw.Millis(in.arg))
	case load:
		for _, flag := range q.rig.Flags {
			game.SetFlag(flag, slices.Contains(l.search.flagSets[in.arg], flag))
		}
		if q == q.rig.unloaded {
			game.Start()
		} else {
			game.Reload()
		}
	default:
		q.perform(game, &l.Tasks[in.arg], in.act == do)
	}
}

func (q *state) perform(game *engine.Engine, t *Task, entering bool) {
	// Enough for a switch that must be hit several times in quick succession.
	repeats := 1
	if q.rig.Counts {
		repeats = 4
	}
	switch id, _ := q.subject(t); t.Verb {
	case Enter:
		game.Repeat(repeats, func() { game.Cross(id, entering) })
	case Strike:
		game.Repeat(repeats, func() { game.Hit(id) })
	case Kill:
		game.Wound(id)
	case Open:
		for _, n := range t.Pieces {
			p := &q.rig.level.Pieces[n]
			for _, id := range p.IDs {
				game.Take(id)
				for _, spawned := range game.SpawnedBy(id) {
					game.Take(spawned)
				}
			}
		}
	default:
		game.Hit(id)
		game.Take(id)
	}
}

// exitRun returns the first exit in the game's log.
func (r *rig) exitRun(game *engine.Engine) int {
	for _, run := range game.Log() {
		for _, n := range r.exits {
			if r.level.Exits[n].Node == run.Node.ID {
				return n
			}
		}
	}
	return None
}

// dice counts through the ways in which a run's Random nodes can fall.
type dice struct {
	faces, sides []int
	rolled       int
}

func (d *dice) roll(n int) int {
	if d.rolled == len(d.faces) {
		d.faces, d.sides = append(d.faces, 0), append(d.sides, n)
	}
	d.rolled++
	return d.faces[d.rolled-1]
}

// turn moves on to the next way, and reports whether there is one.
func (d *dice) turn() bool {
	d.rolled = 0
	for last := len(d.faces) - 1; last >= 0; last-- {
		if d.faces[last]++; d.faces[last] < d.sides[last] {
			d.faces, d.sides = d.faces[:last+1], d.sides[:last+1]
			return true
		}
	}
	return false
}

// maxTicks is the most events in a row that a rig is followed through.
const maxTicks = 1000

// foresee returns how long each piece stays open if the party only waits. It is
// 0 for a piece that does not shut.
func (q *state) foresee() []xmlhw.Millis {
	if q.shuts != nil {
		return q.shuts
	}
	q.shuts = make([]xmlhw.Millis, len(q.open))
	var elapsed xmlhw.Millis
	for t, n := q, 0; t.due > 0 && n < maxTicks && (n == 0 || t != q); n++ {
		elapsed, t = elapsed+t.due, t.tick()[0].to
		for i, open := range t.open {
			if !open && q.open[i] && q.shuts[i] == 0 {
				q.shuts[i] = elapsed
			}
		}
	}
	return q.shuts
}
