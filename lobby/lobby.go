// Package lobby builds the shop rooms between floors: an arrival, up to five
// stalls, gold, free upgrades, and an exit that waits for the whole party.
//
// A [Preset] supplies the place and [Build] stocks it. The four [Stock]
// presets are each a [Drawing], as a new one can be.
package lobby

import (
	"cmp"
	"errors"
	"slices"

	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// A Preset is the place that a lobby is.
type Preset interface {
	// Stage returns a new level with the preset's walls, ground and scenery,
	// made by [objects.NewFloor] with the brief's Theme set, and the spots
	// for the rest. It must be safe to call concurrently.
	Stage(brief objects.Brief) (*objects.Floor, Spots, error)
}

// Spots is where [Build] puts things. The party must be able to walk from
// Start to each without crossing the square of three tiles round Exit.
type Spots struct {
	Start, Exit xmlhw.Vec
	// Stalls are those of combo, defense, miscellaneous, offense and power.
	// Customers come from the south.
	Stalls [len(stalls)]xmlhw.Vec
	// Gold is dealt over these in turn. There must be at least one.
	Gold []xmlhw.Vec
	// Upgrades are in the order of [Upgrades].
	Upgrades [len(upgradeItems)]xmlhw.Vec
	// Music plays unless the config names a track. It is "main" if empty.
	Music objects.Track
}

const usualMusic objects.Track = "main"

// Build returns the lobby that c describes in the place p, whatever c.Preset
// says. It draws no random numbers.
func Build(brief objects.Brief, c *Config, p Preset) (*objects.Floor, error) {
	anyPreset := key.Catalogs{catalog.LobbyPresets: key.NewCatalog(key.Choice{ID: string(c.Preset)})}
	if err := c.Validate(anyPreset).Err(); err != nil {
		return nil, err
	}
	if p == nil || brief.Out.Next == "" {
		return nil, errors.New("a lobby needs a preset and a level to lead to")
	}
	brief.Kind = objects.Lobby
	f, spots, err := p.Stage(brief)
	if err != nil {
		return nil, err
	}
	if len(spots.Gold) == 0 {
		return nil, errors.New("the lobby preset has no spot for gold")
	}
	f.SetStart(spots.Start)
	script.Arrive(f.Level, f.Start, 3, "")
	onSale := c.onSale(brief.SoldOut)
	for i, s := range stalls {
		s.open(f.Level, spots.Stalls[i], onSale)
	}
	addExit(f, spots.Exit)
	addGifts(f.Level, &spots, c)
	return f, cmp.Or(c.Music, spots.Music, usualMusic).Play(f)
}

// addExit adds a portal that waits for the whole party, so that one player
// cannot end the others' shopping.
func addExit(f *objects.Floor, at xmlhw.Vec) {
	l := f.Level
	f.Goal = at
	l.AddDoodad("doodads/generic/exit_teleport_stand.xml", at)
	l.AddDoodad(f.Out.Way.Portal(), at)
	gathered := &script.AllPlayersAreaTrigger{Shape: xmlhw.To(script.Square(l, at, 3).ID), Waiting: "Waiting for the rest of the party"}
	l.AddNode(at, gathered).Then(
		l.AddNode(at, &script.PlaySound{Sound: "sound/misc.xml:info_teleport_activate", Positional: true, Range: 5}),
		l.AddNode(at, &script.LevelExitArea{Level: f.Out.Next}),
	)
}

func addGifts(l *xmlhw.Level, spots *Spots, c *Config) {
	diamonds := c.Gold / limit.DiamondValue
	l.Items = slices.Grow(l.Items, diamonds)
	for i := range diamonds {
		l.AddItem("items/valuable_diamond_red.xml", spots.Gold[i%len(spots.Gold)])
	}
	for i, count := range c.Upgrades {
		path := upgradeItems[i].Path()
		for range count {
			l.AddItem(path, spots.Upgrades[i])
		}
	}
}
