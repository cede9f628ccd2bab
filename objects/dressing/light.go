package dressing

import (
	"context"
	"slices"
	"strings"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/objects/internal/decor"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// Light is the [objects.Decorator] that dims a level to its theme's [Mood] and
// lights it: torches along the north walls, a glow in each room, and a light at
// each key, switch and trap. Secret rooms stay dark, and a lobby or set piece
// that has light of its own keeps to that. It draws no random numbers.
type Light struct {
	// Darkness runs from 0, which changes nothing, to 1.
	Darkness float32
}

func rgb(r, g, b uint8) xmlhw.Color { return xmlhw.Color{R: r, G: g, B: b, A: 255} }

var (
	white = rgb(255, 255, 255)

	// No part of an ambient is below 125: less is too dark with shadows on.
	plainMood = Mood{Ambient: rgb(140, 140, 155), Lamp: rgb(255, 225, 180)}
	moods     = map[family]Mood{
		'a': {rgb(125, 135, 160), rgb(210, 220, 235)},
		'b': {rgb(145, 130, 130), rgb(255, 210, 160)},
		'c': {rgb(125, 140, 135), rgb(245, 235, 175)},
		'd': {rgb(140, 125, 155), rgb(255, 220, 190)},
		'e': {rgb(145, 130, 125), rgb(245, 215, 150)},
		'f': {rgb(125, 135, 170), rgb(150, 210, 255)},
		'g': {rgb(150, 135, 125), rgb(255, 215, 140)},
		'h': {rgb(215, 195, 165), rgb(255, 240, 200)},
		'i': {rgb(135, 130, 150), rgb(255, 225, 140)},
	}

	goldGlow, switchGlow, trapGlow, portalGlow = rgb(255, 215, 110), rgb(170, 215, 255), rgb(255, 130, 100), rgb(190, 170, 255)
)

// Decorate implements [objects.Decorator].
func (c Light) Decorate(ctx context.Context, f *objects.Floor, _ *rng.Rand) error {
	lighting := &f.Level.Lighting
	if !(c.Darkness > 0) || f.Theme == nil || f.Kind == objects.Lobby && (len(lighting.Lights) > 0 || lighting.Ambient != white) {
		return ctx.Err()
	}
	s := survey(f)
	defer s.release()
	s.findFaces(false)
	lighting.Ambient = blend(white, orWhite(s.kit.mood.Ambient), min(c.Darkness, 1))
	lighting.Lights = slices.Grow(lighting.Lights, 2*len(f.Rooms))
	for i := range f.Rooms {
		if room := &f.Rooms[i]; !s.isHidden(layout.Centre(room.Bounds)) && (!isSetPiece(room) || !s.hasLight(room)) {
			s.fill(room)
		}
	}
	if torches := s.kit.Props(decor.Torch); len(torches) > 0 && f.Kind != objects.Lobby {
		for _, at := range s.torches {
			s.hang(&torches[0], at)
		}
	}
	s.fillPassages()
	s.spotlight()
	return ctx.Err()
}

func orWhite(c xmlhw.Color) xmlhw.Color {
	if c.R|c.G|c.B == 0 {
		return white
	}
	return c
}

// blend returns the colour that lies part of the way from one to another.
func blend(from, to xmlhw.Color, part float32) xmlhw.Color {
	mix := func(a, b uint8) uint8 { return uint8(int(a) + int(float32(int(b)-int(a))*part)) }
	return rgb(mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B))
}

// shine adds a light of a colour, which is at a strength from 0 to 1 in its middle.
func (s *site) shine(at xmlhw.Vec, c xmlhw.Color, strength, reach float32) {
	shade := func(part float32) xmlhw.Color { return blend(rgb(0, 0, 0), c, part*strength) }
	s.Level.Lighting.Lights = append(s.Level.Lighting.Lights, xmlhw.Light{
		ID: s.Level.NewID(), Pos: at,
		Mul: [3]xmlhw.Color{shade(1), shade(0.9), shade(0.7)}, MulRange: reach,
		Add: [3]xmlhw.Color{shade(0.12), shade(0.08), shade(0.04)}, AddRange: 4,
	})
}

// hasLight reports whether a room has a light. Torches do not count, since they
// show little but their wall.
func (s *site) hasLight(room *objects.Room) bool {
	return slices.ContainsFunc(s.Level.Lighting.Lights, func(l xmlhw.Light) bool { return objects.TileOf(l.Pos).In(room.Bounds) })
}

// fill spreads soft lights over a room, in a colour that tells its use.
func (s *site) fill(room *objects.Room) {
	const pitch = 16
	c := orWhite(s.kit.mood.Lamp)
	switch {
	case room.Role == objects.Vault:
		c = goldGlow
	case room.Role == objects.Goal:
		c = portalGlow
	case room.Is(layout.Danger) || room.Is(layout.Ambush):
		c = blend(c, trapGlow, 0.6)
	}
	area := room.Bounds
	area.Min.Y += s.overhang
	n := area.Size().Add(layout.Pt(pitch-1, pitch-1)).Div(pitch)
	for y := range n.Y {
		for x := range n.X {
			at := xmlhw.At(area.Min.X, area.Min.Y).Plus(float32((2*x+1)*area.Dx()/n.X)/2, float32((2*y+1)*area.Dy()/n.Y)/2)
			s.shine(at, c, 0.65, float32(max(area.Dx()/n.X, area.Dy()/n.Y)+10))
		}
	}
}

// fillPassages lights the long ways from north to south, which have no wall
// that a torch could hang on.
func (s *site) fillPassages() {
	const pitch = 10
	for _, passage := range s.Plan.Passages {
		for _, leg := range passage.Legs {
			if leg.Heading.Horizontal() {
				continue
			}
			for y := leg.Floor.Min.Y + pitch/2; y+pitch/4 < leg.Floor.Max.Y; y += pitch {
				tile := layout.Pt(layout.Centre(leg.Floor).X, y)
				if s.has(tile, stand) && !slices.ContainsFunc(s.Plan.Rooms, func(room layout.Room) bool { return tile.In(room.Bounds) }) {
					s.shine(objects.Middle(tile), orWhite(s.kit.mood.Lamp), 0.45, pitch+2)
				}
			}
		}
	}
}

// spotlight lights what the party must see. Things that lie close share a light.
func (s *site) spotlight() {
	const reach, shared = 8, 2.5
	first := len(s.Level.Lighting.Lights)
	spot := func(at xmlhw.Vec, c xmlhw.Color) {
		near := func(l xmlhw.Light) bool { return l.Pos.SquaredDistance(at) <= shared*shared }
		if !s.isHidden(objects.TileOf(at)) && !slices.ContainsFunc(s.Level.Lighting.Lights[first:], near) {
			s.shine(at, c, 0.8, reach)
		}
	}
	for i := range s.Level.Items {
		if item := &s.Level.Items[i]; strings.HasPrefix(string(item.Type), "items/key_") {
			spot(item.Pos, goldGlow)
		}
	}
	for i := range s.Level.Doodads {
		switch d := &s.Level.Doodads[i]; {
		case !d.NeedSync:
		case isSwitch(d):
			spot(objects.Middle(objects.TileOf(d.Pos)), switchGlow)
		case d.Type == spikesArt || d.Type == fireArt:
			spot(d.Pos, trapGlow)
		}
	}
	for _, n := range s.Level.Nodes {
		switch n.Action.(type) {
		case *script.ProjectileSpewer, *script.ProjectileShooter:
			spot(n.Pos, trapGlow)
		case *script.LevelStart, *script.ShopArea:
			spot(n.Pos, orWhite(s.kit.mood.Lamp))
		}
	}
	for i := range s.Rooms {
		for _, prize := range s.Rooms[i].Prizes {
			spot(objects.Middle(prize.Tile), goldGlow)
		}
	}
	for _, b := range s.Barriers {
		if b.Kind == objects.Door {
			spot(objects.Middle(layout.Centre(b.Span)), orWhite(s.kit.mood.Lamp))
		}
	}
}
