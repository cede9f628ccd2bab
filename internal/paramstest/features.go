package paramstest

import (
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/buffs"
	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/lobby"
	"github.com/hwgen/hwgen/mystery"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/timer"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// The longer catalogs, copied once.
var (
	themes       = walls.Catalog().Choices()
	poolMonsters = objects.StockBestiary().Catalogs()[catalog.Monsters].Choices()
	waveMonsters = objects.StockBestiary().Catalogs()[catalog.WaveMonsters].Choices()
	auras        = buffs.Choices()
	projectiles  = catalog.Projectiles()
)

// Lobby returns a generator of valid lobbies.
func Lobby() *rapid.Generator[lobby.Config] {
	return rapid.Custom(func(t *rapid.T) lobby.Config {
		c := lobby.Config{
			Preset: pick[lobby.PresetID](t, "preset", lobby.Catalog().Choices()),
			Gold:   limit.DiamondValue * between(t, "diamonds", 0, 100),
			Music:  track(t),
			Signs:  signs(t),
		}
		if c.Shops = lobby.DefaultConfig().Shops; flag(t, "fewColumns") {
			c.Shops = some(t, "columns", 6, rapid.SampledFrom(c.Shops).Draw)
		}
		if flag(t, "upgrades") {
			for i := range c.Upgrades {
				c.Upgrades[i] = between(t, "upgrade", 0, 3)
			}
		}
		return c
	})
}

func signs(t *rapid.T) objects.Signs {
	return some(t, "signs", 2, rapid.SampledFrom([]string{"Turn back", `<b> & "c"`, "Château 100%"}).Draw)
}

func track(t *rapid.T) objects.Track {
	if track := pick[objects.Track](t, "music", catalog.Tracks()); track != "default" {
		return track
	}
	return ""
}

func aura(t *rapid.T, label string) buffs.Aura {
	targets := []script.Who{script.Players, script.Enemies, script.Players | script.Enemies}
	a := buffs.Aura{Buff: pick[buffs.ID](t, label, auras), Target: rapid.SampledFrom(targets).Draw(t, "target")}
	if stun, loss := (buffs.Auras{a}).Harm(); stun != "" || loss > 0 {
		a.Target = script.Enemies
	}
	return a
}

func trap(t *rapid.T, label string) objects.Trap {
	return objects.Trap{
		Projectile: pick[objects.ProjectileID](t, label, projectiles),
		Aim:        rapid.SampledFrom([]script.Aim{script.Up, script.Down, script.Left, script.Right}).Draw(t, "aim"),
		Spread:     fraction(t, "spread", 0, 2),
		Every:      interval(t, "rate"),
		Count:      between(t, "spewers", 1, 6),
	}
}

func pickup(t *rapid.T, label string) objects.Drop {
	return objects.Drop{Item: pick[objects.ItemID](t, label, catalog.Pickups()), Count: between(t, "copies", 1, 5)}
}

func clock(t *rapid.T) timer.Config {
	// A timer that is shorter than its floor's walk is a finding, and a scatter floor's can pass 4 minutes.
	return timer.Config{
		Enabled: true, Seconds: between(t, "seconds", 540, 600), Damage: between(t, "damage", -5, 20),
		Every: interval(t, "every"), Countdown: flag(t, "countdown"),
	}
}

func waveMonster(t *rapid.T) objects.MonsterID {
	return pick[objects.MonsterID](t, "monster", waveMonsters)
}

func button(t *rapid.T, _ string) mystery.Button {
	return mystery.Button{
		Name: text(t, "name"),
		Text: text(t, "text"),
		Loot: some(t, "loot", 2, func(t *rapid.T, label string) objects.Drop {
			return objects.Drop{Item: pick[objects.ItemID](t, label, catalog.Loot()), Count: between(t, "copies", 1, 8)}
		}),
		Monsters: some(t, "monsters", 2, func(t *rapid.T, label string) mystery.Squad {
			return mystery.Squad{Monster: waveMonster(t), Count: between(t, label, 1, 12)}
		}),
		Traps:       some(t, "traps", 2, trap),
		TrapSeconds: between(t, "trapSeconds", 0, 30),
	}
}

func picks(t *rapid.T, most, poolSize int) (p mystery.Picks) {
	if p.Count = between(t, "picks", 0, most); p.Count > 0 {
		p.Buttons = rapid.SliceOfN(rapid.IntRange(0, poolSize-1), 1, 4).Draw(t, "buttons")
	}
	return p
}
