package export

import (
	"slices"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/campaign/internal/thing"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/mission"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// Barrier is what bars the way between two rooms of a built level. Rooms are
// named by their index in [Map.Rooms].
type Barrier struct {
	// Label is a letter that drawings put on it and on its openers.
	Label string              `json:"label"`
	Kind  objects.BarrierKind `json:"kind"`
	// From is the side that the party meets first.
	From  int          `json:"from"`
	To    int          `json:"to"`
	At    Point        `json:"at"`
	Metal assets.Metal `json:"metal,omitempty"`
	// Optional is true if the party may leave it shut, Shortcut if an open way
	// leads round it, and Final if it is the seal of the way out.
	Optional bool     `json:"optional,omitempty"`
	Shortcut bool     `json:"shortcut,omitempty"`
	Final    bool     `json:"final,omitempty"`
	Openers  []Opener `json:"openers,omitempty"`
	Color    Color    `json:"color"`
}

// Opener is a key, switch or guardian of a [Barrier].
type Opener struct {
	Kind objects.OpenerKind `json:"kind"`
	Room int                `json:"room"`
	At   Point              `json:"at"`
}

var barrierKinds = map[objects.BarrierKind]Kind{objects.Door: thing.Door, objects.Seal: thing.Seal, objects.SecretWall: thing.Secret, objects.Shutter: thing.Shutter}

// addBlueprint adds what a slot's blueprint says beyond its rooms' roles.
func (m *Map) addBlueprint(s *campaign.Slot) {
	for i, b := range s.Barriers {
		look := Group{Kind: barrierKinds[b.Kind], Metal: b.Metal}
		described := Barrier{
			Label: label(i), Kind: b.Kind, From: b.From, To: b.To, Metal: b.Metal, Color: look.color(),
			At:       boxOf(xmlhw.At(b.Span.Min.X, b.Span.Min.Y), xmlhw.At(b.Span.Max.X, b.Span.Max.Y)).Centre(),
			Optional: b.Optional, Shortcut: !b.Holds, Final: b.Final,
		}
		for _, o := range b.Openers {
			described.Openers = append(described.Openers, Opener{o.Kind, o.Room, pointOf(objects.Middle(o.Tile))})
		}
		m.Barriers = append(m.Barriers, described)
	}
	// Corridors that cross and chambers that touch join rooms that no passage does.
	joined := make(map[Passage]bool, len(m.Passages))
	for _, p := range m.Passages {
		joined[Passage{min(p[0], p[1]), max(p[0], p[1])}] = true
	}
	for _, d := range s.Plan.Doorways() {
		if p := (Passage{min(d.From, d.To), max(d.From, d.To)}); !joined[p] {
			m.Passages, joined[p] = append(m.Passages, p), true
		}
	}
	m.addMission(s.Plan)
}

// addMission adds the ideas and the rooms' names of a plan that has a mission.
func (m *Map) addMission(plan *layout.Plan) {
	for _, p := range plan.Passages {
		if p.Teleport {
			m.Teleports = append(m.Teleports, Passage{p.From, p.To})
		}
	}
	if graph, ok := layout.Attached[*mission.Graph](plan); ok {
		m.Ideas = slices.Clone(graph.Patterns)
		for i, room := range graph.Rooms[:min(len(graph.Rooms), len(m.Rooms))] {
			m.Rooms[i].Name = room.Name
		}
	}
}

// label counts A to Z, then AA and so on.
func label(i int) string {
	if i < 26 {
		return string(rune('A' + i))
	}
	return label(i/26-1) + label(i%26)
}

// barrierOf returns the barrier of a slot that a doodad is a piece of, or nil.
func barrierOf(s *campaign.Slot, piece xmlhw.ID) *objects.Barrier {
	for _, b := range s.Barriers {
		if slices.ContainsFunc(b.Pieces, func(o xmlhw.Object) bool { return o.ID == piece }) {
			return b
		}
	}
	return nil
}
