// Package bytewise works on eight one-byte cells at a time, as the bytes of a
// uint64. The first cell is the lowest byte.
package bytewise

import (
	"encoding/binary"
	"unsafe"
)

// Width is the number of bytes.
const Width = 8

// Ones has 1 in every byte.
const Ones uint64 = 0x0101010101010101

// Bytes returns cells as the bytes they are, for package bytes and for [Load].
func Bytes[Cell ~uint8 | ~bool](cells []Cell) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(cells))), len(cells))
}

// Load returns the eight cells from index i on, which may reach into the
// slice's spare capacity.
func Load(cells []byte, i int) uint64 { return binary.LittleEndian.Uint64(word(cells, i)) }

// Store sets the cells that [Load] returns.
func Store(cells []byte, i int, v uint64) { binary.LittleEndian.PutUint64(word(cells, i), v) }

// LoadUpTo is [Load] where fewer than eight cells may be left. Those past the
// end count as 0.
func LoadUpTo(cells []byte, i int) (v uint64) {
	if i+Width <= len(cells) {
		return Load(cells, i)
	}
	for j, c := range cells[i:] {
		v |= uint64(c) << (8 * j)
	}
	return v
}

// StoreUpTo is [Store] where fewer than eight cells may be left.
func StoreUpTo(cells []byte, i int, v uint64) {
	if i+Width <= len(cells) {
		Store(cells, i, v)
		return
	}
	for j := range cells[i:] {
		cells[i+j] = byte(v >> (8 * j))
	}
}

// word states both ends, which compiles to half the checks of cells[i:].
func word(cells []byte, i int) []byte { return cells[i : i+Width : i+Width] }

// First returns [Ones] cut down to its first n bytes. n may exceed [Width].
func First(n int) uint64 { return Ones >> (8 * max(Width-n, 0)) }

// NonZero returns 1 in each byte of v that is not 0.
func NonZero(v uint64) uint64 {
	const low = 0x7f * Ones
	return (v&low + low | v) >> 7 & Ones
}

// Pack returns a bit for each byte of v, which must hold 0 or 1. The first is the lowest.
func Pack(v uint64) uint64 {
	const gather = 0x0102040810204080 // moves each byte's bit into the top byte
	return v * gather >> 56
}

// Bits is [Pack] for up to 64 cells.
func Bits(cells []byte) (word uint64) {
	for i := 0; i < len(cells); i += Width {
		word |= Pack(LoadUpTo(cells, i)) << (i & 63)
	}
	return word
}
