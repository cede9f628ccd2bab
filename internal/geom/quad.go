package geom

// Quad is four coordinates that one subtraction compares with four others, as
// a search does for every rectangle. Each may be up to 16,000 either way.
type Quad uint64

// Pack returns the quad of four coordinates.
func Pack(a, b, c, d int) Quad {
	const bias = 1 << 14
	return Quad(uint16(a+bias)) | Quad(uint16(b+bias))<<16 | Quad(uint16(c+bias))<<32 | Quad(uint16(d+bias))<<48
}

// Reaches reports whether each coordinate of q is at least that of least.
func (q Quad) Reaches(least Quad) bool {
	const signs = 0x8000_8000_8000_8000
	return ((q|signs)-least)&signs == signs
}
