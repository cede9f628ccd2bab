package partial_test

import (
	"context"
	"fmt"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/campaign/internal/partial"
	"github.com/hwgen/hwgen/params"
)

func Example() {
	first := partial.Request{Wants: func(level params.LevelRef) bool { return level.Index == 0 }, Fights: true, Rough: true}
	c, err := campaign.Build(partial.With(context.Background(), &first), params.Default(), 1)
	if err != nil {
		panic(err)
	}
	fmt.Println(len(c.Slots), c.Slots[0].Title())
	// Output: 1 Arena 1
}
