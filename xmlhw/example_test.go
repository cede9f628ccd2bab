package xmlhw_test

import (
	"bytes"
	"fmt"
	"log"

	"github.com/hwgen/hwgen/xmlhw"
)

func Example() {
	l := xmlhw.NewLevel()
	l.AddItem("items/key_gold.xml", xmlhw.At(3, 4).Plus(0.5, 0.5))
	file := l.AppendXML(nil)

	again, err := xmlhw.ReadLevel(bytes.NewReader(file))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(again.Items[0].Type, again.Items[0].Pos)
	// Output: items/key_gold.xml {3.5 4.5}
}

func ExampleLevel_Reset() {
	l := xmlhw.NewLevel()
	l.AddItem("items/key_gold.xml", xmlhw.At(3, 4))
	block := l.AddBlock(20, 0, 1)
	block.Layers = append(block.Layers, xmlhw.Layer{Tileset: "tilemaps/water.xml"})

	l.Reset()
	fmt.Println(bytes.Equal(l.AppendXML(nil), xmlhw.NewLevel().AppendXML(nil)))
	fmt.Println(l.NewID(), len(l.AddBlock(0, 0, 1).Layers))
	// Output:
	// true
	// 0 0
}
