package playtest

import "github.com/hwgen/hwgen/xmlhw"

// Report is the verdict on a campaign.
type Report struct {
	// Winnable is true if a party that chooses well can win, whatever its size,
	// the difficulty and its luck. There may be errors all the same.
	Winnable bool `json:"winnable"`
	// Findings holds those of every level, then those about how they join up.
	Findings Findings `json:"findings"`
	// Levels are in the order of the campaign's index.
	Levels []*LevelReport `json:"levels"`
}

// Passed reports whether every level was walked and nothing is an error.
func (r *Report) Passed() bool {
	for _, level := range r.Levels {
		if !level.Walked {
			return false
		}
	}
	return len(r.Findings.Errors()) == 0
}

// LevelReport is the verdict on one level.
type LevelReport struct {
	ID       xmlhw.LevelID `json:"id,omitempty"`
	Findings Findings      `json:"findings,omitempty"`
	// Walked is false if the level could not be played, as when its walls are
	// unknown. Only its structure was checked then.
	Walked bool `json:"walked"`
	// Winnable is true if a party that chooses well can leave the level.
	Winnable bool `json:"winnable"`
	// Route is empty unless the level can be won.
	Route Route `json:"route,omitzero"`
	// Monsters counts those that stand, or are spawned, within the party's
	// reach. An endless stream counts as one.
	Monsters int `json:"monsters"`
	// Gold sums the money that lies, or is spawned, within the party's reach.
	Gold int `json:"gold"`
	// Starts lists the ids of the level's arrival points.
	Starts []int `json:"starts,omitempty"`
	// Exits lists every way out, usable or not.
	Exits []Exit `json:"exits,omitempty"`
}

// Passed reports whether the level was walked and nothing is an error.
func (r *LevelReport) Passed() bool { return r.Walked && len(r.Findings.Errors()) == 0 }

// Exit is a node that leaves the level or wins the campaign.
type Exit struct {
	Pos xmlhw.Vec `json:"pos"`
	// GameEnd is true if the exit wins the campaign. It has no Level then.
	GameEnd bool          `json:"gameEnd,omitempty"`
	Level   xmlhw.LevelID `json:"level,omitempty"`
	StartID int           `json:"startId,omitempty"`
	// Usable is true if the party was able to take it.
	Usable bool `json:"usable"`
}

// Route is one way to win a level. It is short, but not always the shortest.
type Route struct {
	Steps []Step `json:"steps"`
	// Path is the line that the party walks, from its arrival to the way out.
	Path []xmlhw.Vec `json:"path"`
	// Length is that of Path, in tiles.
	Length float32 `json:"length"`
}

// Step is one thing that the party does.
type Step struct {
	Deed Deed      `json:"deed"`
	Pos  xmlhw.Vec `json:"pos"`
	// Text reads like "take the silver key at 31,12".
	Text string `json:"text"`
	// Opens has the middle of each door or seal that it opens.
	Opens []xmlhw.Vec `json:"opens,omitempty"`
}

// String returns s.Text.
func (s Step) String() string { return s.Text }

// Deed is the kind of a [Step]: "take-key", "open-door", "press-button",
// "take-item", "kill", "strike", "teleport", "wait" or "leave". The party
// presses a button by entering any area that the script watches.
type Deed string

const (
	takeKeyDeed     Deed = "take-key"
	openDoorDeed    Deed = "open-door"
	pressButtonDeed Deed = "press-button"
	takeItemDeed    Deed = "take-item"
	killDeed        Deed = "kill"
	strikeDeed      Deed = "strike"
	teleportDeed    Deed = "teleport"
	waitDeed        Deed = "wait"
	leaveDeed       Deed = "leave"
)
