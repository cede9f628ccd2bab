package catalog

import (
	"slices"

	"github.com/hwgen/hwgen/params/key"
)

var tracks = []key.Choice{
	{ID: "default", Help: "Starts no music"},
	{ID: "none", Help: "Silence"},
	{ID: "main", Group: "Castle", Help: "The main theme"},
	{ID: "act1", Group: "Castle", Help: "The first act"},
	{ID: "act2", Group: "Castle", Help: "The second act"},
	{ID: "act3", Group: "Castle", Help: "The third act"},
	{ID: "act4", Group: "Castle", Help: "The fourth act"},
	{ID: "bonus_1", Group: "Castle", Help: "The first bonus theme"},
	{ID: "bonus_2", Group: "Castle", Help: "The second bonus theme"},
	{ID: "boss_1", Group: "Castle", Help: "A boss fight"},
	{ID: "boss_killed", Group: "Castle", Help: "After a boss fight"},
	{ID: "boss_final", Group: "Castle", Help: "The last boss fight"},
	{ID: "custom_1", Group: "Castle", Help: "The first theme for custom levels"},
	{ID: "custom_2", Group: "Castle", Help: "The second theme for custom levels"},
	{ID: "desert_cavern", Group: "Desert", Help: "The caves"},
	{ID: "desert_temple", Group: "Desert", Help: "The temple"},
	{ID: "desert_village", Group: "Desert", Help: "The village"},
}

// Tracks lists the ids of the game's music.
func Tracks() []key.Choice { return slices.Clone(tracks) }
