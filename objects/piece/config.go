package piece

import (
	"slices"
	"strings"

	"github.com/hwgen/hwgen/params/key"
)

// Config says which pieces the floors of a campaign have. The zero Config has none.
type Config struct {
	// Count is how many each floor gets, as far as it has space.
	Count int
	// Folder is the path of the user's pieces, or empty. This package reads no
	// file: whoever sets Folder also calls [Config.Load].
	Folder string
	// OnlyOwn leaves the stock pieces to the floors that require them.
	OnlyOwn bool
	Weights []Weight

	own *collection
}

// Weight makes a piece likelier or rarer. Most have 1, and 0 means never.
type Weight struct {
	Name   string
	Weight float32
}

// A collection is the user's pieces, and the files that they came from.
type collection struct {
	files  []key.File
	pieces []*Piece
}

// Required names the pieces that one floor must have.
type Required []string

const mostOnFloor = 24

var nameCodec = key.Text(100)

// Keys declares the settings of a [Config].
func (*Config) Keys() key.Set[Config] { return slices.Clone(configKeys) }

var configKeys = key.Set[Config]{
	key.New("count", "Set pieces", "How many set pieces each floor gets, as far as it has space. Those that it requires count.",
		key.Int(0, mostOnFloor), func(c *Config) *int { return &c.Count }),
	key.Path("folder", "Folder of pieces", "The path of a folder with pieces of your own: text, and levels or prefabs that the game's editor saved.",
		func(c *Config) *string { return &c.Folder },
		key.Content[Config]{Ext: ".txt,.xml", Folder: true, Load: (*Config).Load, Save: (*Config).save}),
	key.New("onlyOwn", "Only your own", "Leaves out the stock pieces, unless a floor requires one.",
		key.Flag(), func(c *Config) *bool { return &c.OnlyOwn }).Needs(somePieces),
	key.New("weights", "Weights", "Makes pieces likelier or rarer. Most have the weight 1, and 0 means never.",
		key.List(",", mostPieces, key.Row(":", Weight{Weight: 1},
			key.New("name", "Piece", "", nameCodec, func(w *Weight) *string { return &w.Name }),
			key.New("weight", "Weight", "", key.Float(0, mostWeight), func(w *Weight) *float32 { return &w.Weight }),
		)), func(c *Config) *[]Weight { return &c.Weights }).Needs(somePieces),
}

var somePieces = key.Need[Config]{Met: func(c *Config) bool { return c.Count > 0 }, Lack: "floors draw no set pieces", Remedy: "raise pieces.count"}

// Keys declares the setting of a floor's [Required] pieces. Its name is empty.
func (*Required) Keys() key.Set[Required] {
	return key.Set[Required]{key.New("", "Required pieces", "The set pieces that this floor must have.",
		key.List(",", mostOnFloor, nameCodec), func(r *Required) *[]string { return (*[]string)(r) })}
}

// Load makes the pieces of some files the user's own, as [Parse] reads them. One
// with the name of a stock piece takes its place.
func (c *Config) Load(files []key.File) error {
	pieces, err := Parse(files...)
	switch {
	case len(files) == 0:
		c.own = nil
	case err == nil:
		c.own = &collection{slices.Clone(files), pieces}
	}
	return err
}

func (c *Config) save() []key.File {
	if c.own == nil {
		return nil
	}
	return c.own.files
}

func (c *Config) ownPieces() []*Piece {
	if c.own == nil {
		return nil
	}
	return c.own.pieces
}

// Pieces returns those that floors may draw: the user's, and then the stock
// ones whose place they do not take.
func (c *Config) Pieces() []*Piece {
	own := c.ownPieces()
	if own == nil {
		return Stock()
	}
	return slices.Concat(own, slices.DeleteFunc(Stock(), func(p *Piece) bool { return find(own, p.name) != nil }))
}

// Find returns the user's or the built-in piece with a name, or nil.
func (c *Config) Find(name string) *Piece {
	if p := find(c.ownPieces(), name); p != nil {
		return p
	}
	if p := find(stock(), name); p != nil {
		return p
	}
	return find(stations(), name)
}

// Validate returns what is wrong with c.
func (c *Config) Validate() key.Problems {
	problems := configKeys.Check(c, nil)
	switch {
	case c.Folder != "" && c.own == nil:
		problems.Errorf("folder", "pass its files to Config.Load", "%s has not been read", c.Folder)
	case c.OnlyOwn && c.own == nil && c.Count > 0:
		problems.Warnf("onlyOwn", "name their folder in pieces.folder", "there are no pieces of your own, so floors draw none")
	}
	for _, w := range c.Weights {
		c.checkName("weights", w.Name, &problems)
	}
	return problems
}

// Validate returns what is wrong with r, given the pieces of c.
func (r *Required) Validate(c *Config) (problems key.Problems) {
	for i, name := range *r {
		c.checkName("", name, &problems)
		if slices.ContainsFunc((*r)[:i], func(other string) bool { return strings.EqualFold(other, name) }) {
			problems.Errorf("", "name it once", "a floor cannot have %s twice", name)
		}
	}
	return problems
}

func (c *Config) checkName(setting, name string, problems *key.Problems) {
	if c.Find(name) != nil {
		return
	}
	var names []string
	for _, p := range c.Pieces() {
		names = append(names, p.name)
	}
	problems.Errorf(setting, "did you mean "+key.Nearest(name, names)+"?", "there is no piece called %q", name)
}
