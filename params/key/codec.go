package key

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hwgen/hwgen/params/internal/kind"
)

// Codec reads, writes and checks values of type T.
type Codec[T any] struct {
	Syntax Syntax
	// Parse stores the value that trimmed text spells in v, which holds the
	// earlier value. It must not write to memory that the earlier value shares.
	Parse func(text string, v *T, ids Catalogs) error
	// Format is the inverse of Parse.
	Format func(v T) string
	// Check refuses a value that is out of range, however it was made.
	Check func(v *T, ids Catalogs) error
}

// Kind is the shape of a value, which decides the control that edits it:
// "int", "float", "flag", "text", "choice", "list" or "record".
type Kind string

// Syntax describes a value's text as data, for forms and reference pages.
type Syntax struct {
	Kind Kind `json:"kind"`
	// Min and Max bound a number. Max also bounds a text's or a list's length.
	Min float64 `json:"min"`
	Max float64 `json:"max"`
	// Catalog names the ids that a choice may take, if plugins can add to them.
	Catalog CatalogName `json:"catalog,omitempty"`
	// Choices lists the ids of any other choice.
	Choices []Choice `json:"choices,omitempty"`
	// Separator stands between a list's items or a record's fields.
	Separator string `json:"separator,omitempty"`
	// Item describes a list's items.
	Item *Syntax `json:"item,omitempty"`
	// Fields describes a record's fields.
	Fields []Info `json:"fields,omitempty"`
	// Blank is the text of a record that has just been added to a list.
	Blank string `json:"blank,omitempty"`
	// Ext is set if a text is the path of a file with this ending, or with
	// Folder that of a folder of such files.
	Ext    string `json:"ext,omitempty"`
	Folder bool   `json:"folder,omitempty"`
}

// Int is the codec of whole numbers from lo through hi.
func Int[T ~int](lo, hi T) Codec[T] {
	remedy := func() string { return fmt.Sprintf("use a whole number from %d to %d", lo, hi) }
	return Codec[T]{
		Syntax: Syntax{Kind: kind.Int, Min: float64(lo), Max: float64(hi)},
		Parse: func(text string, v *T, _ Catalogs) error {
			n, err := strconv.ParseInt(text, 10, 32)
			if errors.Is(err, strconv.ErrRange) {
				return Invalid(remedy(), "%.40s is out of range", text)
			} else if err != nil {
				return Invalid(remedy(), "%.40q is not a whole number", text)
			}
			*v = T(n)
			return nil
		},
		Format: func(v T) string { return strconv.Itoa(int(v)) },
		Check: func(v *T, _ Catalogs) error {
			if *v < lo || *v > hi {
				return Invalid(remedy(), "%d is out of range", *v)
			}
			return nil
		},
	}
}

// Float is the codec of numbers from lo through hi. It reads a decimal comma
// as a point.
func Float(lo, hi float32) Codec[float32] {
	format := func(v float32) string { return strconv.FormatFloat(float64(v), 'f', -1, 32) }
	remedy := func() string { return fmt.Sprintf("use a number from %s to %s", format(lo), format(hi)) }
	// Forms should show a bound of 0.1 as that, not as its float32 expansion.
	shown := func(v float32) float64 { return math.Round(float64(v)*1e6) / 1e6 }
	return Codec[float32]{
		Syntax: Syntax{Kind: kind.Float, Min: shown(lo), Max: shown(hi)},
		Parse: func(text string, v *float32, _ Catalogs) error {
			f, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 32)
			// ParseFloat also takes Infinity, NaN, hexadecimal and underscores.
			if err != nil || strings.Trim(text, "0123456789+-.,eE") != "" {
				return Invalid(remedy(), "%.40q is not a number", text)
			}
			*v = float32(f)
			return nil
		},
		Format: format,
		Check: func(v *float32, _ Catalogs) error {
			if *v >= lo && *v <= hi { // false for NaN too
				return nil
			}
			return Invalid(remedy(), "%s is out of range", format(*v))
		},
	}
}

// Flag is the codec of a switch. It writes 1 or 0, and also reads true, yes
// and on, and their opposites.
func Flag() Codec[bool] {
	return Codec[bool]{
		Syntax: Syntax{Kind: kind.Flag},
		Parse: func(text string, v *bool, _ Catalogs) error {
			switch strings.ToLower(text) {
			case "1", "true", "yes", "on":
				*v = true
			case "0", "false", "no", "off":
				*v = false
			default:
				return Invalid("use 1 or 0", "%.40q is neither on nor off", text)
			}
			return nil
		},
		Format: func(v bool) string {
			if v {
				return "1"
			}
			return "0"
		},
		Check: func(*bool, Catalogs) error { return nil },
	}
}

// Text is the codec of one line of at most limit characters, taken as typed.
func Text(limit int) Codec[string] {
	unwritable := func(r rune) bool { return unicode.IsControl(r) && r != '\t' || r == 0xFFFE || r == 0xFFFF }
	return Codec[string]{
		Syntax: Syntax{Kind: kind.Text, Max: float64(limit)},
		Parse: func(text string, v *string, _ Catalogs) error {
			*v = text
			return nil
		},
		Format: func(v string) string { return v },
		Check: func(v *string, _ Catalogs) error {
			switch n := utf8.RuneCountInString(*v); {
			case n > limit:
				return Invalid(fmt.Sprintf("shorten it to %d", limit), "the text has %d characters", n)
			case strings.ContainsRune(*v, utf8.RuneError):
				return Invalid("save the file as UTF-8", "the text has a character in an unknown encoding")
			case strings.ContainsFunc(*v, unwritable):
				return Invalid("keep it on one line", "the text has a line break or control character")
			case strings.TrimSpace(*v) != *v:
				return Invalid("remove it", "the text begins or ends with white space")
			}
			return nil
		},
	}
}
