// Package xmlhw holds Hammerwatch's campaign files as typed values, and
// writes and reads them.
//
// Positions and sizes are in tiles of 16 pixels. X grows east and Y south.
// Whole numbers are tile corners, so the centre of tile (x, y) is
// (x+0.5, y+0.5).
package xmlhw

// ID names a doodad, actor, item, node or light. A level's ids are unique
// across all five.
type ID int32

// Path names an asset file, such as "items/key_gold.xml".
type Path string

// Vec is a position or an offset in tiles.
type Vec struct {
	X float32 `json:"x"`
	Y float32 `json:"y"`
}

// At returns the north-west corner of tile (x, y).
func At(x, y int) Vec { return Vec{float32(x), float32(y)} }

// Plus returns v moved by dx and dy.
func (v Vec) Plus(dx, dy float32) Vec { return Vec{v.X + dx, v.Y + dy} }

// SquaredDistance returns the square of the distance from v to w.
func (v Vec) SquaredDistance(w Vec) float32 {
	dx, dy := v.X-w.X, v.Y-w.Y
	return float32(dx*dx) + float32(dy*dy) // the conversions forbid a fused multiply-add
}

// Level is one level file. The zero Level is empty and unlit; see [NewLevel].
type Level struct {
	Blocks   []Block
	Doodads  []Object
	Actors   []Object
	Items    []Object
	Nodes    []*Node
	Lighting Lighting
	Prefabs  []Prefab
	// Extra holds the sections that this package does not know. A
	// dictionary named tilemap, doodads, actors, items or scripting holds
	// further fields of that section.
	Extra []Value
	// NextID is the id that the next added thing gets.
	NextID ID
}

// NewLevel returns an empty, fully lit level.
func NewLevel() *Level {
	return &Level{Lighting: Lighting{Ambient: Color{255, 255, 255, 255}, Shadow: Color{128, 128, 128, 128}}}
}

// Object is an actor, an item or a doodad, which is a piece of scenery. Walls
// are doodads; tiles block nothing.
type Object struct {
	Type Path
	Pos  Vec
	ID   ID
	// NeedSync sends a doodad's changes to the other players. Every doodad
	// that a node names needs it. Actors and items do not use it.
	NeedSync bool
	// More is nil for most objects.
	More *More
}

// More holds the rare fields of an [Object].
type More struct {
	// Layer, if not nil, overrides the draw layer of a doodad's asset.
	Layer *int
	// Extra holds the fields that this package does not know.
	Extra []Value
}

// Prefab places a copy of a prefab file.
type Prefab struct {
	Type Path
	Pos  Vec
}

// NewID takes the next unused id.
func (l *Level) NewID() ID {
	l.NextID++
	return l.NextID - 1
}

func (l *Level) add(to *[]Object, path Path, pos Vec, sync bool) ID {
	*to = append(*to, Object{Type: path, Pos: pos, ID: l.NextID, NeedSync: sync})
	return l.NewID()
}

// AddDoodad places scenery that never changes.
func (l *Level) AddDoodad(path Path, pos Vec) ID { return l.add(&l.Doodads, path, pos, false) }

// AddSynced places a doodad that a node will name.
func (l *Level) AddSynced(path Path, pos Vec) ID { return l.add(&l.Doodads, path, pos, true) }

// AddActor places a monster.
func (l *Level) AddActor(path Path, pos Vec) ID { return l.add(&l.Actors, path, pos, false) }

// AddItem places a pickup, a breakable or a door.
func (l *Level) AddItem(path Path, pos Vec) ID { return l.add(&l.Items, path, pos, false) }
