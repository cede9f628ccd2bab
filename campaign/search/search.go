// Package search finds seeds whose campaigns meet a condition, or ranks seeds
// by a measure. It builds them as [campaign.Build] does and makes no XML, so a found seed
// generates exactly the campaign that was measured.
package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/internal/parallel"
	"github.com/hwgen/hwgen/params"
)

// maxMatches is the greatest [Query.Limit].
const maxMatches = 100_000

// Query says which seeds to try and which to keep.
type Query struct {
	// From is the first of Count consecutive seeds. Ranges that do not overlap
	// split a search between machines.
	From, Count int64
	Where       Condition
	// Rank, if not nil, keeps the matches with its highest values, or with
	// its lowest if Lowest is set. The whole range is then tried. Without it
	// the search ends at the Limit.
	Rank   *Measure
	Lowest bool
	// Limit is the most matches to return, from 1 to 100,000.
	Limit int
	// Progress, if not nil, is told now and then how many seeds were tried.
	Progress func(tried int64)
}

// Result is what a search found.
type Result struct {
	// Matches are in order of rank, and then of seed.
	Matches []Match `json:"matches"`
	// Tried counts the seeds from [Query.From] on that were tried, so the
	// search can go on from their sum.
	Tried int64 `json:"tried"`
	// Unbuilt counts those of them that were found to give no campaign.
	Unbuilt int64 `json:"unbuilt"`
}

// Match is a seed that meets the condition.
type Match struct {
	Seed int64 `json:"seed"`
	// Values are those of the rank and then of the condition's measures.
	Values []Value `json:"values"`
}

// Value is one measure of one campaign.
type Value struct {
	Measure string `json:"measure"`
	Value   int    `json:"value"`
}

// Seeds tries a range of seeds on all cores. The result does not depend on
// their number. If ctx ends first, Seeds returns what it has found so far
// together with the context's error.
//
// A seed is dropped as soon as part of its campaign fails the condition. Bosses
// and what a blueprint decides, such as vaults, are first counted before the
// playtest, so a seed is missed if it qualifies only by a floor that the
// playtest has rolled again. If the rank is a measure of one level, the others
// are built only for a seed that ranks high enough. Every match is built whole
// and proved.
//
// A search keeps little memory alive, so a program that does nothing else
// gains from a higher [runtime/debug.SetGCPercent].
func Seeds(ctx context.Context, p params.Params, q Query, opts ...campaign.Option) (Result, error) {
	var result Result
	shown, err := q.check(&p)
	if err != nil {
		return result, err
	}
	series, err := campaign.NewSeries(p, opts...)
	if err != nil {
		return result, err
	}
	// Plugins may reject or change a level at any stage, and under the original
	// generator each floor depends on the one before.
	var screen Condition
	var forecast bool
	if len(opts) == 0 && p.Generator != params.Original {
		screen, forecast = q.Where.cheapestFirst(), q.ranksEarly()
	}
	batch := make([]trial, 32*runtime.GOMAXPROCS(0))
	for result.Tried < q.Count && !q.satisfied(&result) {
		batch = batch[:min(int64(len(batch)), q.Count-result.Tried)]
		clear(batch)
		first := q.From + result.Tried
		err := parallel.Each(ctx, len(batch), func(i int) error {
			t, s := &batch[i], screening{series, first + int64(i), map[part]*campaign.Campaign{}}
			if t.done = s.rulesOut(ctx, screen); !t.done && forecast {
				t.forecast = s.forecast(ctx, q.Rank)
				t.done = q.outranked(&result, t.forecast)
			}
			if !t.done {
				t.run(ctx, series, s.seed, q.Where, shown)
			}
			return nil
		})
		err = cmp.Or(err, q.collect(&result, batch))
		if q.Progress != nil {
			q.Progress(result.Tried)
		}
		if err != nil && !q.satisfied(&result) {
			return result, err
		}
	}
	return result, nil
}

// check refuses a query that cannot be run, and returns the measures to show.
func (q *Query) check(p *params.Params) (shown []Measure, err error) {
	if q.Limit < 1 || q.Limit > maxMatches {
		return nil, fmt.Errorf("the number of matches must be from 1 to %d", maxMatches)
	}
	if q.Count < 1 || q.From > math.MaxInt64-(q.Count-1) {
		return nil, errors.New("the range of seeds is empty or runs past the largest seed")
	}
	if q.Rank != nil {
		shown, err = append(shown, *q.Rank), q.Rank.scope.check(p)
	}
	for _, c := range slices.Concat(q.Where.alternatives...) {
		err = cmp.Or(err, c.scope.check(p))
		if c.measure != nil && !slices.Contains(shown, *c.measure) {
			shown = append(shown, *c.measure)
		}
	}
	return shown, err
}

func (q *Query) satisfied(r *Result) bool { return q.Rank == nil && len(r.Matches) == q.Limit }

// ranksEarly reports whether one level decides the rank, and can leave a seed no place.
func (q *Query) ranksEarly() bool {
	return q.Rank != nil && q.Rank.scope.slot.Kind != "" && q.Count > int64(q.Limit)
}

// outranked reports whether the matches leave no place for a forecast, which may be nil.
func (q *Query) outranked(r *Result, forecast *Match) bool {
	return forecast != nil && len(r.Matches) == q.Limit && q.order(*forecast, r.Matches[q.Limit-1]) > 0
}

// collect adds a batch to the result, up to its first seed that was not tried to
// the end, and returns that seed's error if it has one.
func (q *Query) collect(r *Result, batch []trial) error {
	for _, t := range batch {
		if q.outranked(r, t.forecast) {
			t = trial{done: true} // as in a smaller batch, which would not have built it
		}
		if !t.done || q.satisfied(r) {
			return t.err
		}
		r.Tried++
		if t.unbuilt {
			r.Unbuilt++
		}
		if t.match == nil {
			continue
		}
		at := len(r.Matches)
		if q.Rank != nil {
			at, _ = slices.BinarySearchFunc(r.Matches, *t.match, q.order)
		}
		r.Matches = slices.Insert(r.Matches, at, *t.match)[:min(len(r.Matches)+1, q.Limit)]
	}
	return nil
}

func (q *Query) order(a, b Match) int {
	rank := cmp.Compare(b.Values[0].Value, a.Values[0].Value)
	if q.Lowest {
		rank = -rank
	}
	return cmp.Or(rank, cmp.Compare(a.Seed, b.Seed))
}

// trial is the outcome of one seed.
type trial struct {
	done, unbuilt bool
	// forecast is what part of the campaign shows of its rank.
	forecast, match *Match
	// err ends the search.
	err error
}

// run builds a seed's whole campaign.
func (t *trial) run(ctx context.Context, series *campaign.Series, seed int64, where Condition, shown []Measure) {
	err := series.Visit(ctx, seed, func(c *campaign.Campaign) error {
		if c.Report == nil {
			return errors.New("a search needs the playtest")
		}
		if where.Holds(c) {
			t.match = &Match{Seed: seed, Values: make([]Value, len(shown))}
			for i, m := range shown {
				t.match.Values[i] = Value{m.String(), m.Of(c)}
			}
		}
		return nil
	})
	if failure, ok := errors.AsType[*campaign.LevelError](err); ok && failure.Attempts > 0 {
		t.unbuilt, err = true, nil
	}
	t.done, t.err = err == nil, err
}
