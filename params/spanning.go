package params

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/walls"
)

// This file declares the keys whose one value spans all floors or all levels.
// The reader applies them last, once it knows how many there are.

// misfit is the error of a well-formed value that does not match the number
// of levels. The value has been applied as well as it fits.
type misfit struct{ key.Problems }

func (m misfit) err() error {
	if len(m.Problems) == 0 {
		return nil
	}
	return m
}

// derived declares a key whose value is not a field of Params. Its Check is
// left to [Params.Validate], which checks the fields themselves.
func derived[T any](name, label, help string, codec key.Codec[T], get func(*Params) T, set func(*Params, T) error) key.Key[Params] {
	return key.New(name, label, help, key.Codec[Params]{
		Syntax: codec.Syntax,
		Parse: func(text string, p *Params, ids key.Catalogs) error {
			var v T
			if err := codec.Parse(text, &v, ids); err != nil {
				return err
			}
			if err := codec.Check(&v, ids); err != nil {
				return err
			}
			return set(p, v)
		},
		Format: func(p Params) string { return codec.Format(get(&p)) },
	}, func(p *Params) *Params { return p })
}

// key declares the length of s.
func (s *series) key(label, help string) key.Key[Params] {
	return derived(s.countKey, label, help, key.Int(0, s.limit), s.len, func(p *Params, n int) error {
		s.resize(p, n)
		return nil
	})
}

var (
	themeCodec  = key.From[walls.ThemeID](catalog.Themes)
	layoutCodec = key.From[LayoutID](catalog.Layouts)
)

func (f *Floor) theme() *walls.ThemeID { return &f.Theme }
func (f *Floor) layout() *LayoutID     { return &f.Layout }

var themesKey = derived("themes", "Themes", "The art of each floor.",
	key.List(",", MaxFloors, themeCodec),
	func(p *Params) []walls.ThemeID { return column(p.Floors, (*Floor).theme) },
	func(p *Params, themes []walls.ThemeID) error { return setColumn(p.Floors, (*Floor).theme, themes) })

var layoutsKey = derived("layouts", "Layouts", "One layout for all floors, or one for each.",
	key.List(",", MaxFloors, layoutCodec),
	func(p *Params) []LayoutID {
		layouts := column(p.Floors, (*Floor).layout)
		if alike := slices.Compact(slices.Clone(layouts)); len(alike) == 1 {
			return alike
		}
		return layouts
	},
	func(p *Params, layouts []LayoutID) error {
		if len(layouts) == 1 {
			layouts = slices.Repeat(layouts, len(p.Floors))
		}
		return setColumn(p.Floors, (*Floor).layout, layouts)
	})

func column[T any](floors []Floor, field func(*Floor) *T) []T {
	values := make([]T, len(floors))
	for i := range floors {
		values[i] = *field(&floors[i])
	}
	return values
}

// setColumn gives each floor its value. Values that are too few repeat.
func setColumn[T any](floors []Floor, field func(*Floor) *T, values []T) error {
	if len(values) > 0 {
		for i := range floors {
			*field(&floors[i]) = values[i%len(values)]
		}
	}
	var m misfit
	if len(values) < len(floors) {
		m.Errorf("", "give one for each floor, or lower levels", "it lists %d for %d floors", len(values), len(floors))
	} else if len(values) > len(floors) {
		m.Warnf("", "remove them, or raise levels", "it lists %d for %d floors, and the rest are ignored", len(values), len(floors))
	}
	return m.err()
}

// floorLock is one entry of lockFloors.
type floorLock struct{ floor, buttons int }

var buttonsCodec = key.Int(0, limit.Buttons)

func lockCodec() key.Codec[floorLock] {
	row := key.Row(":", floorLock{buttons: 1},
		key.New("floor", "Floor", "Counted from 0.", key.Int(0, MaxFloors-1), func(l *floorLock) *int { return &l.floor }),
		key.New("buttons", "Buttons", "", buttonsCodec, func(l *floorLock) *int { return &l.buttons }),
	)
	short := row
	short.Format = func(l floorLock) string { return strings.TrimSuffix(row.Format(l), ":1") }
	return short
}

var locksKey = derived("lockFloors", "Locked floors", "The floors, counted from 0, whose way out opens once their hidden buttons are pressed. Empty locks none.",
	key.List(",", MaxFloors, lockCodec()), (*Params).locks, (*Params).setLocks)

func (p *Params) locks() (locks []floorLock) {
	for i := range p.Floors {
		if n := p.Floors[i].Lock.Buttons; n != 0 {
			locks = append(locks, floorLock{i, n})
		}
	}
	return locks
}

func (p *Params) setLocks(locks []floorLock) error {
	for i := range p.Floors {
		p.Floors[i].Lock.Buttons = 0
	}
	var m misfit
	for _, l := range locks {
		if l.floor < len(p.Floors) {
			p.Floors[l.floor].Lock.Buttons = l.buttons
		} else if m.Problems == nil {
			m.Warnf("", floorSeries.remedy(), "%s", floorSeries.lacks(p, l.floor))
		}
	}
	return m.err()
}

// lacks says that p has no entry i in s.
func (s *series) lacks(p *Params, i int) string {
	return fmt.Sprintf("there is no %s %d with %s=%d, so it is ignored", s.scope, i, s.countKey, s.len(p))
}

func (s *series) remedy() string { return "count from 0, or raise " + s.countKey }

var orderKey = derived("levelOrder", "Order of play", "All levels, counted from 1: 3 is a floor, L2 a lobby and B1 a fight. Each kind ascends, and a lobby is never last. Empty means lobbies, floors, fights.",
	orderCodec, func(p *Params) []LevelRef { return p.Order }, (*Params).stateOrder)
