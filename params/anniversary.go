package params

import (
	"slices"
	"strings"

	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/params/key"
)

// Hammerwatch Anniversary Edition is another game. Its generator's files look
// like ours, but name other themes and monsters.

// anniversaryThemes are how the ids of its themes begin.
var anniversaryThemes = []string{"prison", "armory", "archives", "chambers", "crypt", "mine_", "pyramid_"}

// refuseAnniversary reports a file of that generator, and whether it is one.
// That takes two signs, so that one slip in a file of ours is not mistaken for it.
func (d *draft) refuseAnniversary(src *source, statements []*statement) bool {
	signs := map[string]bool{}
	for _, s := range statements {
		switch {
		case d.anniversaryTheme(s) != "":
			signs["theme"] = true
		case strings.HasPrefix(s.id, "max_"):
			signs["cap"] = true
		case s.id == "torches" || s.id == "brightness":
			signs[s.id] = true
		}
	}
	if len(signs) < 2 {
		return false
	}
	d.report(&statement{source: src}, key.Invalid("start from a preset, or from a file of the original game's tools",
		"this is a file of the Anniversary Edition's generator, and hwgen makes campaigns for the original Hammerwatch"))
	return true
}

// anniversaryTheme returns the first theme of that game that a line names, or "".
func (d *draft) anniversaryTheme(s *statement) string {
	if ofFight := strings.HasPrefix(s.id, "boss") && strings.HasSuffix(s.id, "theme"); !ofFight && s.id != themesKey.Name {
		return ""
	}
	for id := range strings.SplitSeq(strings.ToLower(s.value()), ",") {
		id = strings.TrimSpace(id)
		_, ours := d.ids[catalog.Themes].Find(id)
		if !ours && slices.ContainsFunc(anniversaryThemes, func(start string) bool { return strings.HasPrefix(id, start) }) {
			return id
		}
	}
	return ""
}
