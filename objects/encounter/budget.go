package encounter

// Budget is what one floor should hold.
type Budget struct {
	Threat int `json:"threat"`
	Gold   int `json:"gold"`
}

// GuardianThreat returns the most threat that one guardian of a seal or of an
// ambush should have, for [objects.Brief].
func (b Budget) GuardianThreat() int {
	const guardiansToABudget = 40
	return max(b.Threat/guardiansToABudget, 1)
}

// Town is a place between floors where the party shops.
type Town struct {
	// After is the number of floors that come before it.
	After int
	// Gift is the gold that it hands out.
	Gift int
	// Price is what one class pays for all that it and the earlier towns sell.
	Price int
}

// Budgets returns those of a campaign's floors. The towns are in the order of
// play, and price is what one class pays for all its upgrades. c must pass
// [Config.Validate].
//
// By each town, a party that has cleared everything can buy the Wealth of what is
// on sale there, but has no more than an even share of the campaign's gold.
func (c *Config) Budgets(floors int, towns []Town, price int) []Budget {
	budgets := make([]Budget, floors)
	for i := range budgets {
		budgets[i].Threat = c.threat(i, floors)
	}
	wealth := func(price int) int { return int(float64(c.Wealth) * float64(price)) }
	// However generous the towns, a floor is worth searching.
	least := wealth(price) / (4 * max(floors, 1))
	paid, done := 0, 0
	payUntil := func(town Town) {
		paid += town.Gift
		stretch := budgets[done:min(max(town.After, done), floors)]
		done += len(stretch)
		due, threat := min(wealth(town.Price), scaled(wealth(price), done, floors))-paid, 0
		for _, b := range stretch {
			threat += b.Threat
		}
		for i := range stretch {
			stretch[i].Gold = max(scaled(due, stretch[i].Threat, threat), least)
			paid += stretch[i].Gold
		}
	}
	for _, town := range towns {
		payUntil(town)
	}
	payUntil(Town{After: floors, Price: price}) // the floors' own vendors sell everything
	return budgets
}

func (c *Config) threat(floor, floors int) int {
	along := float64(floor) / float64(max(floors-1, 1))
	along -= float64(float64(c.Bend) * along * (1 - along))
	threat := c.FirstThreat + int(along*float64(c.LastThreat-c.FirstThreat))
	return scaled(threat, difficultyPercent[c.Difficulty]*(100+partnerPercent*(c.Party-1)), 100*100)
}

// scaled returns n × part / whole, or 0 if whole is.
func scaled(n, part, whole int) int {
	if whole == 0 {
		return 0
	}
	return int(int64(n) * int64(part) / int64(whole))
}
