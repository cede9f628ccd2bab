package boss

import (
	"slices"
	"strings"

	"github.com/hwgen/hwgen/buffs"
	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/codecs"
	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/internal/rows"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
)

// MaxSeconds is the length of the longest round. As the End of a [Window] it
// means the end of the round, however long that is.
const MaxSeconds = 3600

// shortRound is the longest round that shows every second unless told otherwise.
const shortRound = 120

// Survival is a round against the clock. Times are seconds from arrival.
// Rows may overlap, and never replace one another.
type Survival struct {
	Clock Clock
	Waves []TimedWave
	Buffs []TimedAura
	Drops []TimedDrop
	Traps []TimedTrap
}

// Clock is a round's length and how the time left is shown.
type Clock struct {
	Seconds   int
	Countdown Countdown
}

// Countdown is a choice of the moments at which the time left is shown: "off",
// "seconds", or "milestones", which are each minute, each ten seconds of the last
// minute, and each of the last ten seconds.
type Countdown string

const (
	noCountdown Countdown = "off"
	everySecond Countdown = "seconds"
	milestones  Countdown = "milestones"
)

// shows reports whether the clock is shown with so many seconds left.
func (c Clock) shows(left int) bool {
	switch {
	case c.Countdown != milestones:
		return c.Countdown == everySecond
	case left > 60:
		return (c.Seconds-left)%60 == 0
	case left > 10:
		return (min(c.Seconds, 60)-left)%10 == 0
	}
	return true
}

// TimedWave is monsters that start to come from the anchors at a set time.
type TimedWave struct {
	Monster objects.MonsterID
	// Count may be [Endless], which lasts until the round ends.
	Count    int
	At       int
	Interval xmlhw.Millis
}

// Window is a span of a round.
type Window struct{ Start, End int }

// resolve returns w with the round's own end in place of [MaxSeconds].
func (c Clock) resolve(w Window) Window {
	if w.End == MaxSeconds {
		w.End = c.Seconds
	}
	return w
}

// TimedAura is a buff that is on during a window.
type TimedAura struct {
	buffs.Aura
	Window
}

// TimedDrop is items that appear at a set time.
type TimedDrop struct {
	objects.Drop
	At int
}

// TimedTrap is spewers that fire during a window.
type TimedTrap struct {
	objects.Trap
	Window
}

func survivalKeys() key.Set[Survival] {
	second := key.Int(0, MaxSeconds)
	window := key.Set[Window]{
		key.New("start", "From second", "", second, func(w *Window) *int { return &w.Start }),
		key.New("end", "To second", "3600 means until the round ends.", second, func(w *Window) *int { return &w.End }),
	}
	whole := Window{End: MaxSeconds}
	return key.Set[Survival]{
		key.New("", "Survival clock", "How long a survival round lasts, and when it shows the time left.",
			clockCodec(), func(s *Survival) *Clock { return &s.Clock }),
		key.New("Waves", "Survival waves", "Monsters that start to come at set times, nine to an interval.",
			rows.Table[[]TimedWave](TimedWave{Count: 1, Interval: usualInterval},
				key.New("monster", "Monster", "", monsterCodec(), func(w *TimedWave) *objects.MonsterID { return &w.Monster }),
				key.New("count", "Count", "-1 keeps them coming until the round ends.", countCodec(), func(w *TimedWave) *int { return &w.Count }),
				key.New("atSeconds", "From second", "", second, func(w *TimedWave) *int { return &w.At }),
				key.New("intervalMs", "Interval", "Milliseconds between arrivals.", intervalCodec(), func(w *TimedWave) *xmlhw.Millis { return &w.Interval }),
			), func(s *Survival) *[]TimedWave { return &s.Waves }),
		key.New("Buffs", "Survival buffs", "Auras that are on between set times.",
			rows.Table[[]TimedAura](TimedAura{codecs.BlankAura(), whole}, slices.Concat(
				key.Within("", "", buffs.Aura{}.Keys(), func(a *TimedAura) *buffs.Aura { return &a.Aura }),
				key.Within("", "", window, func(a *TimedAura) *Window { return &a.Window }),
			)...), func(s *Survival) *[]TimedAura { return &s.Buffs }),
		key.New("Pickups", "Survival drops", "Items that appear near the entrance at set times.",
			rows.Table[[]TimedDrop](TimedDrop{Drop: objects.Drop{Item: "health_2", Count: 1}}, append(
				key.Within("", "", codecs.DropKeys(catalog.Pickups()), func(d *TimedDrop) *objects.Drop { return &d.Drop }),
				key.New("atSeconds", "At second", "", second, func(d *TimedDrop) *int { return &d.At }),
			)...), func(s *Survival) *[]TimedDrop { return &s.Drops }),
		key.New("Traps", "Survival traps", "Wall spewers that fire between set times.",
			rows.Table[[]TimedTrap](TimedTrap{objects.DefaultTrap(), whole}, slices.Concat(
				key.Within("", "", objects.Trap{}.Keys(limit.RoomSpewers), func(t *TimedTrap) *objects.Trap { return &t.Trap }),
				key.Within("", "", window, func(t *TimedTrap) *Window { return &t.Window }),
			)...), func(s *Survival) *[]TimedTrap { return &s.Traps }),
	}
}

func clockCodec() key.Codec[Clock] {
	record := key.Record(",",
		key.New("seconds", "Seconds", "", key.Int(1, MaxSeconds), func(c *Clock) *int { return &c.Seconds }),
		key.New("style", "Countdown", "", key.OneOf[Countdown](
			key.Choice{ID: string(noCountdown)},
			key.Choice{ID: string(everySecond), Help: "every second"},
			key.Choice{ID: string(milestones), Help: "each minute, then each ten seconds, then the last ten"},
		), func(c *Clock) *Countdown { return &c.Countdown }),
	)
	codec := record
	codec.Parse = func(text string, c *Clock, ids key.Catalogs) error {
		err := record.Parse(text, c, ids)
		// A short round would be half over before its first milestone is seen.
		if _, style, _ := strings.Cut(text, ","); err == nil && style == "" && c.Countdown == milestones && c.Seconds <= shortRound {
			c.Countdown = everySecond
		}
		return err
	}
	return codec
}
