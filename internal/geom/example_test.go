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

func ExampleRuns() {
	for from, to := range geom.Runs([]bool{true, false, false, true, true}) {
		fmt.Println(from, to)
	}
	// Output:
	// 0 1
	// 3 5
}
