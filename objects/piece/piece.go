// Package piece puts set pieces on floors: rooms that are drawn as text, or
// saved by the game's editor, with their props, monsters, loot, traps and locks.
//
// [Parse] reads pieces, and [Stock] has the built-in ones. On a mission a piece
// is the shape of a room: it is a [mission.Shaper]. In other layouts a [Caster]
// digs it in. Then [Draw] adds its scenery, and [Populate] its monsters and loot.
package piece

import (
	"slices"
	"strings"

	"github.com/hwgen/hwgen/internal/sketch"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/mission"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
)

// Piece is a room with all that is in it. It never changes, and is safe for
// concurrent use.
type Piece struct {
	name, about string
	tags        []layout.Tag
	// purpose is the tag that says what it must be, or "" if it may be a plain room.
	purpose layout.Tag
	// themes are the families and styles of wall that it suits; nil means all.
	themes []string
	// depth is the first floor that may have it.
	depth  int
	weight float32
	// mirrors and turns say which orientations it allows.
	mirrors, turns bool

	picture sketch.Picture
	marks   [128]*mark
	// has is the kinds of thing in the picture.
	has   kinds
	forms func() []*form
}

// The tags that a piece may have besides those of package layout.
const (
	// anywhere lets a piece with a purpose serve as a plain room too.
	anywhere layout.Tag = "anywhere"
	// passage is a piece to walk through, so never a dead end.
	passage layout.Tag = "passage"
)

// purposes are the tags that give a room a barrier, a prize or a vendor.
var purposes = []layout.Tag{layout.Vault, layout.Secret, layout.Ambush, layout.Shop}

// Name is what settings and missions call the piece. Its room has it as a tag.
func (p *Piece) Name() string { return p.name }

// Help says in a line what the piece is, if its file does.
func (p *Piece) Help() string { return p.about }

// Suits reports whether the piece is meant for a theme.
func (p *Piece) Suits(theme walls.Theme) bool {
	return p.themes == nil || slices.ContainsFunc(p.themes, func(word string) bool {
		return word == theme.Style().String() || strings.HasPrefix(string(theme.Prop(walls.FaceSouth).Path), "doodads/theme_"+word+"/")
	})
}

// Shape implements [mission.Shaper]. It picks one of the piece's orientations.
func (p *Piece) Shape(_ mission.Need, r *rng.Rand) mission.Shape {
	return rng.Pick(r, p.forms()).shape
}

func (p *Piece) is(tag layout.Tag) bool { return slices.Contains(p.tags, tag) }

func isPurpose(tag layout.Tag) bool { return slices.Contains(purposes, tag) }
