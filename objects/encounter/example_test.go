package encounter_test

import (
	"context"
	"fmt"
	"log"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/objects/encounter"
	"github.com/hwgen/hwgen/params"
)

// A kind of your own joins the stock ones wherever pacing is on.
func Example() {
	lastStand := encounter.Kind{
		Name: "last stand",
		Squads: []encounter.Squad{
			{Part: "ranged", Share: 40, Least: 3, Formation: encounter.Packs(encounter.Spot{Deep: 0.6})},
			{Part: "melee", Share: 60, Least: 5, Formation: encounter.Ranks(0.3)},
		},
		Weight: func(s *encounter.Scene) int {
			if s.Climax {
				return 1000
			}
			return 0
		},
	}
	p := params.Default()
	p.Pacing.Enabled = true
	p.SetFloors(3)
	c, err := campaign.Build(context.Background(), p, 42, campaign.WithEncounter(lastStand))
	if err != nil {
		log.Fatal(err)
	}
	for _, level := range c.Summary().Acts[0].Levels[1:4] {
		fmt.Println(level.Title, "has a budget of", level.Budget.Threat)
	}
	// Output:
	// Floor 1 has a budget of 4000
	// Floor 2 has a budget of 12099
	// Floor 3 has a budget of 22000
}
