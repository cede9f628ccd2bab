package piece

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/rng"
)

// Caster is the [objects.Caster] that gives one floor its pieces.
type Caster struct {
	Config
	Required Required
	// Seed is the same for all floors of a campaign.
	Seed rng.Seed
}

// Active reports whether the settings ask for any piece on the floor.
func (c *Caster) Active() bool { return c.Count > 0 || len(c.Required) > 0 }

func (c *Caster) required() (pieces []*Piece) {
	for _, name := range c.Required {
		if p := c.Find(name); p != nil {
			pieces = append(pieces, p)
		}
	}
	return pieces
}

// Cast digs in the required pieces that the floor lacks and, unless it is a
// mission, more up to the count. Then it gives every piece its barriers, prizes
// and vendor. A required piece with a slot for a key always gets one.
func (c *Caster) Cast(ctx context.Context, b *objects.Blueprint, r *rng.Rand) error {
	var has []*Piece
	for _, p := range placements(b) {
		has = append(has, p.Piece)
	}
	required := c.required()
	for _, p := range required {
		if slices.Contains(has, p) {
			continue
		}
		dug, err := dig(b, p, r)
		if has = append(has, p); !dug || err != nil {
			return cmp.Or(err, error(layout.Rejection(fmt.Sprintf("no rock is left for the piece %s", p.name))))
		}
	}
	if !b.Plan.Mission && len(has) < c.Count {
		if err := digMore(ctx, b, c.deck(&b.Brief, has), c.Count-len(has), r); err != nil {
			return err
		}
	}
	for _, p := range placements(b) {
		p.seed = rng.Seed(r.IntN(1 << 30))
		if err := p.rig(b, r); err != nil {
			return err
		}
		needed := slices.Contains(required, p.Piece)
		if p.has.any(vendor) && (needed || !b.Plan.Mission || r.Chance(b.Config.ShopChance)) {
			p.openShop(b, r)
		}
		if needed && p.has.any(keySlot) {
			if err := p.findKey(b, r); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

// rig bars a piece's closets, and fills the slots for prizes that are still empty.
func (p *placement) rig(b *objects.Blueprint, r *rng.Rand) error {
	for i, room := range p.rooms {
		index := p.indices[i]
		for _, tile := range b.Rooms[index].Marked(objects.PrizeTag) {
			if b.Open(tile) {
				b.AddPrize(index, r)
			}
		}
		if i == 0 {
			continue
		}
		way := layout.Doorway{From: p.indices[0], To: index, Span: room.way.Span.Add(p.origin), Heading: room.way.Heading}
		kind, purpose := objects.Seal, layout.Vault
		if room.barrier.any(secret) {
			kind, purpose = objects.SecretWall, layout.Secret
		}
		barrier, err := b.Bar(way, kind)
		if err != nil {
			return err
		}
		tag(b, index, purpose)
		barrier.Optional, b.Rooms[index].Optional = true, true
		if kind == objects.Seal {
			if err := p.addSwitches(b, barrier, r); err != nil {
				return err
			}
		}
	}
	return nil
}

// addSwitches gives a piece's seal the openers that are drawn.
func (p *placement) addSwitches(b *objects.Blueprint, seal *objects.Barrier, r *rng.Rand) error {
	if p.has.any(runes) {
		for range r.Through(3, 4) {
			if err := b.AddOpener(seal, objects.Rune, p.indices[0], r); err != nil {
				return err
			}
		}
		return nil
	}
	for block := range p.with(switches | miniboss) {
		o := objects.Opener{Kind: objects.Plate, Room: p.indices[0]}
		switch {
		case block.has.any(button) && b.Theme.Style().Overhang() > 0:
			o.Kind = objects.WallButton
		case block.has.any(guardian):
			o.Kind = objects.Guardian
		case block.has.any(miniboss):
			// Its own stream keeps the pool from moving a wall.
			o.Kind, o.Actor = objects.Guardian, p.muster(&b.Brief, p.seed.Stream("monsters")).miniboss
		}
		for cell := range layout.Points(block.Add(p.standingPlace(block).Sub(block.Min))) {
			o.Tile = cell.Add(p.origin)
			seal.Openers = append(seal.Openers, o)
			b.Reserve(layout.Box(o.Tile.X, o.Tile.Y, 1, 1))
		}
	}
	return nil
}

// openShop moves the floor's vendor into the piece, or brings one.
func (p *placement) openShop(b *objects.Blueprint, r *rng.Rand) {
	if old := plainShop(b); old >= 0 {
		b.Rooms[old].Role = objects.Lair
	}
	room := &b.Rooms[p.indices[0]]
	for block := range p.with(vendor) {
		room.Role, room.Site, room.Vendor = objects.Shop, layout.Centre(block.Rect).Add(p.origin), r.IntN(limit.Vendors)
	}
}

// plainShop returns the shop that is no piece, or -1.
func plainShop(b *objects.Blueprint) int {
	return slices.IndexFunc(b.Rooms, func(room objects.Room) bool { return room.Role == objects.Shop && !room.Kept })
}
