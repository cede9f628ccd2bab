package geom_test

import (
	"fmt"
	"image"
	"slices"

	"github.com/hwgen/hwgen/internal/geom"
)

func ExampleOutline() {
	fmt.Println(slices.Collect(geom.Outline(image.Rect(0, 0, 3, 3))))
	// Output: [(0,0) (1,0) (2,0) (0,1) (2,1) (0,2) (1,2) (2,2)]
}
