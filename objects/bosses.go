package objects

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// Boss is a monster whose death wins a fight.
type Boss struct {
	// Actor is one of the game's, or a file in Files.
	Actor xmlhw.Path
	// Description is shown in lists of ids.
	Description string
	// Fixed is set if it never moves. It then fights in arenas alone, one to a fight.
	Fixed bool
	// Body is the space kept free for it. Nil means the actor's colliders.
	Body []assets.Shape
	// Files, if not nil, has the files that it needs and the game lacks.
	Files fs.FS

	staged bool
}

// Staged reports whether the game tells scripts when a boss of a [Bestiary]
// falls to 75%, 50% and 25% of its health. It does if the actor's file sets
// boss-hp. A fight with any other has only its first and last tiers.
func (b Boss) Staged() bool { return b.staged }

// Help returns b.Description.
func (b Boss) Help() string { return b.Description }

// Assets returns b.Files.
func (b Boss) Assets() fs.FS { return b.Files }

var stockBosses = []struct {
	id     MonsterID
	fixed  bool
	health int
	help   string
}{
	{"boss_anubis", false, 10000, "speed 0.6"},
	{"boss_knight", false, 2500, "speed 0.55"},
	{"boss_krilith", false, 850, "speed 0.6"},
	{"boss_lich", false, 3500, "speed 0.55"},
	{"boss_worm", false, 500, "speed 0.3, burrows"},
	{"boss_dragon", true, 15000, "stays at the north wall, one to a fight"},
	{"boss_queen", true, 2500, "stays in the centre, one to a fight"},
}

func (b *Bestiary) addStockBosses() {
	for _, s := range stockBosses {
		actor := assets.Stock().Lookup(xmlhw.Path("actors/" + s.id + "/" + s.id + ".xml"))
		b.addBoss(s.id, Boss{Actor: actor.Path, Description: fmt.Sprint(s.health, " health, ", s.help), Fixed: s.fixed, Body: actor.Shapes, staged: true})
		b.rated[actor.Path] = rated(Tier{Actor: actor.Path, Health: s.health}, nil)
	}
}

func (b *Bestiary) addBoss(id MonsterID, boss Boss) {
	b.bosses[id], b.bodies[boss.Actor] = boss, bodyOf(&Tier{Actor: boss.Actor, Radius: radiusOf(boss.Body)})
	choice := key.Choice{ID: string(id), Group: "Arenas only", Help: boss.Description}
	if !boss.Fixed {
		choice.Group = "Chasing"
		b.floorBosses = b.floorBosses.With(choice)
	}
	b.allBosses = b.allBosses.With(choice)
}

// WithBoss returns a bestiary that has one more boss, under a new id.
func (b *Bestiary) WithBoss(id MonsterID, boss Boss) (*Bestiary, error) {
	if _, taken := b.bosses[id]; taken {
		return nil, errors.New("the id is taken; give it another")
	}
	actor, err := findAsset(boss.Files, boss.Actor)
	if err != nil {
		return nil, err
	}
	if boss.staged = actor.Role == assets.Boss; boss.Body == nil {
		boss.Body = actor.Shapes
	}
	switch {
	case actor.Kind != assets.Actor || actor.Crashes:
		return nil, fmt.Errorf("%s is not an actor that a level can hold", boss.Actor)
	case len(actor.Wreck) > 0 && !boss.Fixed:
		return nil, fmt.Errorf("%s leaves a wreck that could block a floor's way; set Boss.Fixed", boss.Actor)
	case len(boss.Body) == 0 || slices.ContainsFunc(boss.Body, func(s assets.Shape) bool { return !s.Valid() }):
		return nil, fmt.Errorf("%s has no known size of at most %d pixels; set Boss.Body", boss.Actor, limit.ColliderReach)
	}
	more := *b
	more.bosses, more.bodies = maps.Clone(b.bosses), maps.Clone(b.bodies)
	more.addBoss(id, boss)
	return &more, nil
}

// Boss returns the boss with an id of the catalog "bosses", with its Body filled in.
func (b *Bestiary) Boss(id MonsterID) (Boss, bool) {
	boss, ok := b.bosses[id]
	return boss, ok
}

// BossOf returns the id of the boss that an actor is, if it is one.
func (b *Bestiary) BossOf(actor xmlhw.Path) (first MonsterID, found bool) {
	for id, boss := range cmp.Or(b, StockBestiary()).bosses {
		if boss.Actor == actor && (!found || id < first) {
			first, found = id, true
		}
	}
	return first, found
}

// findAsset returns the asset at a path among files, which may be nil, or else
// among the game's.
func findAsset(files fs.FS, path xmlhw.Path) (*assets.Asset, error) {
	if files != nil && fs.ValidPath(string(path)) {
		switch data, err := xmlhw.ReadFile(files, string(path)); {
		case err == nil:
			asset, err := assets.Parse(path, data)
			return &asset, err
		case !errors.Is(err, fs.ErrNotExist):
			return nil, err
		}
	}
	if asset := assets.Stock().Lookup(path); asset != nil && !asset.Unconfirmed {
		return asset, nil
	}
	return nil, fmt.Errorf("the game is not known to have %q; check the spelling against assets.Stock, or bring it in Files", path)
}
