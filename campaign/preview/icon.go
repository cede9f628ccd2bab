package preview

import (
	"slices"

	"github.com/hwgen/hwgen/campaign/export"
	"github.com/hwgen/hwgen/campaign/internal/thing"
	"github.com/hwgen/hwgen/campaign/preview/internal/canvas"
	"github.com/hwgen/hwgen/objects"
)

// icon is a small picture about the origin. It is designed with a radius of 1.
type icon []canvas.Shape

// shape returns everything within radius of the polygon with corners x, y, x, y...
func shape(c export.Color, radius float32, xy ...float32) canvas.Shape {
	s := canvas.Shape{Radius: radius, Color: c}
	for p := range slices.Chunk(xy, 2) {
		s.Corners = append(s.Corners, canvas.Point{X: p[0], Y: p[1]})
	}
	return s
}

func disc(c export.Color, radius float32) canvas.Shape { return shape(c, radius, 0, 0) }

func box(c export.Color, radius, x0, y0, x1, y1 float32) canvas.Shape {
	return shape(c, radius, x0, y0, x1, y0, x1, y1, x0, y1)
}

// arrow returns an arrowhead whose tip is at (x, y).
func arrow(c export.Color, x, y float32) canvas.Shape {
	return shape(c, 0.1, x, y, -0.7*x-0.8*y, -0.7*y+0.8*x, -0.3*x, -0.3*y, -0.7*x+0.8*y, -0.7*y-0.8*x)
}

// sized returns the icon at a radius in pixels, with a rim of so many pixels
// round its first shape.
func (ic icon) sized(radius, rim float32, rimColor export.Color) icon {
	sized := make(icon, 1, len(ic)+1)
	for _, s := range ic {
		s.Radius, s.Corners = s.Radius*radius, slices.Clone(s.Corners)
		for i, p := range s.Corners {
			s.Corners[i] = canvas.Point{X: p.X * radius, Y: p.Y * radius}
		}
		sized = append(sized, s)
	}
	sized[0] = canvas.Shape{Corners: sized[1].Corners, Radius: sized[1].Radius + rim, Color: rimColor}
	return sized
}

// look is how one kind of thing is shown.
type look struct {
	label string
	// radius is in tiles. A badge is a landmark, and stays legible on any map.
	radius float32
	badge  bool
	letter byte
}

var looks = map[export.Kind]look{
	thing.Obstacle:   {"obstacle", 0.4, false, 'o'},
	thing.Prefab:     {"prefab", 0.45, false, '&'},
	thing.Breakable:  {"breakable", 0.2, false, '%'},
	thing.Money:      {"money", 0.19, false, '$'},
	thing.Pickup:     {"pickup", 0.32, false, '!'},
	thing.Chest:      {"chest", 0.48, false, 'c'},
	thing.Monster:    {"monster", 0.26, false, 'm'},
	thing.Spawner:    {"spawner", 0.55, false, 'M'},
	thing.Trap:       {"trap", 0.5, false, '^'},
	thing.Plate:      {"mystery plate", 0.5, false, '?'},
	thing.Seal:       {"seal", 0.75, true, 'X'},
	thing.Secret:     {"secret wall", 0.75, true, '~'},
	thing.Shutter:    {"ambush", 0.75, true, 'A'},
	thing.Teleporter: {"teleporter", 0.9, true, 'T'},
	thing.Door:       {"door", 0.75, true, '+'},
	thing.Boss:       {"boss", 1.25, true, 'W'},
	thing.Shop:       {"shop", 0.95, true, 'V'},
	thing.Button:     {"button", 0.8, true, '_'},
	thing.Key:        {"key", 0.9, true, 'k'},
	thing.Start:      {"start", 1, true, '@'},
	thing.Goal:       {"way out", 1, true, '>'},
}

// labelOf returns the legend's name for a group, which like groups share.
func labelOf(g *export.Group) string {
	label := looks[g.Kind].label
	if g.Metal != "" {
		label = string(g.Metal) + " " + label
	}
	if g.Spawned && g.Kind == thing.Monster {
		label = "spawn point"
	}
	return label
}

// iconOf returns a group's icon at a radius in pixels.
func iconOf(g *export.Group, radius float32) icon {
	if looks[g.Kind].badge {
		return badgeOf(g).sized(radius, min(radius/7, 1.75), ink)
	}
	return markOf(g).sized(radius, min(radius/4, 0.9), mix(g.Color, ink, 0.6))
}

var aims = map[string]canvas.Point{"right": {X: 1}, "down": {Y: 1}, "left": {X: -1}, "up": {Y: -1}}

func markOf(g *export.Group) icon {
	c := g.Color
	switch g.Kind {
	case thing.Monster:
		if g.Spawned {
			return icon{disc(c, 1), disc(white, 0.5)}
		}
	case thing.Money:
		return icon{shape(c, 0.1, 0, -1.15, 0.95, 0, 0, 1.15, -0.95, 0)}
	case thing.Breakable, thing.Obstacle, thing.Prefab:
		return icon{box(c, 0.25, -0.6, -0.6, 0.6, 0.6)}
	case thing.Pickup:
		return icon{disc(c, 1), shape(white, 0.18, -0.45, 0, 0.45, 0), shape(white, 0.18, 0, -0.45, 0, 0.45)}
	case thing.Chest:
		seam := mix(c, ink, 0.6)
		return icon{box(c, 0.25, -0.75, -0.5, 0.75, 0.5), shape(seam, 0.09, -0.95, -0.1, 0.95, -0.1), shape(0xfff1b8, 0.18, 0, -0.15, 0, 0.1)}
	case thing.Spawner:
		return icon{shape(c, 0.1, 0, -0.9, 0.8, -0.45, 0.8, 0.45, 0, 0.9, -0.8, 0.45, -0.8, -0.45), disc(white, 0.45), disc(c, 0.22)}
	case thing.Trap:
		if aim, ok := aims[g.Aim]; ok {
			return icon{arrow(c, aim.X, aim.Y)}
		}
		return icon{shape(c, 0.1, -0.8, 0.6, -0.55, -0.6, -0.27, 0.2, 0, -0.8, 0.27, 0.2, 0.55, -0.6, 0.8, 0.6)}
	case thing.Plate:
		return icon{box(c, 0.25, -0.7, -0.7, 0.7, 0.7), shape(ink, 0.12, -0.28, -0.36, 0, -0.52, 0.28, -0.32, 0, 0.08, 0.26, -0.32, 0, -0.5), shape(ink, 0.14, 0, 0.52)}
	}
	return icon{disc(c, 1)}
}

func badgeOf(g *export.Group) icon {
	c := g.Color
	switch g.Kind {
	case thing.Door, thing.Seal:
		return icon{
			disc(ink, 1), shape(c, 0.38, 0, -0.34, 0, 0), shape(ink, 0.2, 0, -0.34, 0, 0),
			box(c, 0.1, -0.44, -0.02, 0.44, 0.52), shape(ink, 0.1, 0, 0.16, 0, 0.34),
		}
	case thing.Secret:
		return icon{disc(c, 1), shape(white, 0.1, 0.1, -0.6, -0.22, -0.1, -0.2, -0.1), shape(white, 0.1, -0.22, -0.1, 0.22, 0.12), shape(white, 0.1, 0.22, 0.12, -0.1, 0.6)}
	case thing.Shutter:
		return icon{disc(c, 1), shape(ink, 0.1, -0.4, -0.45, -0.4, 0.45), shape(ink, 0.1, 0, -0.55, 0, 0.55), shape(ink, 0.1, 0.4, -0.45, 0.4, 0.45)}
	case thing.Teleporter:
		return icon{disc(c, 1), shape(white, 0.45, 0, -0.2, 0, 0.2), shape(ink, 0.25, 0, -0.2, 0, 0.2)}
	case thing.Key:
		return icon{
			disc(c, 1), disc(ink, 0.88), shape(c, 0.33, -0.34, 0), shape(ink, 0.14, -0.34, 0),
			shape(c, 0.09, -0.05, 0, 0.62, 0), shape(c, 0.08, 0.6, 0, 0.6, 0.28), shape(c, 0.08, 0.33, 0, 0.33, 0.22),
		}
	case thing.Boss:
		return icon{
			disc(c, 1), shape(white, 0.55, 0, -0.12), box(white, 0.08, -0.24, 0.2, 0.24, 0.56),
			shape(ink, 0.16, -0.23, -0.06), shape(ink, 0.16, 0.23, -0.06), shape(ink, 0.035, -0.1, 0.42, -0.1, 0.62), shape(ink, 0.035, 0.1, 0.42, 0.1, 0.62),
		}
	case thing.Shop:
		return icon{
			disc(c, 1), shape(white, 0.26, -0.12, 0, 0.12, 0, 0.28, 0.34, -0.28, 0.34),
			shape(white, 0.05, -0.26, -0.6, 0.26, -0.6, 0, -0.24), shape(c, 0.04, -0.25, -0.3, 0.25, -0.3), shape(c, 0.15, 0, 0.2),
		}
	case thing.Button:
		return icon{disc(c, 1), disc(white, 0.66), disc(c, 0.48), disc(white, 0.28)}
	case thing.Start:
		return icon{disc(c, 1), shape(white, 0.08, -0.28, -0.45, 0.5, 0, -0.28, 0.45)}
	}
	if g.Name == string(objects.Stairs) {
		return icon{disc(c, 1), shape(white, 0.02, -0.48, -0.52, -0.14, -0.52, -0.14, -0.19, 0.2, -0.19, 0.2, 0.14, 0.54, 0.14, 0.54, 0.46, -0.48, 0.46)}
	}
	return icon{disc(c, 1), shape(white, 0.04, 0, -0.68, 0.17, -0.23, 0.65, -0.21, 0.27, 0.09, 0.4, 0.55, 0, 0.29, -0.4, 0.55, -0.27, 0.09, -0.65, -0.21, -0.17, -0.23)}
}

// warningIcon returns the sign of a finding at a radius in pixels.
func warningIcon(c export.Color, radius float32) icon {
	return icon{shape(c, 0.15, 0, -0.85, 0.9, 0.7, -0.9, 0.7), shape(ink, 0.11, 0, -0.32, 0, 0.14), shape(ink, 0.12, 0, 0.5)}.sized(radius, 1.5, ink)
}
