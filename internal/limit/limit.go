// Package limit states how large and how harsh a campaign may be. Nothing
// larger is read or written. The largest levels known to load in the game have
// about 1 MB and 25,000 values.
package limit

import (
	"fmt"

	"github.com/hwgen/hwgen/internal/bounded"
)

const (
	// FileSize is the most bytes in one file.
	FileSize = 64 << 20
	// Values is the most elements in one file, and the most attributes.
	Values = 2_000_000
	// Depth is the most elements that may lie within each other.
	Depth = 32
	// Files is the most files in a campaign.
	Files = 10_000
	// CampaignSize is the most bytes in all files of a campaign.
	CampaignSize = 512 << 20
	// PathLength is the most bytes in the path of a file.
	PathLength = 255
)

// The refusals of input beyond FileSize and CampaignSize.
var (
	ErrFileSize     = fmt.Errorf("%w: a file may have %d MiB", bounded.ErrTooLarge, FileSize>>20)
	ErrCampaignSize = fmt.Errorf("%w: a campaign may have %d MiB", bounded.ErrTooLarge, CampaignSize>>20)
)

// ColliderReach is how far a collider may extend from its object, in pixels.
const ColliderReach = 1024
