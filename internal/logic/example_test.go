package logic_test

import (
	"fmt"

	"github.com/hwgen/hwgen/internal/logic"
	"github.com/hwgen/hwgen/xmlhw"
)

func Example() {
	l := xmlhw.NewLevel()
	left := l.AddNode(xmlhw.Vec{}, &logic.Variable{Value: 3})
	lower := l.AddNode(xmlhw.Vec{}, &logic.ChangeVariable{Vars: xmlhw.ToNodes(left), Op: logic.Subtract, Value: 1})
	fmt.Println(lower.Action.NodeType())
	// Output: ChangeVariable
}
