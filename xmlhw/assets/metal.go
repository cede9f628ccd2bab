package assets

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hwgen/hwgen/xmlhw"
)

// Metal says which keys fit which doors. A campaign's own files may have more
// than the game's three, from "type 3" on.
type Metal string

// The game's metals.
const (
	Bronze Metal = "bronze"
	Silver Metal = "silver"
	Gold   Metal = "gold"
)

var metals = []Metal{Bronze, Silver, Gold}

func metalNumbered(n uint8) Metal {
	if int(n) < len(metals) {
		return metals[n]
	}
	return Metal("type " + strconv.Itoa(int(n)))
}

// Number returns the type that the game's files give doors and keys of m.
func (m Metal) Number() int {
	if n := slices.Index(metals, m); n >= 0 {
		return n
	}
	n, _ := strconv.ParseUint(strings.TrimPrefix(string(m), "type "), 10, 8)
	return int(n)
}

// Key returns the key of one of the game's metals.
func (m Metal) Key() xmlhw.Path { return xmlhw.Path("items/key_" + m + ".xml") }
