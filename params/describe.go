package params

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/hwgen/hwgen/params/internal/kind"
	"github.com/hwgen/hwgen/params/key"
)

// Describe says in words what values the key takes, such as "a whole number
// from 0 to 20".
func (k Key) Describe() string { return describe(k.Syntax) }

func describe(s key.Syntax) string {
	switch s.Kind {
	case kind.Int:
		return "a whole number from " + span(s, " to ")
	case kind.Float:
		return "a number from " + span(s, " to ")
	case kind.Flag:
		return "1 or 0"
	case kind.Text:
		if s.Folder {
			return "the path of a folder of " + s.Ext + " files"
		} else if s.Ext != "" {
			return "the path of a file"
		}
		return fmt.Sprintf("up to %v characters of text", s.Max)
	case kind.Choice:
		return "one of " + options(s)
	case kind.List:
		return describeList(s)
	}
	return describeRecord(s)
}

func span(s key.Syntax, between string) string {
	return strconv.FormatFloat(s.Min, 'f', -1, 64) + between + strconv.FormatFloat(s.Max, 'f', -1, 64)
}

// options spells out a few choices, and names the catalog of many.
func options(s key.Syntax) string {
	const few = 9
	if s.Catalog != "" {
		return "the " + string(s.Catalog)
	}
	if len(s.Choices) > few {
		for _, c := range fixedCatalogs() {
			if len(c.Choices) == len(s.Choices) && c.Choices[0] == s.Choices[0] {
				return "the " + string(c.Name)
			}
		}
	}
	ids := make([]string, len(s.Choices))
	for i, c := range s.Choices {
		ids[i] = c.ID
	}
	return strings.Join(ids, ", ")
}

func describeList(s key.Syntax) string {
	joined := " joined by " + map[string]string{",": "commas", " ": "spaces", "|": "|"}[s.Separator]
	switch s.Item.Kind {
	case kind.Choice:
		return "any of " + options(*s.Item) + "," + joined
	case kind.Record:
		return "rows" + joined + ", each " + describeRecord(*s.Item)
	case kind.Int:
		return "numbers" + joined
	}
	return "entries" + joined
}

func describeRecord(s key.Syntax) string {
	var names, details []string
	for i, f := range s.Fields {
		names = append(names, f.Name)
		detail := describeField(f.Syntax)
		// Neighbours that take the same values share their description.
		if i > 0 && detail == describeField(s.Fields[i-1].Syntax) {
			last := &details[len(details)-1]
			*last = strings.TrimSuffix(*last, ": "+detail) + ", " + f.Name + ": " + detail
		} else {
			details = append(details, f.Name+": "+detail)
		}
	}
	return strings.Join(names, s.Separator) + " (" + strings.Join(details, "; ") + ")"
}

func describeField(s key.Syntax) string {
	if s.Kind == kind.Int || s.Kind == kind.Float {
		return span(s, " to ")
	}
	return describe(s)
}
