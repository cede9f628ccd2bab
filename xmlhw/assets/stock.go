package assets

import (
	_ "embed"
	"image"
	"path"
	"strconv"
	"strings"
	"sync"

	"github.com/hwgen/hwgen/xmlhw"
)

//go:embed stock.txt
var stockText string

// Stock returns the assets of Hammerwatch 1.41. The game has more files than
// these, so a path that is missing here is unknown, not wrong.
func Stock() *Table { return stock() }

var stock = sync.OnceValue(readStock)

// stockFolders has the folders that hold the game's assets.
var stockFolders = sync.OnceValue(func() map[string]bool {
	folders := map[string]bool{}
	for name := range Stock().own {
		for dir := path.Dir(string(name)); dir != "."; dir = path.Dir(dir) {
			folders[dir] = true
		}
	}
	return folders
})

func readStock() *Table {
	assets := make([]Asset, 0, strings.Count(stockText, "\t"))
	var facts Asset
	for line := range strings.Lines(stockText) {
		switch text := strings.TrimSpace(line); line[0] {
		case '#':
		case '\t':
			facts.Path = xmlhw.Path(text)
			assets = append(assets, facts)
		default:
			facts = Asset{}
			living, remains, _ := strings.Cut(text, " wreck ")
			var wreck Asset
			for fact := range strings.FieldsSeq(living) {
				facts.learn(fact)
			}
			for fact := range strings.FieldsSeq(remains) {
				wreck.learn(fact)
			}
			facts.Wreck = wreck.Shapes
		}
	}
	return (*Table)(nil).adopt(assets)
}

// The words for kinds and roles, in the stock table and in the game's files.
var (
	kinds = map[string]Kind{"doodad": Doodad, "item": Item, "actor": Actor, "tileset": Tileset, "other": Other, "prefab": Prefab}
	roles = map[string]Role{"door": Door, "key": Key, "money": Money, "breakable": Breakable, "spawner": Spawner, "boss": Boss}
)

// learn applies one word or name=figures pair of the stock table.
func (a *Asset) learn(fact string) {
	name, list, _ := strings.Cut(fact, "=")
	if name == "states" {
		a.States = strings.Split(list, ",")
		return
	}
	v := make([]float32, 0, 32)
	for figure := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
		f, _ := strconv.ParseFloat(figure, 32) // The tests check every figure.
		v = append(v, float32(f))
	}
	switch name {
	case "box":
		a.Shapes = append(a.Shapes, Box(v[0], v[1], v[2], v[3]))
	case "circle":
		a.Shapes = append(a.Shapes, Circle(v[0], v[1], v[2]))
	case "hull":
		corners := make([]Point, len(v)/2)
		for i := range corners {
			corners[i] = Point{v[2*i], v[2*i+1]}
		}
		a.Shapes = append(a.Shapes, Shape{Corners: corners})
	case "ground":
		a.Ground = image.Rect(int(v[0]), int(v[1]), int(v[2]), int(v[3]))
	case "metal":
		a.Metal = metalNumbered(uint8(v[0]))
	case "gold":
		a.Gold = int(v[0])
	case "variants":
		a.Variants = int(v[0])
	case "level":
		a.Level = int(v[0])
	case "backdrop":
		a.Backdrop = true
	case "unmeasured":
		a.Unmeasured = true
	case "unconfirmed":
		a.Unconfirmed = true
	case "crashes":
		a.Crashes = true
	case "older":
		a.Older = true
	case "stun":
		a.Stun = xmlhw.Millis(v[0])
	default:
		if kind, ok := kinds[name]; ok {
			a.Kind = kind
		} else {
			a.Role = roles[name]
		}
	}
}
