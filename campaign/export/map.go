// Package export describes a level as plain data, a [Map], and writes that as
// JSON or as a Tiled TMX file for other engines and tools. Package preview
// draws the same Map.
//
// [FromSlot] describes a level that hwgen built, [FromLevel] anyone's, and
// [FromPlan] a planner's bare geometry.
//
// Positions are in the level's own tiles. X grows east and Y south, and whole
// numbers are tile corners.
package export

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"math"

	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// Version numbers the JSON and TMX formats. It rises when a field changes its
// meaning or goes, and not when one is added.
const Version = 1

const maxTiles = 4096 * 4096

// ErrTooLarge is what [FromLevel] and [Map.WriteTMX] return for a map of more
// than 4,096 × 4,096 tiles in area.
var ErrTooLarge = errors.New("the map is too large")

// Map is one level as plain data. Its JSON encoding is the export format.
type Map struct {
	Version int           `json:"version"`
	ID      xmlhw.LevelID `json:"id,omitempty"`
	Kind    objects.Kind  `json:"kind,omitempty"`
	// Title and Subtitle head the previews. The caller may set them to any text.
	Title    string `json:"title,omitempty"`
	Subtitle string `json:"subtitle,omitempty"`
	// Walls is the style of a built level's walls: "tall", "flat" or "fence".
	// A player can step into a fence's tile from the south, east or west.
	Walls string `json:"walls,omitempty"`
	// Extent is what Tiles covers.
	Extent
	// Tiles holds the rows from north to south. Each byte is a [Tile].
	Tiles []string `json:"tiles"`
	// Areas is the exact walkable ground of a level that has no plan, whose
	// walls need not keep to the grid. Tiles only approximates it.
	Areas []Area `json:"areas,omitempty"`
	Rooms []Room `json:"rooms,omitempty"`
	// Passages lists every pair of joined rooms, barred or not, and Teleports
	// those of them that teleporters join.
	Passages  []Passage `json:"passages,omitempty"`
	Teleports []Passage `json:"teleports,omitempty"`
	Barriers  []Barrier `json:"barriers,omitempty"`
	// Ideas names the patterns of a mission, the main one first.
	Ideas []string `json:"ideas,omitempty"`
	// Things are in drawing order, the least important first.
	Things []Group `json:"things,omitempty"`
	// Pace is nil unless hwgen built the level.
	Pace *Pace `json:"pace,omitempty"`
	// Play is nil if the level was not playtested.
	Play *Play `json:"play,omitempty"`
}

// Extent is a rectangle of whole tiles.
type Extent struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Bounds returns e as a half-open rectangle.
func (e Extent) Bounds() image.Rectangle { return image.Rect(e.X, e.Y, e.X+e.Width, e.Y+e.Height) }

// Centre returns the middle of e.
func (e Extent) Centre() Point { return e.box().Centre() }

func (e Extent) box() Box {
	return Box{float32(e.X), float32(e.Y), float32(e.Width), float32(e.Height)}
}

func extentOf(r image.Rectangle) Extent { return Extent{r.Min.X, r.Min.Y, r.Dx(), r.Dy()} }

func (e Extent) checkSize() error {
	if e.Width < 0 || e.Height < 0 || float64(max(e.Width, 1))*float64(max(e.Height, 1)) > maxTiles {
		return fmt.Errorf("%w: it spans %d by %d tiles, and the limit is %d tiles in all", ErrTooLarge, e.Width, e.Height, maxTiles)
	}
	return nil
}

// Point is a position: x, y.
type Point [2]float32

// Tile returns the tile that holds p.
func (p Point) Tile() image.Point { return objects.TileOf(xmlhw.Vec{X: p[0], Y: p[1]}) }

// Box is a rectangle: x and y of its north-west corner, width, height.
type Box [4]float32

// Centre returns the middle of b.
func (b Box) Centre() Point { return Point{b[0] + b[2]/2, b[1] + b[3]/2} }

// Tiles returns the tiles whose centres lie well inside b. An edge that passes
// within a pixel or two of a centre leaves that tile out.
func (b Box) Tiles() image.Rectangle {
	const edge = 0.1
	first := func(v float32) int { return int(math.Ceil(float64(v) - 0.5)) }
	return image.Rectangle{image.Pt(first(b[0]+edge), first(b[1]+edge)), image.Pt(first(b[0]+b[2]-edge), first(b[1]+b[3]-edge))}
}

// Tile is what fills one square of a [Map].
type Tile byte

// The tiles.
const (
	// Rock is everything beyond the walls.
	Rock Tile = ' '
	// Wall borders the other tiles, diagonals included.
	Wall Tile = '#'
	// Face is floor of the plan that a tall wall hides and blocks.
	Face  Tile = '='
	Floor Tile = '.'
	// CutOff is floor that the party cannot walk to from its arrival point.
	CutOff Tile = ','
)

// At returns the tile at (x, y), which is [Rock] outside the map.
func (m *Map) At(x, y int) Tile {
	x, y = x-m.X, y-m.Y
	if y < 0 || y >= len(m.Tiles) || x < 0 || x >= len(m.Tiles[y]) {
		return Rock
	}
	return Tile(m.Tiles[y][x])
}

// Area is a rectangle of ground. Areas may overlap.
type Area struct {
	Box    Box  `json:"box"`
	CutOff bool `json:"cutOff,omitempty"`
}

// Room is the floor inside its extent.
type Room struct {
	Extent
	// Role is empty if the room has none. A bare plan's hints become roles.
	Role objects.Role `json:"role,omitempty"`
	// Name is that of a mission's room, and Tags are its planner's.
	Name string       `json:"name,omitempty"`
	Tags []layout.Tag `json:"tags,omitempty"`
	// Stage counts the rounds of opening barriers that come before it is entered.
	Stage int `json:"stage,omitempty"`
	// Optional is true if it lies behind a barrier that the party may leave shut.
	Optional bool `json:"optional,omitempty"`
	// Door is the metal of the door that locks it, if any.
	Door assets.Metal `json:"door,omitempty"`
	// Sealed is true if it lies behind a wall that buttons or a boss open.
	Sealed bool `json:"sealed,omitempty"`
	// Difficulty rises to 1 through the map, if its planner has a ramp.
	Difficulty float32 `json:"difficulty,omitempty"`
	Color      Color   `json:"color"`
}

// Passage joins two rooms, named by their index in [Map.Rooms].
type Passage [2]int

// Play is what the playtest found.
type Play struct {
	// Walked is false if the level could not be played.
	Walked bool `json:"walked"`
	// Monsters and Gold count what is within the party's reach.
	Monsters int `json:"monsters"`
	Gold     int `json:"gold"`
	// Route is the line that a winning party walks, and Length its length.
	Route  []Point `json:"route,omitempty"`
	Length float32 `json:"length"`
	Steps  []Step  `json:"steps,omitempty"`
	// Findings has the errors first.
	Findings []Finding `json:"findings,omitempty"`
}

// Step is one thing that the party does on its route.
type Step struct {
	Deed playtest.Deed `json:"deed"`
	At   Point         `json:"at"`
	Text string        `json:"text"`
}

// Finding is one thing that is wrong with the level.
type Finding struct {
	Severity key.Severity  `json:"severity"`
	Code     playtest.Code `json:"code"`
	// At is nil if the finding is about no one place.
	At      *Point `json:"at,omitempty"`
	Message string `json:"message"`
	Remedy  string `json:"remedy"`
}

// WriteJSON writes m as one line of JSON.
func (m *Map) WriteJSON(w io.Writer) error { return json.NewEncoder(w).Encode(m) }
