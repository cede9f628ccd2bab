package lazyregexp_test

import (
	"fmt"

	"github.com/hwgen/hwgen/internal/lazyregexp"
)

func ExampleNew() {
	number := lazyregexp.New(`\d+`)
	fmt.Println(number().FindString("floor12"))
	// Output: 12
}
