package search

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/internal/lazyregexp"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/params/key"
)

// quantity is something that every level has a number of.
type quantity struct {
	name, help string
	// planned says that a level's blueprint decides it.
	planned bool
	of      func(*campaign.Slot) int
}

var quantities = []quantity{
	{"route", "tiles walked on the winning route", false, func(s *campaign.Slot) int { return int(math.Round(float64(s.Report.Route.Length))) }},
	{"steps", "things done on the winning route, leaving included", false, func(s *campaign.Slot) int { return len(s.Report.Route.Steps) }},
	{"backtrack", "tiles of the winning route that retrace it", false, backtrack},
	{"monsters", "monsters within the party's reach, waves included", false, func(s *campaign.Slot) int { return s.Report.Monsters }},
	{"threat", "the danger of the monsters, placed or spawned by script", false, func(s *campaign.Slot) int { return s.Census().Threat }},
	{"gold", "gold within the party's reach", false, func(s *campaign.Slot) int { return s.Report.Gold }},
	{"rooms", "rooms of dungeon floors", true, rooms(func(*objects.Room) bool { return true })},
	{"loops", "passages that close a loop", true, loops},
	{"vaults", "treasure vaults", true, rooms(func(r *objects.Room) bool { return r.Role == objects.Vault && !r.Is(layout.Secret) })},
	{"doors", "doors that take a key", true, barriers(objects.Door)},
	{"secrets", "secret walls", true, barriers(objects.SecretWall)},
	{"shops", "shops on dungeon floors", true, rooms(func(r *objects.Room) bool { return r.Role == objects.Shop })},
}

func rooms(counts func(*objects.Room) bool) func(*campaign.Slot) int {
	return func(s *campaign.Slot) (n int) {
		for i := range s.Rooms {
			if s.Kind == objects.Dungeon && counts(&s.Rooms[i]) {
				n++
			}
		}
		return n
	}
}

func barriers(kind objects.BarrierKind) func(*campaign.Slot) int {
	return func(s *campaign.Slot) (n int) {
		for _, b := range s.Barriers {
			if b.Kind == kind {
				n++
			}
		}
		return n
	}
}

func loops(s *campaign.Slot) int { return max(len(s.Plan.Passages)-max(len(s.Rooms)-1, 0), 0) }

// Measures lists the names that [ParseMeasure] and [ParseCondition] know.
func Measures() []key.Choice {
	var choices []key.Choice
	for _, q := range quantities {
		choices = append(choices, key.Choice{ID: q.name, Help: q.help})
	}
	return append(choices, key.Choice{ID: bossName, Help: "a boss that is fought, as in boss = dragon; for conditions only"})
}

// scope is the levels that a measure looks at, and how it sums them up.
type scope struct {
	name string // as typed; empty for the campaign's total
	// slot is the one level meant, unless its Kind is empty.
	slot params.LevelRef
}

// The scopes that take the least and the greatest over the dungeon floors.
const least, greatest = "min", "max"

var levelScope = lazyregexp.New(`^(floor|lobby|arena)([1-9]\d{0,5})$`)

// splitScope parses the scope that a name may begin with.
func splitScope(text string) (s scope, rest string, err error) {
	name, rest, scoped := strings.Cut(text, ".")
	if !scoped {
		return scope{}, text, nil
	}
	if m := levelScope().FindStringSubmatch(name); m != nil {
		number, err := strconv.Atoi(m[2])
		return scope{name, params.LevelRef{Kind: objects.Kind(m[1]), Index: number - 1}}, rest, err
	}
	if name != least && name != greatest {
		return scope{}, "", fmt.Errorf("%.40q is no scope; use floor1, lobby1, arena1 and so on, min or max", name)
	}
	return scope{name: name}, rest, nil
}

func (s scope) holds(slot *campaign.Slot) bool {
	return s.covers(params.LevelRef{Kind: slot.Kind, Index: slot.Index})
}

func (s scope) covers(level params.LevelRef) bool {
	if s.slot.Kind != "" {
		return level == s.slot
	}
	return s.name == "" || level.Kind == objects.Dungeon
}

// check reports a scope that names a level which the settings lack.
func (s scope) check(p *params.Params) error {
	if s.slot.Kind != "" && !slices.Contains(p.Order, s.slot) {
		return fmt.Errorf("the campaign has no %s", s.name)
	}
	return nil
}

// Measure is a number that a campaign has. Make one with [ParseMeasure].
type Measure struct {
	scope    scope
	quantity *quantity
}

// ParseMeasure reads a measure's name. Alone, as in "gold", it is the total
// over all levels. "floor3.gold", "lobby1.gold" and "arena1.gold" are one
// level's, and "min.gold" and "max.gold" the extremes over the dungeon floors.
func ParseMeasure(text string) (Measure, error) {
	s, name, err := splitScope(strings.ToLower(strings.TrimSpace(text)))
	if err != nil {
		return Measure{}, err
	}
	var names []string
	for i, q := range quantities {
		if q.name == name {
			return Measure{s, &quantities[i]}, nil
		}
		names = append(names, q.name)
	}
	return Measure{}, fmt.Errorf("%.40q is no measure; did you mean %s?", name, key.Nearest(name, names))
}

// String returns the text that [ParseMeasure] reads.
func (m Measure) String() string { return strings.TrimPrefix(m.scope.name+"."+m.quantity.name, ".") }

// Of measures a campaign that was built with its playtest.
func (m Measure) Of(c *campaign.Campaign) (value int) {
	first := true
	for _, slot := range c.Slots {
		if !m.scope.holds(slot) {
			continue
		}
		switch n := m.quantity.of(slot); {
		case m.scope.name == least && !first:
			value = min(value, n)
		case m.scope.name == greatest:
			value = max(value, n)
		default:
			value += n
		}
		first = false
	}
	return value
}
