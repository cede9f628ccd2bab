package decor_test

import (
	"fmt"
	"slices"

	"github.com/hwgen/hwgen/objects/dressing"
	"github.com/hwgen/hwgen/objects/internal/decor"
)

func Example() {
	fmt.Println(slices.Contains(dressing.Purposes(), decor.Throne))
	// Output: true
}
