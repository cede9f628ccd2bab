package export

import (
	"slices"

	"github.com/hwgen/hwgen/campaign/internal/thing"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// Group is the things of one sort on a [Map], such as its bats or its silver keys.
type Group struct {
	Kind Kind `json:"kind"`
	// Name is for people, such as "bat 1" or "silver key".
	Name string `json:"name"`
	// Asset is the game's file for the thing, or for what a trap fires.
	Asset xmlhw.Path `json:"asset,omitempty"`
	// Metal is that of a door or key.
	Metal assets.Metal `json:"metal,omitempty"`
	// Gold is what each piece of money pays.
	Gold int `json:"gold,omitempty"`
	// Aim is the way that a trap fires: "up", "down", "left" or "right".
	Aim string `json:"aim,omitempty"`
	// To is the level that a goal leads to.
	To xmlhw.LevelID `json:"to,omitempty"`
	// Spawned is true if the script makes these things during play.
	Spawned bool  `json:"spawned,omitempty"`
	Color   Color `json:"color"`
	// Boxes places doors, seals and obstacles, and Points everything else.
	// Things on one spot repeat it.
	Points []Point `json:"points,omitempty"`
	Boxes  []Box   `json:"boxes,omitempty"`
}

// Kind is what the things of a [Group] are, spelled as in JSON: "obstacle",
// "prefab", "breakable", "money", "pickup", "chest", "monster", "spawner", "trap",
// "plate", "seal", "secret", "shutter", "door", "teleporter", "boss", "shop",
// "button", "key", "start" or "goal". docs/export.md explains each.
type Kind string

var kindOrder = [...]Kind{
	thing.Obstacle, thing.Prefab, thing.Breakable, thing.Money, thing.Pickup, thing.Chest, thing.Monster, thing.Spawner, thing.Trap,
	thing.Plate, thing.Seal, thing.Secret, thing.Shutter, thing.Door, thing.Teleporter, thing.Boss, thing.Shop, thing.Button, thing.Key, thing.Start, thing.Goal,
}

// Compare orders kinds by importance, the least first.
func (k Kind) Compare(other Kind) int {
	return slices.Index(kindOrder[:], k) - slices.Index(kindOrder[:], other)
}
