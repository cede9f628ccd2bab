package boss

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
)

// Endless is the count of monsters that never stop coming.
const Endless = -1

// Limits on a wave.
const (
	maxSquads   = 100
	maxMonsters = 10_000 // to a squad, before the multiplier

	minInterval xmlhw.Millis = 100
	maxInterval              = 60 * xmlhw.Second
)

// What a text that says no more means.
const (
	usualCount                 = 10
	usualInterval xmlhw.Millis = 1500
)

// Wave is the monsters of one [Tier].
type Wave struct {
	// Interval is the time between arrivals at the anchors.
	Interval xmlhw.Millis
	Squads   []Squad
}

// Squad is the monsters of one kind in a [Wave].
type Squad struct {
	// Monster is an id of the catalog "wave-monsters".
	Monster objects.MonsterID
	// Count may be [Endless] if Mode is "anchors".
	Count int
	// Interval replaces the wave's unless it is 0.
	Interval xmlhw.Millis
	Mode     Pattern
}

func (w *Wave) empty() bool {
	return !slices.ContainsFunc(w.Squads, func(s Squad) bool { return s.Count != 0 })
}

// patterned yields the squads that do not come from the anchors.
func (w *Wave) patterned() iter.Seq[Squad] {
	return func(yield func(Squad) bool) {
		for _, s := range w.Squads {
			if s.Mode != atAnchors && !yield(s) {
				return
			}
		}
	}
}

// scaled returns a count of monsters under a multiplier.
func scaled(count int, multiplier float32) int {
	if count == Endless {
		return Endless
	}
	// As a float, 1.05 is a little less than was typed, and would make 104 of 100.
	const unit = 100_000
	return int(int64(count) * int64(math.Round(float64(multiplier)*unit)) / unit)
}

// waveText is a wave as it is written: a list of monsters, then lists that
// each give one fact about some of them.
type waveText struct {
	monsters  []objects.MonsterID
	interval  xmlhw.Millis
	counts    []fact[int]
	intervals []fact[xmlhw.Millis]
	modes     []fact[Pattern]
}

type fact[T any] struct {
	monster objects.MonsterID
	value   T
}

func textOf(w Wave) waveText {
	n := len(w.Squads)
	t := waveText{interval: w.Interval, monsters: make([]objects.MonsterID, 0, n), counts: make([]fact[int], 0, n)}
	for _, s := range w.Squads {
		t.monsters = append(t.monsters, s.Monster)
		t.counts = append(t.counts, fact[int]{s.Monster, s.Count})
		if s.Interval != 0 {
			t.intervals = append(t.intervals, fact[xmlhw.Millis]{s.Monster, s.Interval})
		}
		if s.Mode != atAnchors {
			t.modes = append(t.modes, fact[Pattern]{s.Monster, s.Mode})
		}
	}
	return t
}

func (t *waveText) wave() (Wave, error) {
	w := Wave{Interval: t.interval}
	for _, monster := range t.monsters {
		w.Squads = append(w.Squads, Squad{Monster: monster, Count: usualCount, Mode: atAnchors})
	}
	return w, cmp.Or(
		apply(t.counts, w.Squads, func(s *Squad) *int { return &s.Count }),
		apply(t.intervals, w.Squads, func(s *Squad) *xmlhw.Millis { return &s.Interval }),
		apply(t.modes, w.Squads, func(s *Squad) *Pattern { return &s.Mode }),
	)
}

// apply stores each fact in a field of the squads that it concerns.
func apply[T any](facts []fact[T], squads []Squad, field func(*Squad) *T) error {
	for _, f := range facts {
		listed := false
		for i := range squads {
			if squads[i].Monster == f.monster {
				*field(&squads[i]), listed = f.value, true
			}
		}
		if !listed {
			return key.Invalid("add it to the first field or remove it", "%s is not among the wave's monsters", f.monster)
		}
	}
	return nil
}

// waveCodec reads monsters|intervalMs|counts|intervals and, if monsters may
// appear in a pattern, |modes.
func waveCodec(anyPattern bool) key.Codec[Wave] {
	fields := key.Set[waveText]{
		key.New("monsters", "Monsters", "", key.List(",", maxSquads, monsterCodec()),
			func(t *waveText) *[]objects.MonsterID { return &t.monsters }),
		key.New("intervalMs", "Interval", "Milliseconds between arrivals at the anchors.", intervalCodec(),
			func(t *waveText) *xmlhw.Millis { return &t.interval }),
		key.New("counts", "Counts", "How many of each come: 10 unless given, and -1 for no end.",
			factsCodec("count", "Count", countCodec(), usualCount), func(t *waveText) *[]fact[int] { return &t.counts }),
		key.New("intervals", "Own intervals", "Monsters with an interval of their own.",
			factsCodec("intervalMs", "Interval", intervalCodec(), usualInterval), func(t *waveText) *[]fact[xmlhw.Millis] { return &t.intervals }),
	}
	if anyPattern {
		anchors := key.Choice{ID: string(atAnchors), Help: "nine at a time, from fixed points"}
		fields = append(fields, key.New("modes", "Modes", "Where each appears: at the anchors unless given.",
			factsCodec("mode", "Mode", key.OneOf[Pattern](slices.Insert(patterns(), 0, anchors)...), atAnchors),
			func(t *waveText) *[]fact[Pattern] { return &t.modes }))
	}
	record := key.Record("|", fields...)
	return key.Codec[Wave]{
		Syntax: record.Syntax,
		Parse: func(text string, w *Wave, ids key.Catalogs) error {
			t := waveText{interval: w.Interval}
			if err := record.Parse(text, &t, ids); err != nil {
				return err
			}
			// A squad cannot hold a stated interval of 0, so it is refused here.
			if slices.ContainsFunc(t.intervals, func(f fact[xmlhw.Millis]) bool { return f.value == 0 }) {
				return record.Check(&t, ids)
			}
			parsed, err := t.wave()
			if err == nil {
				*w = parsed
			}
			return err
		},
		Format: func(w Wave) string { return record.Format(textOf(w)) },
		Check: func(w *Wave, ids key.Catalogs) error {
			t := textOf(*w)
			if !anyPattern && t.modes != nil {
				return key.Invalid("use the anchors", "%s appears in a pattern, which only arenas can do", t.modes[0].monster)
			}
			if err := record.Check(&t, ids); err != nil {
				return err
			}
			return w.checkRepeats()
		},
	}
}

// checkRepeats refuses what the text cannot say: two unlike squads of one monster.
func (w *Wave) checkRepeats() error {
	for i, s := range w.Squads {
		if slices.ContainsFunc(w.Squads[:i], func(other Squad) bool { return other.Monster == s.Monster && other != s }) {
			return key.Invalid("list it once", "%s is in the wave twice with different settings", s.Monster)
		}
	}
	return nil
}

func factsCodec[T any](name, label string, value key.Codec[T], usual T) key.Codec[[]fact[T]] {
	// A fact is about one of the wave's monsters, and those are checked in their own list.
	monster := monsterCodec()
	monster.Check = func(*objects.MonsterID, key.Catalogs) error { return nil }
	return key.List(",", maxSquads, key.Row(":", fact[T]{value: usual},
		key.New("monster", "Monster", "", monster, func(f *fact[T]) *objects.MonsterID { return &f.monster }),
		key.New(name, label, "", value, func(f *fact[T]) *T { return &f.value }),
	))
}

func monsterCodec() key.Codec[objects.MonsterID] {
	return key.From[objects.MonsterID](catalog.WaveMonsters)
}

func countCodec() key.Codec[int] { return key.Int(Endless, maxMonsters) }

func intervalCodec() key.Codec[xmlhw.Millis] { return key.Int(minInterval, maxInterval) }
