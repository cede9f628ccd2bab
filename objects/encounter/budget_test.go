package encounter_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hwgen/hwgen/objects/encounter"
)

func TestThreatFollowsTheCurve(t *testing.T) {
	for name, test := range map[string]struct {
		edit func(*encounter.Config)
		want []int
	}{
		"straight":   {func(*encounter.Config) {}, []int{1000, 3000, 5000}},
		"steep end":  {func(c *encounter.Config) { c.Bend = 1 }, []int{1000, 2000, 5000}},
		"flat end":   {func(c *encounter.Config) { c.Bend = -1 }, []int{1000, 4000, 5000}},
		"easy":       {func(c *encounter.Config) { c.Difficulty = "easy" }, []int{700, 2100, 3500}},
		"hard party": {func(c *encounter.Config) { c.Difficulty, c.Party = "hard", 3 }, []int{1950, 5850, 9750}},
	} {
		c := encounter.DefaultConfig()
		c.FirstThreat, c.LastThreat, c.Bend = 1000, 5000, 0
		test.edit(&c)
		for i, b := range c.Budgets(3, nil, 0) {
			assert.Equal(t, test.want[i], b.Threat, name)
		}
	}
}

func TestGoldFollowsTheShopsAhead(t *testing.T) {
	c := encounter.DefaultConfig()
	c.FirstThreat, c.LastThreat, c.Wealth = 1000, 1000, 0.5
	for name, test := range map[string]struct {
		towns []encounter.Town
		want  []int
	}{
		"no towns":            {nil, []int{10_000, 10_000, 10_000, 10_000}},
		"a cheap town":        {[]encounter.Town{{After: 2, Price: 20_000}}, []int{5000, 5000, 15_000, 15_000}},
		"a gift counts":       {[]encounter.Town{{Gift: 2000}, {After: 2, Price: 20_000}}, []int{4000, 4000, 15_000, 15_000}},
		"all on sale at once": {[]encounter.Town{{After: 1, Price: 80_000}}, []int{10_000, 10_000, 10_000, 10_000}},
		"a lavish gift":       {[]encounter.Town{{Gift: 90_000}}, []int{2500, 2500, 2500, 2500}},
	} {
		for i, b := range c.Budgets(4, test.towns, 80_000) {
			assert.Equal(t, test.want[i], b.Gold, name)
		}
	}
}
