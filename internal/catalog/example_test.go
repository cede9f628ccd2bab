package catalog_test

import (
	"fmt"

	"github.com/hwgen/hwgen/internal/catalog"
)

func Example() {
	fmt.Println(catalog.Damage(catalog.ProjectilePath("shooter_arrow")))
	// Output: 13
}
