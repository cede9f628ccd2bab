package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/hwgen/hwgen/campaign/internal/shield"
	"github.com/hwgen/hwgen/internal/lazyregexp"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/walls"
)

// Extension returns the ids and keys that options add to settings, for
// [params.ReadFile] and its kin. It refuses plugins that [Build] would.
func Extension(opts ...Option) (params.Extension, error) {
	c, err := assemble(opts).declare()
	return c.Extension, err
}

// declared is what the plugins say of themselves before anything is built.
type declared struct {
	params.Extension
	suppliers registry[walls.Supplier]
	claimed   []string // the plugins' keys, in lower case
	err       error    // the first
}

func (s *stages) declare() (*declared, error) {
	c := new(declared)
	c.Themes = offered(c, "theme ", s.themes)
	c.Layouts = offered(c, "planner ", s.planners)
	c.LobbyPresets = offered(c, "lobby preset ", s.presets)
	askEach(c, "decorator ", s.decorators)
	askEach(c, "gate ", s.gates)
	askEach(c, "caster ", s.casters)
	if each, ok := s.populator.(objects.EachRoom); ok {
		c.ask("populator", each.Populator)
	}
	c.ask("populator", s.populator)
	c.ask("fitter", s.fitter)
	c.ask("renderer", s.renderer)
	c.ask("arena builder", s.arenas)
	c.ask("roster", s.roster)
	for _, t := range s.themes {
		c.try("theme "+t.name, func() error { return checkTheme(t.stage) })
	}
	if s.roster != nil {
		c.try("roster", func() error { return c.enrol(s.roster) })
	}
	offered(c, "boss ", s.bosses)
	for _, b := range s.bosses {
		c.try("boss "+b.name, func() (err error) {
			c.Bestiary, err = cmp.Or(c.Bestiary, objects.StockBestiary()).WithBoss(objects.MonsterID(b.name), b.stage)
			return err
		})
	}
	for _, kind := range s.encounters {
		c.try("encounter "+kind.name, kind.stage.Check)
	}
	c.ask("loot", &s.loot)
	c.try("loot", s.loot.Check)
	return c, c.err
}

func (c *declared) try(name string, call func() error) {
	if err := shield.Call(call); err != nil {
		c.err = cmp.Or(c.err, fmt.Errorf("%s: %w", name, err))
	}
}

// ask looks for the optional interfaces that a stage of any kind may have.
func (c *declared) ask(name string, stage any) {
	if supplier, ok := stage.(walls.Supplier); ok {
		c.suppliers.put(name, supplier)
	}
	configurable, ok := stage.(key.Configurable)
	if !ok {
		return
	}
	c.try(name, func() error {
		section := configurable.Section()
		for _, k := range section.Declared() {
			if err := c.claim(k.Name); err != nil {
				return err
			}
		}
		c.Sections = append(c.Sections, section)
		return section.Check(nil).Err()
	})
}

// askEach is ask for the stages that have names, none of which may be nil.
func askEach[S any](c *declared, kind string, stages registry[S]) {
	for _, n := range stages {
		if any(n.stage) == nil {
			c.err = cmp.Or(c.err, fmt.Errorf("%s%s: it is nil", kind, n.name))
		}
		c.ask(kind+n.name, n.stage)
	}
}

func (c *declared) enrol(roster objects.Roster) (err error) {
	if c.Bestiary, err = objects.NewBestiary(roster); err != nil {
		return err
	}
	for _, species := range c.Bestiary.Species() {
		if species.CapKey != "" {
			err = cmp.Or(err, c.claim(species.CapKey))
		}
	}
	return err
}

var (
	validID  = lazyregexp.New(`^[a-z0-9_-]+$`)
	firstRun = lazyregexp.New(`^(\D*)\d+`)
)

// offered returns the ids that some stages add to settings.
func offered[S any](c *declared, kind string, stages registry[S]) (choices []key.Choice) {
	askEach(c, kind, stages)
	for _, n := range stages {
		c.try(kind+n.name, func() error {
			if !validID().MatchString(n.name) {
				return errors.New("an id has lower-case letters, digits, _ and - only")
			}
			choice := key.Choice{ID: n.name, Group: "Plugins"}
			if described, ok := any(n.stage).(interface{ Help() string }); ok {
				choice.Help = described.Help()
			}
			choices = append(choices, choice)
			return nil
		})
	}
	return choices
}

// claim refuses a key that would hide another.
func (c *declared) claim(name string) error {
	lower := strings.ToLower(name)
	if own := ownKeys(); own[lower] || own[firstRun().ReplaceAllString(lower, "${1}"+params.Index)] || slices.Contains(c.claimed, lower) {
		return fmt.Errorf("the key %s is taken; give it another name", name)
	}
	c.claimed = append(c.claimed, lower)
	return nil
}

// ownKeys holds the lower-case names of all keys but the monsters' caps.
var ownKeys = sync.OnceValue(func() map[string]bool {
	names := make(map[string]bool)
	for _, k := range params.Keys(params.Extension{Bestiary: new(objects.Bestiary)}) {
		names[strings.ToLower(k.Name)] = true
	}
	return names
})

// checkTheme reports what a theme lacks: a required piece, or floor tiles.
func checkTheme(t walls.Theme) error {
	for piece := walls.CapSouth; piece <= walls.StairsDown; piece++ {
		if t.Prop(piece).Path == "" {
			return fmt.Errorf("it has no doodad for the piece %v", piece)
		}
	}
	ground := t.Ground()
	if len(ground.Layers) == 0 {
		return errors.New("its ground has no layer")
	}
	for _, tileset := range slices.Concat(ground.Layers, ground.Patches) {
		if tileset.Path == "" || tileset.Variants < 1 || tileset.Variants > math.MaxUint8 {
			return fmt.Errorf("its tileset %q needs a path and from 1 to %d variants", tileset.Path, math.MaxUint8)
		}
	}
	return nil
}
