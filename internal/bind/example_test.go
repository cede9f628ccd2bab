package bind_test

import (
	"fmt"

	"github.com/hwgen/hwgen/internal/bind"
)

func Example() {
	fmt.Println(bind.ToObject&bind.ToActor != 0, bind.ToObject&bind.ToNode != 0)
	// Output: true false
}
