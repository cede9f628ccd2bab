package mission

import "context"

// Chance adds up to so much to the cost of a spot, and more each time that the
// search comes back to it, lest it make the same choice again.
const leastWhim, whimGrowth = 12, 40

// An effort says how a search trades short corridors for success.
type effort struct {
	// Corridors may be so long at first. Each failure of a step lets its own
	// grow, up to the longest.
	length, growth, longest int
	// patience is how many setbacks in a row end a search that has little to lose.
	patience int
	// porch is how far the way must stay clear for a link that is yet to be dug.
	porch int
	// elbows is how much a room that waits for neighbours shuns a crowd.
	elbows int
	// A loop's room shuns, by pull, being more than a stride from the loop's
	// end for each room that is left.
	stride, pull int
	// sprawling lets the map grow where it has space, and not stay compact. Small
	// branches then come before the loops beside them, so that few rooms are
	// ever waiting.
	sprawling bool
}

var (
	// snug suits a mission that can be swapped for another, or tried often.
	snug = effort{length: shortCorridor, growth: 5, longest: 19, patience: 9, porch: 5, elbows: 20, stride: 9, pull: 3}
	// bending also allows the short bends that a ring of three rooms may need.
	bending = effort{length: shortCorridor, growth: 4, longest: 30, patience: 20, porch: 10, elbows: 10, stride: 9, pull: 3}
	// roomy suits a large one, and loose one whose loops are knotted too.
	roomy = effort{length: 19, growth: 40, longest: 160, patience: 35, porch: 30, elbows: 50, stride: 14, pull: 1, sprawling: true}
	loose = effort{length: 70, growth: 40, longest: 160, patience: 25, porch: 30, elbows: 60, stride: 25, pull: 1, sprawling: true}
)

// arrange places every room. After a setback it goes back, gives a room another
// shape, and allows longer corridors.
func (p *placer) arrange(ctx context.Context, e effort) error {
	p.effort = e
	steps := p.order(p.r, e.sprawling)
	trials := make([]trial, len(steps))
	farthest, stuck := 0, 0
	for i := 0; i < len(steps); {
		trials[i].mark, p.whim = len(p.pieces), leastWhim+whimGrowth*trials[i].returns
		if p.place(&steps[i], min(e.length+e.growth*trials[i].failures, e.longest)) {
			if i++; i > farthest {
				farthest, stuck = i, 0
			}
			continue
		}
		trials[i].failures++
		if stuck++; stuck > e.patience+farthest/2 {
			return errNoSpace
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		failed := i
		i = retreat(steps, trials, failed)
		p.undo(trials[i].mark)
		s := &steps[p.r.Through(i, failed)]
		if s.last != nil && p.r.Chance(0.5) {
			s = s.last
		}
		if s.room != none {
			if err := p.shape(s.room); err != nil {
				return err
			}
		}
	}
	return nil
}

// A trial is how a step has fared.
type trial struct {
	// mark is how many pieces there were before it.
	mark int
	// failures counts its own, and returns how often the search has come back to it.
	failures, returns int
}

// retreat returns the step to go on from when one has failed: the first of its
// ear or, if that has had its chances, of the ear that it hangs from.
func retreat(steps []step, trials []trial, failed int) int {
	for i := steps[failed].ear; ; i = steps[i].parent {
		chances := 1
		if steps[i].closing != none {
			chances = 3
		}
		if trials[i].returns++; i == 0 || trials[i].returns <= chances {
			return i
		}
		for j := steps[i].parent + 1; j <= i; j++ {
			trials[j].returns = 0
		}
	}
}
