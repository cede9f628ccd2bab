package thing_test

import (
	"fmt"

	"github.com/hwgen/hwgen/campaign/export"
	"github.com/hwgen/hwgen/campaign/internal/thing"
)

func Example() {
	fmt.Println(export.Kind(thing.Key).Compare(thing.Money) > 0)
	// Output: true
}
