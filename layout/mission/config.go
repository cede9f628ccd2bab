package mission

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/hwgen/hwgen/layout/locks"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/rng"
)

// Config says which missions are planned.
type Config struct {
	// File is the path of the user's mission file, or empty. This package reads
	// no file: whoever sets File also sets Graph.
	File string
	// Graph is the mission of every plan. If it is nil, each plan gets a new
	// one, as the fields from MinRooms to Patterns say.
	Graph *Graph `json:"-"`

	// MinRooms and MaxRooms bound the number of rooms, secret ones included.
	MinRooms, MaxRooms int
	// Secrets is the number of secret rooms.
	Secrets int
	// Patterns are what missions are made of. Nil means [StockPatterns].
	Patterns []Pattern `json:"-"`

	// Colors are the game's kinds of key, the humblest first.
	Colors []locks.Color
	// Shaper gives rooms their shapes. Nil means [StockShapes].
	Shaper Shaper `json:"-"`
	// Assign, if set, sees each mission before it is laid out, with the needs
	// of its rooms. It may set their Shaper, and nothing else.
	Assign func(g *Graph, needs []Need, r *rng.Rand) `json:"-"`
}

// DefaultConfig returns the settings of a floor of about 100 by 80 cells.
func DefaultConfig() Config {
	return Config{MinRooms: 13, MaxRooms: 16, Secrets: 1, Colors: []locks.Color{"bronze", "silver", "gold"}}
}

const leastRooms = 8

// Keys declares the settings of a [Config].
func (*Config) Keys() key.Set[Config] { return slices.Clone(configKeys) }

var ownMissions = key.Need[Config]{
	Met:  func(c *Config) bool { return c.Graph == nil },
	Lack: "the mission file says which rooms there are", Remedy: "empty mission.file",
}

var configKeys = key.Set[Config]{
	key.Path("file", "Mission file", "The path of a text file with your own rooms, links and locks, for every mission floor. Leave it empty for a new mission on each.",
		func(c *Config) *string { return &c.File }, key.Content[Config]{Ext: ".txt", Load: (*Config).loadFile, Save: (*Config).saveFile}),
	key.New("minRooms", "Fewest rooms", "The fewest rooms of a mission, secret ones included.",
		key.Int(leastRooms, mostRooms), func(c *Config) *int { return &c.MinRooms }).Needs(ownMissions),
	key.New("maxRooms", "Most rooms", "The most rooms of a mission, secret ones included.",
		key.Int(leastRooms, mostRooms), func(c *Config) *int { return &c.MaxRooms }).Needs(ownMissions),
	key.New("secrets", "Secret rooms", "How many of a mission's rooms are hidden behind a wall.",
		key.Int(0, 20), func(c *Config) *int { return &c.Secrets }).Needs(ownMissions),
}

func (c *Config) loadFile(files []key.File) error {
	if len(files) == 0 {
		c.Graph = nil
		return nil
	}
	g, err := Parse(bytes.NewReader(files[0].Data))
	if err == nil {
		c.Graph = g
	}
	return err
}

func (c *Config) saveFile() []key.File {
	if c.Graph == nil {
		return nil
	}
	return []key.File{{Data: []byte(c.Graph.String())}}
}

// Validate returns what is wrong with c and its graph.
func (c *Config) Validate() key.Problems {
	problems := configKeys.Check(c, nil)
	switch {
	case c.Graph != nil:
		c.checkGraph(&problems)
	case c.File != "":
		problems.Errorf("file", "parse it with mission.Parse and store the result in Config.Graph", "%s has not been read", c.File)
	case len(problems) > 0:
	case c.MinRooms > c.MaxRooms:
		problems.Errorf("minRooms", "lower it, or raise mission.maxRooms", "%d is more than the most rooms, %d", c.MinRooms, c.MaxRooms)
	case c.MinRooms-c.Secrets < max(leastRooms-1, c.Secrets+3):
		problems.Errorf("secrets", "lower it, or raise mission.minRooms", "%d secret rooms leave too few of %d for the mission", c.Secrets, c.MinRooms)
	case slices.ContainsFunc(c.patterns(), func(p Pattern) bool { return p.Build == nil }):
		problems.Errorf("", "give it one", "a pattern has no Build function")
	case !slices.ContainsFunc(c.patterns(), func(p Pattern) bool { return !p.Extra }):
		problems.Errorf("", "add one that is not an Extra", "no pattern leads to the goal")
	}
	return problems
}

func (c *Config) checkGraph(problems *key.Problems) {
	if err := c.Graph.Validate(); err != nil {
		*problems = append(*problems, key.Blame("file", err))
		return
	}
	for _, l := range c.Graph.Links {
		if l.Lock.Kind == locks.Key && !slices.Contains(c.Colors, l.Lock.Color) {
			problems.Errorf("file", fmt.Sprintf("use one of %q", c.Colors), "the link %s asks for a key of the unknown color %q", c.Graph.linkName(l), l.Lock.Color)
		}
	}
}

func (c *Config) patterns() []Pattern {
	if c.Patterns == nil {
		return stockPatterns
	}
	return c.Patterns
}

func (c *Config) shaper() Shaper {
	if c.Shaper == nil {
		return StockShapes{}
	}
	return c.Shaper
}
