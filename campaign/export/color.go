package export

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"github.com/hwgen/hwgen/campaign/internal/thing"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// Color is the opaque colour 0xRRGGBB. A map suggests colours so that every
// drawing of it can agree. As text it is "#rrggbb".
type Color uint32

// RouteColor is the suggested colour of the winning route.
const RouteColor Color = 0x2563eb

// RGBA implements [color.Color].
func (c Color) RGBA() (r, g, b, a uint32) {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff}.RGBA()
}

// String returns c as "#rrggbb".
func (c Color) String() string {
	return "#" + hex.EncodeToString([]byte{byte(c >> 16), byte(c >> 8), byte(c)})
}

// MarshalText implements [encoding.TextMarshaler].
func (c Color) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Color) UnmarshalText(text []byte) error {
	digits, ok := strings.CutPrefix(string(text), "#")
	value, err := strconv.ParseUint(digits, 16, 24)
	if !ok || err != nil || len(digits) != len("rrggbb") {
		return fmt.Errorf("%.20q is not a colour of the form #rrggbb", text)
	}
	*c = Color(value)
	return nil
}

// Color returns the tile's suggested colour.
func (t Tile) Color() Color {
	switch t {
	case Wall:
		return 0x535c80
	case Face:
		return 0x333a56
	case Floor:
		return 0xd2ccc0
	case CutOff:
		return 0x858799
	}
	return 0x141722
}

var roleColors = map[objects.Role]Color{
	objects.Entrance: 0xa9dcb0,
	objects.Exit:     0xc5c1f5,
	objects.Goal:     0xdcb9f0,
	objects.Shop:     0xa4d8e6,
	objects.Vault:    0xf5dc7d,
	objects.Kept:     0xe3c39b,
	objects.Lair:     0xeed9c4,
}

const secretRoomColor Color = 0xf7c4e0

func roleColor(role objects.Role) Color {
	if c, ok := roleColors[role]; ok {
		return c
	}
	return 0xefebe2
}

var kindColors = map[Kind]Color{
	thing.Obstacle:   0x6b7394,
	thing.Prefab:     0x8f98b8,
	thing.Breakable:  0x9c8468,
	thing.Money:      0xf5b301,
	thing.Pickup:     0x2fb86b,
	thing.Chest:      0xd98a2b,
	thing.Monster:    0xd8383f,
	thing.Spawner:    0xb0246a,
	thing.Trap:       0xff7a1a,
	thing.Plate:      0xc58cf5,
	thing.Seal:       0x14b8a6,
	thing.Secret:     0xe85fb0,
	thing.Shutter:    0xff7a1a,
	thing.Teleporter: 0x38bdf8,
	thing.Boss:       0xe5303c,
	thing.Shop:       0x1f9bd1,
	thing.Button:     0x14b8a6,
	thing.Start:      0x23a455,
	thing.Goal:       0x8b5cf6,
}

var metalColors = map[assets.Metal]Color{assets.Bronze: 0xd98445, assets.Silver: 0xdfe7f2, assets.Gold: 0xffcf33}

func (g *Group) color() Color {
	if c, ok := metalColors[g.Metal]; ok {
		return c
	}
	if c, ok := kindColors[g.Kind]; ok {
		return c
	}
	return kindColors[thing.Prefab]
}
