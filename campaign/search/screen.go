package search

import (
	"context"
	"slices"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/campaign/internal/partial"
)

// part is the share of a campaign that decides a clause.
type part struct {
	scope         scope
	fights, rough bool
}

// part returns false if the clause needs the whole campaign.
func (c clause) part() (part, bool) {
	p := part{scope: c.scope, fights: c.measure == nil, rough: c.measure == nil || c.measure.quantity.planned}
	return p, p.rough || c.scope.slot.Kind != ""
}

// cost ranks clauses by the work that deciding them takes.
func (c clause) cost() int {
	switch p, _ := c.part(); {
	case p.rough && p.scope.slot.Kind != "":
		return 0
	case p.fights:
		return 1
	case p.scope.slot.Kind != "":
		return 2
	}
	return 3
}

// cheapestFirst returns c with its clauses in the order in which to decide them.
func (c Condition) cheapestFirst() (sorted Condition) {
	for _, clauses := range c.alternatives {
		byCost := func(a, b clause) int { return a.cost() - b.cost() }
		sorted.alternatives = append(sorted.alternatives, slices.SortedStableFunc(slices.Values(clauses), byCost))
	}
	return sorted
}

// screening builds parts of one seed's campaign, each once.
type screening struct {
	series *campaign.Series
	seed   int64
	built  map[part]*campaign.Campaign
}

// rulesOut reports whether parts of the campaign show that it fails a condition.
func (s *screening) rulesOut(ctx context.Context, c Condition) bool {
	mayHold := func(clauses []clause) bool {
		return !slices.ContainsFunc(clauses, func(cl clause) bool { return s.refutes(ctx, cl) })
	}
	return len(c.alternatives) > 0 && !slices.ContainsFunc(c.alternatives, mayHold)
}

func (s *screening) refutes(ctx context.Context, c clause) bool {
	p, ok := c.part()
	if !ok {
		return false
	}
	built := s.build(ctx, p)
	return built != nil && !c.holds(built)
}

// forecast returns the seed with its rank alone, which is a measure of one
// level. That level is finished, as a rough one might misjudge the best seed.
func (s *screening) forecast(ctx context.Context, rank *Measure) *Match {
	built := s.build(ctx, part{scope: rank.scope})
	if built == nil {
		return nil
	}
	return &Match{Seed: s.seed, Values: []Value{{Value: rank.Of(built)}}}
}

// build returns a part of the campaign, or nil if it cannot be built.
func (s *screening) build(ctx context.Context, p part) *campaign.Campaign {
	if s.built[p] == nil {
		request := &partial.Request{Wants: p.scope.covers, Fights: p.fights, Rough: p.rough}
		s.built[p], _ = s.series.Build(partial.With(ctx, request), s.seed) // building the whole reports any error
	}
	return s.built[p]
}
