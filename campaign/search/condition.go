package search

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/lazyregexp"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
)

// maxCondition is the length in bytes of the longest condition.
const maxCondition = 4096

const bossName = "boss"

// Condition is a test of a campaign. The zero Condition accepts every one.
type Condition struct {
	// One of the alternatives must hold, with all its clauses.
	alternatives [][]clause
}

// clause is one comparison.
type clause struct {
	scope scope
	// measure is nil in a clause about the boss.
	measure *Measure
	holds   func(*campaign.Campaign) bool
}

var (
	or         = lazyregexp.New(`\bor\b|\|\|`)
	and        = lazyregexp.New(`\band\b|&&|,`)
	comparison = lazyregexp.New(`^\s*([\w.]+)\s*(<=|>=|==|!=|<|>|=)\s*(\S+)\s*$`)
)

// ParseCondition reads comparisons joined by "and" (or a comma) and "or",
// where "and" binds tighter:
//
//	vaults >= 4 and min.route > 100 or boss = dragon
//
// A comparison is a [Measure], one of < <= = != >= >, and a whole number. The
// name boss, which may have a level's scope, is compared with a boss's id.
// Blank text gives the zero Condition, and over 4,096 bytes are refused.
func ParseCondition(text string) (Condition, error) {
	var c Condition
	if len(text) > maxCondition {
		return c, fmt.Errorf("the condition is longer than %d bytes", maxCondition)
	}
	if strings.TrimSpace(text) == "" {
		return c, nil
	}
	for _, alternative := range or().Split(strings.ToLower(text), -1) {
		var clauses []clause
		for _, part := range and().Split(alternative, -1) {
			parsed, err := parseClause(part)
			if err != nil {
				return Condition{}, fmt.Errorf("in %.60q: %w", strings.TrimSpace(part), err)
			}
			clauses = append(clauses, parsed)
		}
		c.alternatives = append(c.alternatives, clauses)
	}
	return c, nil
}

func parseClause(text string) (clause, error) {
	m := comparison().FindStringSubmatch(text)
	if m == nil {
		return clause{}, fmt.Errorf("expected a comparison such as %q", "gold >= 5000")
	}
	name, operator, operand := m[1], m[2], m[3]
	if s, rest, err := splitScope(name); err == nil && rest == bossName {
		return bossClause(s, operator, operand)
	}
	measure, err := ParseMeasure(name)
	if err != nil {
		return clause{}, err
	}
	bound, err := strconv.Atoi(operand)
	if err != nil {
		return clause{}, fmt.Errorf("%.40q is not a whole number", operand)
	}
	below := strings.ContainsAny(operator, "<!")
	above := strings.ContainsAny(operator, ">!")
	equal := strings.Contains(operator, "=") && operator != "!="
	return clause{measure.scope, &measure, func(c *campaign.Campaign) bool {
		n := measure.Of(c)
		return below && n < bound || equal && n == bound || above && n > bound
	}}, nil
}

func bossClause(s scope, operator, name string) (clause, error) {
	if strings.ContainsAny(operator, "<>") || s.name == least || s.name == greatest {
		return clause{}, fmt.Errorf("write it as %q or %q", "boss = dragon", "arena1.boss != queen")
	}
	var id string
	if err := key.From[string](catalog.Bosses).Parse("boss_"+strings.TrimPrefix(name, "boss_"), &id, objects.StockBestiary().Catalogs()); err != nil {
		return clause{}, err
	}
	actor := xmlhw.Path("actors/" + id + "/" + id + ".xml")
	hosts := func(slot *campaign.Slot) bool {
		return s.holds(slot) && slices.ContainsFunc(slot.Level.Actors, func(a xmlhw.Object) bool { return a.Type == actor })
	}
	return clause{scope: s, holds: func(c *campaign.Campaign) bool {
		return slices.ContainsFunc(c.Slots, hosts) == (operator != "!=")
	}}, nil
}

// Holds reports whether a campaign, built with its playtest, meets the condition.
func (c Condition) Holds(built *campaign.Campaign) bool {
	return len(c.alternatives) == 0 || slices.ContainsFunc(c.alternatives, func(clauses []clause) bool {
		return !slices.ContainsFunc(clauses, func(cl clause) bool { return !cl.holds(built) })
	})
}
