package key

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/hwgen/hwgen/params/internal/kind"
)

// Choice is one id that a setting may name.
type Choice struct {
	ID string `json:"id"`
	// Group is a heading for pickers.
	Group string `json:"group,omitempty"`
	// Help explains the choice in a line.
	Help string `json:"help,omitempty"`
}

// Catalog is an immutable list of ids. A nil Catalog is empty.
type Catalog struct {
	choices []Choice
	index   map[string]int // by lower-case id
}

// NewCatalog returns the catalog of these choices. A later choice replaces an
// earlier one with the same id.
func NewCatalog(choices ...Choice) *Catalog {
	c := &Catalog{choices: make([]Choice, 0, len(choices)), index: make(map[string]int, len(choices))}
	for _, choice := range choices {
		id := strings.ToLower(choice.ID)
		if i, ok := c.index[id]; ok {
			c.choices[i] = choice
			continue
		}
		c.index[id] = len(c.choices)
		c.choices = append(c.choices, choice)
	}
	return c
}

// Choices returns a copy of the choices in order.
func (c *Catalog) Choices() []Choice {
	if c == nil {
		return nil
	}
	return slices.Clone(c.choices)
}

// With returns a catalog that also has these choices.
func (c *Catalog) With(more ...Choice) *Catalog { return NewCatalog(append(c.Choices(), more...)...) }

// Find returns the choice with this id, ignoring case.
func (c *Catalog) Find(id string) (Choice, bool) {
	if c == nil {
		return Choice{}, false
	}
	// Most ids are in lower case already, and every build checks hundreds.
	i, ok := c.index[id]
	if !ok {
		if i, ok = c.index[strings.ToLower(id)]; !ok {
			return Choice{}, false
		}
	}
	return c.choices[i], true
}

// unknown returns the error for an id that c lacks.
func (c *Catalog) unknown(id string) error {
	const fewEnoughToList = 9
	var ids []string
	for _, choice := range c.Choices() {
		ids = append(ids, choice.ID)
	}
	remedy := "use one of " + strings.Join(ids, ", ")
	if len(ids) > fewEnoughToList {
		remedy = fmt.Sprintf("did you mean %s?", Nearest(id, ids))
	}
	return Invalid(remedy, "%.40q is unknown", id)
}

// CatalogName names a kind of id that plugins can add to, such as "themes".
// The function Catalogs of package params lists them.
type CatalogName string

// Catalogs holds the ids that are valid with some set of plugins.
type Catalogs map[CatalogName]*Catalog

// From is the codec of an id in the named catalog.
func From[T ~string](name CatalogName) Codec[T] {
	return choiceCodec[T](Syntax{Kind: kind.Choice, Catalog: name}, func(ids Catalogs) *Catalog { return ids[name] })
}

// OneOf is the codec of an id among fixed choices.
func OneOf[T ~string](choices ...Choice) Codec[T] {
	catalog := sync.OnceValue(func() *Catalog { return NewCatalog(choices...) })
	return choiceCodec[T](Syntax{Kind: kind.Choice, Choices: choices}, func(Catalogs) *Catalog { return catalog() })
}

func choiceCodec[T ~string](syntax Syntax, catalog func(Catalogs) *Catalog) Codec[T] {
	return Codec[T]{
		Syntax: syntax,
		Parse: func(text string, v *T, ids Catalogs) error {
			choice, ok := catalog(ids).Find(text)
			if !ok {
				return catalog(ids).unknown(text)
			}
			*v = T(choice.ID)
			return nil
		},
		Format: func(v T) string { return string(v) },
		Check: func(v *T, ids Catalogs) error {
			if choice, ok := catalog(ids).Find(string(*v)); !ok || choice.ID != string(*v) {
				return catalog(ids).unknown(string(*v))
			}
			return nil
		},
	}
}
