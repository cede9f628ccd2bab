package xmlhw

import (
	"encoding/binary"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

var le = binary.LittleEndian

// triples holds each number's three ASCII digits, the first in the lowest byte.
var triples = func() (table [1000]uint32) {
	for n := range uint32(len(table)) {
		table[n] = n/100 | n/10%10<<8 | n%10<<16 | 0x303030
	}
	return table
}()

// numerals holds each number's digits and a space, and the length of both.
var numerals = func() (table [1000]struct{ text, size uint32 }) {
	for n, digits := range triples {
		size := uint32(4)
		for ; size > 2 && byte(digits) == '0'; size-- {
			digits >>= 8
		}
		table[n].text, table[n].size = digits|' '<<(8*(size-1)), size
	}
	return table
}()

// appendSmall appends a number below 1000.
func appendSmall(b []byte, n uint32) []byte {
	return le.AppendUint32(b, numerals[n].text)[:len(b)+int(numerals[n].size)-1]
}

func appendInt(b []byte, n int32) []byte {
	switch u := uint32(n); {
	case u < 1000:
		return appendSmall(b, u)
	case u < 1e6:
		text := triples[u%1000]
		return append(appendSmall(b, u/1000), byte(text), byte(text>>8), byte(text>>16))
	}
	return strconv.AppendInt(b, int64(n), 10)
}

// appendFixed appends f as the verb %.6f does.
func appendFixed(b []byte, f float32) []byte {
	if whole := uint32(int32(f)); whole-1 < 999 && float32(whole) == f {
		return append(appendSmall(b, whole), ".000000"...)
	}
	size := math.Abs(float64(f))
	if !(size < 4000) {
		return strconv.AppendFloat(b, float64(f), 'f', 6, 32)
	}
	if math.Signbit(float64(f)) {
		b = append(b, '-')
	}
	// A float64 holds this product exactly, so it is rounded only once, as strconv does.
	millionths := uint32(math.RoundToEven(size * 1e6))
	whole, part := millionths/1e6, millionths%1e6
	b = le.AppendUint64(appendInt(b, int32(whole)), '.'|uint64(triples[part/1000])<<8|uint64(triples[part%1000])<<32)
	return b[:len(b)-1]
}

// sixDecimals returns what the text of [appendFixed] parses to.
func sixDecimals(f float32) float64 { return math.RoundToEven(float64(f)*1e6) / 1e6 }

func appendBool(b []byte, v bool) []byte {
	if v {
		return append(b, "True"...)
	}
	return append(b, "False"...)
}

// appendChannel takes eight tiles at a time, as most lie in runs of clear or opaque ones.
func appendChannel(b []byte, c *Channel) []byte {
	const blank, opaque = "0 0 0 0 0 0 0 0 ", "255 255 255 255 255 255 255 255 "
	// Any eight tiles fit this room, with the four bytes that a store may overrun.
	type room = [len(opaque) + 4]byte
	end := len(b)
	b = slices.Grow(b, 4*len(c)+4)
	b = b[:cap(b)]
	for i := 0; i < len(c); i += 8 {
		switch eight, text := le.Uint64(c[i:]), (*room)(b[end:]); eight {
		case 0:
			end += copy(text[:], blank)
		case math.MaxUint64:
			end += copy(text[:], opaque)
		default:
			at := uint32(0)
			for _, n := range c[i : i+8] {
				le.PutUint32(text[at%32:], numerals[n].text)
				at += numerals[n].size
			}
			end += int(at)
		}
	}
	return b[:end-1]
}

// escapes holds what stands for the characters that text and attributes
// cannot hold as they are.
var escapes = [256]string{
	'&': "&amp;", '<': "&lt;", '>': "&gt;", '"': "&quot;", '\t': "&#9;", '\n': "&#10;", '\r': "&#13;",
}

// appendEscaped appends text that is [legal].
func appendEscaped(b []byte, s string) []byte {
	if isPlain(s) {
		return append(b, s...)
	}
	for _, c := range []byte(s) {
		if escapes[c] != "" {
			b = append(b, escapes[c]...)
		} else {
			b = append(b, c)
		}
	}
	return b
}

// special marks the bytes that are not printable ASCII or that need escaping.
var special = func() (table [256]uint8) {
	for c := range table {
		if c < ' ' || c >= utf8.RuneSelf || escapes[c] != "" {
			table[c] = 1
		}
	}
	return table
}()

// isPlain reports whether s has no special byte.
func isPlain(s string) bool {
	var found uint8
	for i := range len(s) {
		found |= special[s[i]]
	}
	return found == 0
}

// legal replaces what XML 1.0 cannot hold, even escaped, with U+FFFD.
func legal(s string) string {
	if isPlain(s) {
		return s
	}
	return strings.Map(func(r rune) rune {
		if r < ' ' && escapes[r] == "" || r == 0xfffe || r == 0xffff {
			return utf8.RuneError
		}
		return r
	}, s)
}

// whiteSpace is what XML counts as such.
const whiteSpace = " \t\r\n"

// content returns an element's text as the game's packer sees it, which
// drops text that is white space alone.
func content(s string) string {
	if s != "" && s[0] <= ' ' && strings.Trim(s, whiteSpace) == "" {
		return ""
	}
	return s
}
