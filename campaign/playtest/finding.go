package playtest

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
)

// Code names a kind of [Finding], as docs/playtest.md lists them and as
// `hwgen check --only` takes them: "no-way-out", "dangling-id" and so on.
type Code string

// The findings after which it is not known where the party can walk.
const (
	// NotWalked means that the level could not be played to a verdict.
	NotWalked Code = "not-walked"
	// Leak means that the party can get out of the map.
	Leak Code = "leak"
)

// Findings about a level's structure.
const (
	duplicateID    Code = "duplicate-id"
	danglingID     Code = "dangling-id"
	wrongKind      Code = "wrong-kind"
	emptyArray     Code = "empty-int-arr"
	badParameter   Code = "bad-parameter"
	blockOffGrid   Code = "block-off-grid"
	badTileVariant Code = "tile-variant"
	notSynced      Code = "need-sync"
	crashingAsset  Code = "crashing-asset"
	unknownAsset   Code = "unknown-asset"
	unknownNode    Code = "unknown-node"
	blankNode      Code = "blank-node"
	missingFile    Code = "missing-file"
	tooLarge       Code = "too-large"
	noRevival      Code = "no-revival"
	missingStart   Code = "no-start"
	zeroDelayLoop  Code = "zero-delay-loop"
)

// Findings about where the players can walk.
const (
	startBlocked       Code = "start-blocked"
	groundHole         Code = "hole"
	badRespawn         Code = "bad-respawn"
	doorBypassed       Code = "door-bypassed"
	sealBypassed       Code = "seal-bypassed"
	unreachableArea    Code = "unreachable-area"
	unreachableShop    Code = "unreachable-shop"
	unreachableTrigger Code = "unreachable-trigger"
	unreachableLoot    Code = "unreachable-loot"
	unreachableMonster Code = "unreachable-monster"
)

// Findings about playing a level.
const (
	noWayOut    Code = "no-way-out"
	lockedIn    Code = "locked-in"
	sealedIn    Code = "sealed-in"
	deadlyField Code = "deadly-field"
	shortTimer  Code = "short-timer"
	stranded    Code = "stranded"
	keylessDoor Code = "keyless-door"
	stuckSeal   Code = "stuck-seal"
)

// Findings about how a campaign's levels join up.
const (
	badIndex    Code = "bad-index"
	badBalance  Code = "bad-balance"
	badExit     Code = "bad-exit"
	noGameEnd   Code = "no-game-end"
	deadEnd     Code = "dead-end"
	orphanLevel Code = "orphan-level"
)

// Valid reports whether some finding can have the code.
func (c Code) Valid() bool {
	return slices.Contains([]Code{
		duplicateID, danglingID, wrongKind, emptyArray, badParameter, blockOffGrid, badTileVariant, notSynced,
		crashingAsset, unknownAsset, unknownNode, blankNode, missingFile, tooLarge, noRevival, missingStart,
		zeroDelayLoop, NotWalked, startBlocked, Leak, groundHole, badRespawn, doorBypassed, sealBypassed,
		unreachableArea, unreachableShop, unreachableTrigger, unreachableLoot, unreachableMonster, noWayOut, lockedIn, sealedIn,
		deadlyField, shortTimer, stranded, keylessDoor, stuckSeal, badIndex, badBalance, badExit,
		noGameEnd, deadEnd, orphanLevel,
	}, c)
}

// Finding is one thing that is wrong.
type Finding struct {
	// Severity is [key.Error] for what cannot load, cannot be won, strands the
	// party or lets it off the map, and [key.Warning] for a flaw that leaves
	// the level playable.
	Severity key.Severity `json:"severity"`
	Code     Code         `json:"code"`
	// Level is empty if the finding is about the campaign as a whole, or the
	// level was judged without an [Options.ID].
	Level xmlhw.LevelID `json:"level,omitempty"`
	// Pos is nil if the finding is about no one place.
	Pos *xmlhw.Vec `json:"pos,omitempty"`
	// Asset and ID name the culprit, as far as there is one. What a prefab
	// places has the prefab as its Asset.
	Asset   xmlhw.Path `json:"asset,omitempty"`
	ID      *xmlhw.ID  `json:"id,omitempty"`
	Message string     `json:"message"`
	Remedy  string     `json:"remedy"`
	// More counts the findings like it that were folded into it.
	More int `json:"more,omitempty"`
}

// String returns the finding as one line.
func (f Finding) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s: ", f.Severity)
	if f.Level != "" {
		fmt.Fprintf(&b, "level %q: ", f.Level)
	}
	if f.Pos != nil {
		fmt.Fprintf(&b, "at %s: ", tileOf(*f.Pos))
	}
	b.WriteString(f.Message)
	var details []string
	if f.Asset != "" && !strings.Contains(f.Message, string(f.Asset)) {
		details = append(details, string(f.Asset))
	}
	if f.ID != nil && !slices.Contains(strings.Fields(f.Message), fmt.Sprint(*f.ID)) {
		details = append(details, fmt.Sprint("id ", *f.ID))
	}
	if f.More > 0 {
		details = append(details, fmt.Sprintf("and %d more", f.More))
	}
	if len(details) > 0 {
		fmt.Fprintf(&b, " (%s)", strings.Join(details, ", "))
	}
	fmt.Fprintf(&b, "; %s [%s]", f.Remedy, f.Code)
	return b.String()
}

// Findings is a list of findings.
type Findings []Finding

// Errors returns the findings of severity [key.Error].
func (fs Findings) Errors() Findings { return fs.of(key.Error) }

// Warnings returns the findings of severity [key.Warning].
func (fs Findings) Warnings() Findings { return fs.of(key.Warning) }

func (fs Findings) of(severity key.Severity) Findings {
	var kept Findings
	for _, f := range fs {
		if f.Severity == severity {
			kept = append(kept, f)
		}
	}
	return kept
}

// Has reports whether any finding has the code. None has a mistyped one, which
// [Code.Valid] tells from a real one.
func (fs Findings) Has(code Code) bool {
	return slices.ContainsFunc(fs, func(f Finding) bool { return f.Code == code })
}

// tileOf names the tile that holds p.
func tileOf(p xmlhw.Vec) string {
	return strconv.Itoa(int(math.Floor(float64(p.X)))) + "," + strconv.Itoa(int(math.Floor(float64(p.Y))))
}
