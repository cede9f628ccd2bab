package stagetest

import (
	"context"
	"fmt"
	"reflect"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/campaign/internal/shield"
	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// Roster checks a roster on floors whose pools are its species. It must pass
// [objects.NewBestiary] and give the same list each time. Each actor must be
// one of the game's that is no boss and does not crash it, and its tier must
// say if it leaves a solid wreck.
func Roster(ctx context.Context, roster objects.Roster, settings ...string) error {
	var species []objects.Species
	if err := shield.Call(func() error {
		species = roster.Species()
		return checkRoster(species, roster.Species())
	}); err != nil {
		return withStack(err)
	}
	plug := func(caller) campaign.Option { return campaign.WithRoster(roster) }
	next := 0
	use := func(p *params.Params) {
		onlyFloors(p)
		// Small pools, taken in turn, give each species its lairs.
		for i := range p.Floors {
			pool := make([]objects.MonsterID, min(1+len(species)/trialCount, limit.Pool))
			for j := range pool {
				pool[j] = species[next%len(species)].ID
				next++
			}
			p.Floors[i].Monsters = pool
		}
	}
	return suite{plug, use, noContext, settings}.run(ctx)
}

func checkRoster(species, again []objects.Species) error {
	var found faults
	if len(species) == 0 {
		found.addf("it has no species; start from those of objects.StockRoster")
	}
	if !reflect.DeepEqual(species, again) {
		found.addf("a second call of Species gives another list; keep no state between calls, and do not range over a map")
	}
	for _, s := range species {
		if !(s.Upgrade >= 0 && s.Upgrade <= 1) {
			found.addf("%s: Upgrade is %g; use a chance from 0 to 1", s.ID, s.Upgrade)
		}
		for i, tier := range s.Tiers {
			if err := checkTier(tier); err != nil {
				found.addf("%s#%d: %w", s.ID, i, err)
			}
		}
	}
	return found.err()
}

func checkTier(tier objects.Tier) error {
	actor := assets.Stock().Lookup(tier.Actor)
	if err := checkAsset(actor, tier.Actor, assets.Actor); err != nil {
		return err
	}
	switch {
	case actor.Role == assets.Boss:
		return fmt.Errorf("%s is a boss, whose death would end a floor's boss fight; leave it to package boss", tier.Actor)
	case len(actor.Wreck) > 0 && !tier.SolidWreck:
		return fmt.Errorf("%s leaves a wreck that can block the way; set Tier.SolidWreck", tier.Actor)
	}
	return nil
}

var kindNames = map[assets.Kind]string{assets.Doodad: "a doodad", assets.Actor: "an actor", assets.Tileset: "a tileset"}

// checkAsset checks that what was found at a path is safe to use as this kind of asset.
func checkAsset(found *assets.Asset, path xmlhw.Path, kind assets.Kind) error {
	switch {
	case found == nil || found.Unconfirmed:
		return fmt.Errorf("the game is not known to have %q; check the spelling against assets.Stock", path)
	case found.Kind != kind:
		return fmt.Errorf("%s is not %s; choose one that is", path, kindNames[kind])
	case found.Crashes:
		return fmt.Errorf("%s crashes the game; leave it out", path)
	}
	return nil
}
