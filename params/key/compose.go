package key

import (
	"fmt"
	"strings"

	"github.com/hwgen/hwgen/params/internal/kind"
)

// fewParts is as many items or fields as are joined without an allocation.
const fewParts = 16

// List is the codec of at most limit items with sep between them. Empty items
// are skipped, so a trailing separator is harmless, and no items is nil.
func List[T any](sep string, limit int, item Codec[T]) Codec[[]T] {
	tooLong := func() error { return Invalid(fmt.Sprintf("give at most %d", limit), "the list has too many entries") }
	return Codec[[]T]{
		Syntax: Syntax{Kind: kind.List, Separator: sep, Max: float64(limit), Item: &item.Syntax},
		Parse: func(text string, v *[]T, ids Catalogs) error {
			var items []T
			for part := range strings.SplitSeq(text, sep) {
				if part = strings.TrimSpace(part); part == "" {
					continue
				}
				if len(items) == limit {
					return tooLong()
				}
				var next T
				if item.Syntax.Blank != "" {
					// Fields that a row leaves out take the blank row's values.
					if err := item.Parse(item.Syntax.Blank, &next, ids); err != nil {
						return err
					}
				}
				if err := item.Parse(part, &next, ids); err != nil {
					return err
				}
				items = append(items, next)
			}
			*v = items
			return nil
		},
		Format: func(v []T) string {
			parts := make([]string, 0, fewParts)
			for i := range v {
				parts = append(parts, item.Format(v[i]))
			}
			return strings.Join(parts, sep)
		},
		Check: func(v *[]T, ids Catalogs) error {
			if len(*v) > limit {
				return tooLong()
			}
			for i := range *v {
				if err := item.Check(&(*v)[i], ids); err != nil {
					return err
				}
			}
			return nil
		},
	}
}

// Record is the codec of a struct written as its fields with sep between
// them. A field that is empty or left off the end keeps its earlier value,
// except that an empty list is empty. Errors name the field.
func Record[T any](sep string, fields ...Key[T]) Codec[T] {
	syntax := Syntax{Kind: kind.Record, Separator: sep, Fields: make([]Info, len(fields))}
	names := make([]string, len(fields))
	for i, f := range fields {
		syntax.Fields[i], names[i] = f.Info, f.Name
	}
	inField := func(name string, err error) error {
		p := Blame("", err)
		p.Message = name + ": " + p.Message
		return p
	}
	return Codec[T]{
		Syntax: syntax,
		Parse: func(text string, v *T, ids Catalogs) error {
			parts := strings.SplitN(strings.TrimSuffix(text, sep), sep, len(fields)+1)
			if len(parts) > len(fields) {
				return Invalid("write "+strings.Join(names, sep), "%.60q has too many fields", text)
			}
			if strings.HasSuffix(text, sep) && len(parts) < len(fields) {
				parts = append(parts, "")
			}
			parsed := *v
			for i, part := range parts {
				if strings.TrimSpace(part) == "" && fields[i].Syntax.Kind != kind.List {
					continue
				}
				if err := fields[i].Parse(part, &parsed, ids); err != nil {
					return inField(names[i], err)
				}
			}
			*v = parsed
			return nil
		},
		Format: func(v T) string {
			parts := make([]string, 0, fewParts)
			for i := range fields {
				parts = append(parts, fields[i].value.Format(&v))
			}
			return strings.Join(parts, sep)
		},
		Check: func(v *T, ids Catalogs) error {
			for i := range fields {
				if err := fields[i].value.Check(v, ids); err != nil {
					return inField(names[i], err)
				}
			}
			return nil
		},
	}
}

// Row is a [Record] for use in a [List]. Fields that the text leaves out take
// their values from blank, which must be valid.
func Row[T any](sep string, blank T, fields ...Key[T]) Codec[T] {
	codec := Record(sep, fields...)
	codec.Syntax.Blank = codec.Format(blank)
	return codec
}
