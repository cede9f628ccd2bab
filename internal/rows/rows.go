// Package rows has the codecs of settings that are small tables, such as
// "frost:players|bloodlust:monsters".
package rows

import (
	"strconv"
	"strings"

	"github.com/hwgen/hwgen/params/key"
)

// Limit is the most rows that a table may have.
const Limit = 64

// Table is the codec of rows joined by "|", each of fields joined by ":".
// A row must give its first field. Those it leaves out take blank's values.
func Table[S ~[]R, R any](blank R, fields ...key.Key[R]) key.Codec[S] {
	record := key.Row(":", blank, fields...)
	row := record
	// Only forms get the blank's text. The list must not parse it, as it may name an id that a plugin removes.
	row.Syntax.Blank = ""
	row.Parse = func(text string, r *R, ids key.Catalogs) error {
		if strings.HasPrefix(text, ":") {
			return key.Invalid("begin the row with it", "%.60q has no %s", text, fields[0].Name)
		}
		*r = blank
		return record.Parse(text, r, ids)
	}
	list := key.List("|", Limit, row)
	list.Syntax.Item = &record.Syntax
	return key.Codec[S]{
		Syntax: list.Syntax,
		Parse: func(text string, v *S, ids key.Catalogs) error {
			table := []R(*v)
			err := list.Parse(text, &table, ids)
			*v = table
			return err
		},
		Format: func(v S) string { return list.Format(v) },
		Check: func(v *S, ids key.Catalogs) error {
			if len(*v) == 0 {
				return nil
			}
			table := []R(*v)
			return list.Check(&table, ids)
		},
	}
}

// Enum is the codec of consecutive constants, from first on, by their names.
func Enum[T ~int](first T, names ...key.Choice) key.Codec[T] {
	byName := key.OneOf[string](names...)
	format := func(v T) string {
		if v < first || int(v-first) >= len(names) {
			return strconv.Itoa(int(v))
		}
		return names[v-first].ID
	}
	return key.Codec[T]{
		Syntax: byName.Syntax,
		Parse: func(text string, v *T, _ key.Catalogs) error {
			err := byName.Parse(text, &text, nil)
			for i, name := range names {
				if name.ID == text {
					*v = first + T(i)
				}
			}
			return err
		},
		Format: format,
		Check: func(v *T, _ key.Catalogs) error {
			name := format(*v)
			return byName.Check(&name, nil)
		},
	}
}

// Check returns what codec refuses in v, as a problem that names no key.
func Check[T any](codec key.Codec[T], v T) key.Problems {
	if err := codec.Check(&v, nil); err != nil {
		return key.Problems{key.Blame("", err)}
	}
	return nil
}
