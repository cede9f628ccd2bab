package playtest

import (
	"context"
	"io/fs"
	"maps"
	"path"
	"strconv"
	"strings"

	"github.com/beevik/etree"

	"github.com/hwgen/hwgen/internal/xmldoc"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
)

// checkBalance checks the files that replace the game's balance.
func (l *linker) checkBalance(ctx context.Context, files fs.FS) {
	names, _ := fs.Glob(files, "tweak/*.xml") // The pattern is sound.
	for _, name := range names {
		if problem := balanceProblem(ctx, files, name); problem != "" {
			l.Winnable = false
			l.Findings = append(l.Findings, Finding{
				Severity: key.Error, Code: badBalance, Asset: xmlhw.Path(name),
				Message: "the balance file " + problem, Remedy: "mend it, or remove it to keep the game's own",
			})
		}
	}
}

func balanceProblem(ctx context.Context, files fs.FS, name string) string {
	data, err := xmlhw.ReadFile(files, name)
	if err != nil {
		return "cannot be read: " + err.Error()
	}
	if strings.TrimSpace(string(data)) == "" {
		return "is empty"
	}
	root, err := xmldoc.Parse(ctx, data)
	if err != nil {
		return "is not XML: " + err.Error()
	}
	values := "params/dictionary/*"
	if path.Base(name) == "general.xml" {
		values = "dictionary/*"
	}
	start := stats{}.with(root.FindElements(values))
	if len(start) == 0 {
		return "has no values, and it replaces the game's file whole"
	}
	if _, ok := start["move-speed"]; !ok && path.Base(name) == "shared.xml" {
		return "has no move-speed, and it replaces the game's file whole"
	}
	if problem := start.problem(); problem != "" {
		return problem
	}
	// An upgrade is bought after the one that it requires, which the file lists first.
	bought := map[string]stats{}
	for _, upgrade := range root.FindElements("upgrades/dictionary") {
		before, ok := bought[upgrade.SelectAttrValue("req", "")]
		if !ok {
			before = start
		}
		id, after := upgrade.SelectAttrValue("id", ""), before.with(upgrade.ChildElements())
		if bought[id] = after; after.problem() != "" && (ok || upgrade.SelectAttr("req") == nil) {
			return after.problem() + ", once " + strconv.Quote(id) + " is bought"
		}
	}
	return ""
}

// stats holds a hero's values by name, as text.
type stats map[string]string

// with returns the stats with some values set.
func (s stats) with(values []*etree.Element) stats {
	next := make(stats, len(s))
	maps.Copy(next, s)
	for _, v := range values {
		next[v.SelectAttrValue("name", "")] = strings.TrimSpace(v.Text())
	}
	return next
}

func (s stats) positive(name string) bool {
	v, err := strconv.ParseFloat(s[name], 64)
	return err == nil && v > 0
}

func (s stats) lacks(name string) bool {
	_, set := s[name]
	return set && !s.positive(name)
}

func (s stats) problem() string {
	switch on := func(name string) bool { return strings.EqualFold(s[name], "true") }; {
	case s.lacks("move-speed"):
		return "stops the party moving"
	case s.lacks("dmg-mul"):
		return "stops the party dealing damage"
	case s.lacks("max-health"):
		return "gives a class no health"
	case (s.positive("combo-nova-dmg") || s.positive("combo-nova-parts")) && s["combo-nova-projectile"] == "":
		return "arms the combo nova with no projectile, which crashes the game"
	case on("aura") && s["aura-buff"] == "":
		return "arms the aura with no buff, which crashes the game"
	}
	return ""
}
