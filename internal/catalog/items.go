package catalog

import (
	"slices"

	"github.com/hwgen/hwgen/params/key"
)

// Pickups lists the items that a wave can drop.
func Pickups() []key.Choice { return slices.Clone(pickups) }

// Loot lists chests, money and the [Pickups].
func Loot() []key.Choice { return slices.Concat(riches, pickups) }

var pickups = []key.Choice{
	{ID: "health_1", Group: "Health", Help: "Restores 10 health"},
	{ID: "health_2", Group: "Health", Help: "Restores 25 health"},
	{ID: "health_3", Group: "Health", Help: "Restores 75 health"},
	{ID: "health_4", Group: "Health", Help: "Restores 50 health"},
	{ID: "powerup_health", Group: "Health", Help: "Restores 250 health"},
	{ID: "mana_1", Group: "Mana", Help: "Restores 15 mana"},
	{ID: "mana_2", Group: "Mana", Help: "Restores 50 mana"},
	{ID: "potion_1", Group: "Potions", Help: "A potion of invincibility"},
	{ID: "potion_2", Group: "Potions", Help: "A potion of rejuvenation"},
	{ID: "potion_3", Group: "Potions", Help: "A potion of damage"},
	{ID: "upgrade_damage", Group: "Upgrades", Help: "Adds 5% damage for good"},
	{ID: "upgrade_defense", Group: "Upgrades", Help: "Adds 1 armour for good"},
	{ID: "upgrade_health", Group: "Upgrades", Help: "Adds 5 health for good"},
	{ID: "upgrade_mana", Group: "Upgrades", Help: "Adds 10 mana for good"},
	{ID: "upgrade_damage_2", Group: "Upgrades", Help: "Adds 10% damage for good"},
	{ID: "upgrade_defense_2", Group: "Upgrades", Help: "Adds 2 armour for good"},
	{ID: "upgrade_health_2", Group: "Upgrades", Help: "Adds 10 health for good"},
	{ID: "upgrade_mana_2", Group: "Upgrades", Help: "Adds 20 mana for good"},
	{ID: "powerup_1up", Group: "Lives", Help: "Gives 1 extra life"},
	{ID: "powerup_7up", Group: "Lives", Help: "Gives 7 extra lives"},
}

const chestOdds = " gold, or else an extra life (5%) or an upgrade (4%)"

var riches = []key.Choice{
	{ID: "chest_wood", Group: "Chests", Help: "Holds 50" + chestOdds},
	{ID: "chest_blue", Group: "Chests", Help: "Holds 250" + chestOdds},
	{ID: "chest_red", Group: "Chests", Help: "Holds 500" + chestOdds},
	{ID: "chest_green", Group: "Chests", Help: "Holds 100" + chestOdds},
	{ID: "valuable_1", Group: "Money", Help: "Bronze worth 1 gold"},
	{ID: "valuable_2", Group: "Money", Help: "Bronze worth 5 gold"},
	{ID: "valuable_3", Group: "Money", Help: "Bronze worth 10 gold"},
	{ID: "valuable_4", Group: "Money", Help: "Silver worth 3 gold"},
	{ID: "valuable_5", Group: "Money", Help: "Silver worth 13 gold"},
	{ID: "valuable_6", Group: "Money", Help: "Silver worth 25 gold"},
	{ID: "valuable_7", Group: "Money", Help: "Gold coin worth 5 gold"},
	{ID: "valuable_8", Group: "Money", Help: "Gold coins worth 27 gold"},
	{ID: "valuable_9", Group: "Money", Help: "Gold coins worth 42 gold"},
	{ID: "valuable_diamond_small", Group: "Money", Help: "A small blue diamond worth 50 gold"},
	{ID: "valuable_diamond_small_red", Group: "Money", Help: "A small red diamond worth 100 gold"},
	{ID: "valuable_diamond", Group: "Money", Help: "A blue diamond worth 250 gold"},
	{ID: "valuable_diamond_red", Group: "Money", Help: "A red diamond worth 500 gold"},
}
