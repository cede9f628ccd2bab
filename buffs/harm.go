package buffs

import (
	"slices"

	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// Harm returns what as do to a player while they are on: the buff that stuns
// them or "", and the health that they lose each second to those that can kill.
func (as Auras) Harm() (stun ID, loss float64) {
	if !slices.ContainsFunc(as, func(a Aura) bool { return a.Target&script.Players != 0 }) {
		return "", 0
	}
	for _, b := range stock {
		if !slices.ContainsFunc(as, func(a Aura) bool { return a.Buff == b.id && a.Target&script.Players != 0 }) {
			continue
		}
		if b.stuns {
			stun = b.id
		}
		if b.health.amount != 0 && !b.spares {
			loss -= float64(b.health.amount) * float64(xmlhw.Second) / float64(b.health.every)
		}
	}
	return stun, max(loss, 0)
}

// Stuns refuses auras that stay on and hold the players still. Its problems name no key.
func (as Auras) Stuns() (problems key.Problems) {
	if stun, _ := as.Harm(); stun != "" {
		problems.Errorf("", "aim it at monsters, or use a slow such as frost", "%s would hold the party stunned for ever", stun)
	}
	return problems
}

// Kills refuses auras that stay on and kill a player of this health within
// seconds, and warns of those that take longer. Its problems name no key.
func (as Auras) Kills(health int) (problems key.Problems) {
	_, loss := as.Harm()
	if loss == 0 {
		return nil
	}
	report, life := problems.Warnf, float64(health)/loss
	if life < limit.ShortestLife {
		report = problems.Errorf
	}
	report("", "aim them at monsters, or use a poison, which cannot kill",
		"these buffs take %g health a second, which kills the sturdiest class in %.0f seconds", loss, life)
	return problems
}
