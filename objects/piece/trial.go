package piece

import (
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/locks"
	"github.com/hwgen/hwgen/layout/mission"
)

// TrialRoom is the index of the piece's room in each of its [Piece.Trials].
const TrialRoom = 0

// Trials returns a small mission for each orientation of the piece, the one
// that is drawn first. Each opens a doorway in every stretch of + and fills the
// piece's slots. The room is named after the orientation.
func (p *Piece) Trials() (trials []*mission.Graph) {
	for _, f := range p.forms() {
		g := &mission.Graph{Rooms: []mission.Room{{Name: string(orientationTags[f.orientation]), Shaper: f}}}
		g.Start, g.Goal = g.Add("start"), g.Add("goal")
		purpose := p.purpose
		if purpose != "" {
			g.Rooms[TrialRoom].Tags = []layout.Tag{purpose}
		}
		switch purpose {
		case layout.Vault:
			g.Bar(g.Start, TrialRoom, locks.Lock{Kind: locks.Key, Color: "silver", Openers: []int{g.Start}})
		case layout.Secret:
			g.Bar(g.Start, TrialRoom, locks.Lock{Kind: locks.Secret})
		default:
			// A hall between keeps the arrival's peace out of the piece.
			g.Join(g.Start, g.Add("hall", "small"), TrialRoom)
		}
		deadEnd := slices.Contains([]layout.Tag{layout.Vault, layout.Secret, layout.Ambush}, purpose)
		if deadEnd || !p.has.any(keySlot) {
			g.Join(g.Start, g.Goal)
		} else {
			g.Bar(g.Start, g.Goal, locks.Lock{Kind: locks.Key, Color: "bronze", Openers: []int{TrialRoom}})
		}
		const mostSideRooms = 5
		for i := 1; i < min(len(f.shape.Doors), 1+mostSideRooms) && !deadEnd; i++ {
			g.Join(TrialRoom, g.Add("side room "+string(rune('0'+i)), "small"))
		}
		trials = append(trials, g)
	}
	return trials
}
