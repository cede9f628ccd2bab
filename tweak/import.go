package tweak

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/hwgen/hwgen/internal/lazyregexp"
	"github.com/hwgen/hwgen/params/key"
)

// Import is [Config.Set] for a line of a playersettings.txt, which other tools
// read loosely. It applies what they would, with a warning: "9 tiles" is 9,
// 55.9 is 55 for a whole number, and a line with no number or an unknown key
// is skipped. A value out of range and a malformed knob are still errors.
func (c *Config) Import(name, text string) key.Problems {
	err := c.Set(name, text)
	if err == nil {
		return nil
	}
	name, text = strings.ToLower(name), strings.TrimSpace(text)
	problem := key.Blame(name, err)
	if _, unknown := errors.AsType[unknownKeyError](err); unknown {
		problem.Severity = key.Warning
	} else if unit, index, plain := findField(name); plain {
		if loose, ok := tables[unit]().fields[index].loosely(text); !ok {
			problem.Severity, problem.Message = key.Warning, problem.Message+", so the line is skipped"
		} else if c.Set(name, loose) == nil {
			problem.Severity, problem.Message = key.Warning, problem.Message+", so it is read as "+loose
		}
	}
	return key.Problems{problem}
}

// leadingNumber matches a number with anything but a second "=" after it.
var leadingNumber = lazyregexp.New(`^([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)[^=]*$`)

// loosely returns the number that text begins with.
func (f *field) loosely(text string) (loose string, ok bool) {
	match := leadingNumber().FindStringSubmatch(text)
	if match == nil {
		return "", false
	}
	v, _ := strconv.ParseFloat(match[1], 64) // an overflow gives infinity, which Set refuses
	if f.kind == intKind {
		v = math.Trunc(v)
	}
	return strconv.FormatFloat(v, 'f', -1, 64), true
}
