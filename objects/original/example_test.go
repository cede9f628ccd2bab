package original_test

import (
	"context"
	"fmt"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/rooms"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/objects/original"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
)

func Example() {
	ctx, r := context.Background(), rng.New(1)
	theme, _ := walls.Stock("a")
	brief := objects.Brief{
		Theme: theme, Out: objects.WayOut{Way: objects.Stairs, Next: "1"},
		Bestiary: objects.StockBestiary(), Config: objects.DefaultConfig(), Pool: []objects.MonsterID{"bat1"},
	}
	// The planner and the generator share one stream, as in Java.
	var generator original.Generator
	f, err := layout.Retry(60, func() (*objects.Floor, error) {
		plan, err := rooms.Original{Config: rooms.DefaultConfig()}.Plan(ctx, layout.Request{Size: layout.Pt(80, 60)}, r)
		if err != nil {
			return nil, err
		}
		return generator.Furnish(ctx, brief, plan, r)
	})
	if err != nil {
		panic(err)
	}
	fmt.Println(len(f.Rooms), "rooms, the entrance at", f.Start)
	// Output: 12 rooms, the entrance at {17 47}
}
