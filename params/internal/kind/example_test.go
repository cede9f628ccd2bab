package kind_test

import (
	"fmt"

	"github.com/hwgen/hwgen/params/internal/kind"
	"github.com/hwgen/hwgen/params/key"
)

func Example() {
	fmt.Println(key.Flag().Syntax.Kind == kind.Flag)
	// Output: true
}
