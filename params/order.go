package params

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/internal/kind"
	"github.com/hwgen/hwgen/params/key"
)

// LevelRef names one level of a campaign: a floor, a lobby or a fight.
type LevelRef struct {
	Kind objects.Kind
	// Index counts the levels of this kind from 0.
	Index int
}

// levelKinds lists the kinds in the plain order.
var levelKinds = [...]objects.Kind{objects.Lobby, objects.Dungeon, objects.Arena}

// String returns the level as levelOrder spells it, counted from 1: "3" is a
// floor, "L2" a lobby and "B1" a fight.
func (s LevelRef) String() string {
	number := strconv.Itoa(s.Index + 1)
	switch s.Kind {
	case objects.Dungeon:
		return number
	case objects.Lobby:
		return "L" + number
	case objects.Arena:
		return "B" + number
	}
	return string(s.Kind) + "?" + number
}

// kindLetters includes the remake's AB and AS, whose letters never set a fight's mode.
var kindLetters = map[string]objects.Kind{
	"": objects.Dungeon, "L": objects.Lobby, "B": objects.Arena, "AB": objects.Arena, "AS": objects.Arena,
}

var orderCodec = key.List(",", MaxFloors+maxLobbies+maxFights, key.Codec[LevelRef]{
	Syntax: key.Syntax{Kind: kind.Text, Max: 8},
	Parse: func(text string, s *LevelRef, _ key.Catalogs) error {
		letters := strings.TrimRight(text, digits)
		kind, known := kindLetters[strings.ToUpper(letters)]
		number, err := strconv.Atoi(text[len(letters):])
		if !known || err != nil || number < 1 {
			return key.Invalid("write a floor as 3, a lobby as L2 and a fight as B1, each counted from 1", "%.40q is not a level", text)
		}
		*s = LevelRef{kind, number - 1}
		return nil
	},
	Format: LevelRef.String,
	Check:  func(*LevelRef, key.Catalogs) error { return nil },
})

// count returns how many levels of a kind are played.
func (p *Params) count(kind objects.Kind) int {
	switch {
	case kind == objects.Dungeon:
		return len(p.Floors)
	case kind == objects.Lobby:
		return len(p.Lobbies)
	case kind == objects.Arena && p.Boss:
		return len(p.Fights)
	}
	return 0
}

func (p *Params) plays(s LevelRef) bool { return 0 <= s.Index && s.Index < p.count(s.Kind) }

// FitOrder makes Order list exactly what there is to play, and changes it as
// little as it can. Levels that do not exist are dropped. Those that are missing
// are appended: lobbies, then floors, then fights. Lobbies that would come
// last move ahead of the last floor or fight.
func (p *Params) FitOrder() {
	var order []LevelRef
	placed := map[objects.Kind]int{}
	place := func(kind objects.Kind) {
		order = append(order, LevelRef{kind, placed[kind]})
		placed[kind]++
	}
	for _, s := range p.Order {
		if p.plays(s) && placed[s.Kind] < p.count(s.Kind) {
			place(s.Kind)
		}
	}
	for _, kind := range levelKinds {
		for placed[kind] < p.count(kind) {
			place(kind)
		}
	}
	for i, s := range slices.Backward(order) {
		if s.Kind != objects.Lobby {
			order = append(slices.Delete(order, i, i+1), s)
			break
		}
	}
	p.Order = order
}

// stateOrder sets the order that a line states. If that is not what there is
// to play, the error is a [misfit].
func (p *Params) stateOrder(stated []LevelRef) error {
	if err := ascending(stated); err != nil {
		return err
	}
	var m misfit
	p.Order = stated
	p.FitOrder()
	kept := slices.DeleteFunc(slices.Clone(stated), func(s LevelRef) bool { return !p.plays(s) })
	if len(kept) < len(stated) {
		m.Warnf("", "remove them, or check levels, lobbies, boss and bossFights",
			"levels that do not exist are left out: %s", brief(slices.DeleteFunc(slices.Clone(stated), p.plays)))
	}
	// An empty list asks for the plain order.
	if len(stated) > 0 && len(kept) < len(p.Order) {
		missing := slices.DeleteFunc(slices.Clone(p.Order), func(s LevelRef) bool { return slices.Contains(kept, s) })
		m.Warnf("", "list them where you want them", "levels that are not listed are added: %s", brief(missing))
	}
	if len(kept) > 0 && kept[len(kept)-1].Kind == objects.Lobby && p.onlyLobbiesBeyond(kept) {
		m.Problems = append(m.Problems, key.Blame("", errLobbyLast))
	}
	return m.err()
}

// onlyLobbiesBeyond reports whether levels lists every floor and fight.
func (p *Params) onlyLobbiesBeyond(levels []LevelRef) bool {
	rest := len(p.Order) - len(p.Lobbies)
	for _, s := range levels {
		if s.Kind != objects.Lobby {
			rest--
		}
	}
	return rest == 0
}

var errLobbyLast = key.Invalid("put a floor or a fight after it", "the last level is a lobby, which has no orb to win the game with")

// ascending refuses an order that repeats a level or plays it before an earlier one of its kind.
func ascending(order []LevelRef) error {
	for _, kind := range levelKinds {
		last := LevelRef{kind, -1}
		for _, s := range order {
			switch {
			case s.Kind != kind:
				continue
			case s == last:
				return key.Invalid("list each level once", "%s is listed twice", s)
			case s.Index < last.Index:
				return key.Invalid("list each kind once and in ascending order, and swap the levels' settings instead", "%s comes after %s", s, last)
			}
			last = s
		}
	}
	return nil
}

// checkOrder refuses an Order that does not list exactly what there is to play.
func (p *Params) checkOrder() error {
	const remedy = "call Params.FitOrder after changing the floors, lobbies or fights"
	for _, s := range p.Order {
		if !p.plays(s) {
			return key.Invalid(remedy, "%s does not exist", s)
		}
	}
	if err := ascending(p.Order); err != nil {
		return err
	}
	finales := p.count(objects.Dungeon) + p.count(objects.Arena)
	if want := finales + len(p.Lobbies); len(p.Order) != want {
		return key.Invalid(remedy, "it lists %d of the %d levels", len(p.Order), want)
	}
	if finales > 0 && p.Order[len(p.Order)-1].Kind == objects.Lobby {
		return errLobbyLast
	}
	return nil
}

// brief spells the first few levels.
func brief(levels []LevelRef) string {
	const few = 12
	if len(levels) > few {
		return orderCodec.Format(levels[:few]) + " and more"
	}
	return orderCodec.Format(levels)
}
