package walls

import "strconv"

// Piece is a part that a theme's doodads play.
type Piece uint8

// The sides of a wall cell on which the wall goes on.
const (
	north Piece = 1 << iota
	east
	south
	west
)

// The wall pieces, by the sides on which the wall goes on.
const (
	CapSouth        = north
	CapWest         = east
	CapNorth        = south
	CapEast         = west
	Horizontal      = east | west
	Vertical        = north | south
	CornerSouthWest = north | east
	CornerSouthEast = north | west
	CornerNorthWest = south | east
	CornerNorthEast = south | west
	FaceSouth       = north | east | west
	FaceNorth       = south | east | west
	FaceWest        = north | south | east
	FaceEast        = north | south | west
	// Cross is an inner corner: only a diagonal neighbour is floor.
	Cross = north | east | south | west
)

// The other pieces.
const (
	// StairsUp and StairsDown span two cells of a north wall.
	StairsUp Piece = Cross + 1 + iota
	StairsDown
	// Pillar is cover for arenas.
	Pillar
	// CrackedWall breaks after a few blows, and BrokenWall is what it leaves.
	// Each stands in for a Horizontal piece.
	CrackedWall
	BrokenWall
	// Cover1 to Cover16 are squares of that many cells that hide solid rock.
	// They may overlap, so their art must be of one opaque colour.
	Cover1
	Cover2
	Cover4
	Cover8
	Cover16

	// PieceCount is the number of pieces.
	PieceCount
)

var pieceNames = [PieceCount]string{
	CapSouth: "CapSouth", CapWest: "CapWest", CapNorth: "CapNorth", CapEast: "CapEast",
	Horizontal: "Horizontal", Vertical: "Vertical", Cross: "Cross",
	CornerSouthWest: "CornerSouthWest", CornerSouthEast: "CornerSouthEast",
	CornerNorthWest: "CornerNorthWest", CornerNorthEast: "CornerNorthEast",
	FaceSouth: "FaceSouth", FaceNorth: "FaceNorth", FaceWest: "FaceWest", FaceEast: "FaceEast",
	StairsUp: "StairsUp", StairsDown: "StairsDown", Pillar: "Pillar", CrackedWall: "CrackedWall", BrokenWall: "BrokenWall",
	Cover1: "Cover1", Cover2: "Cover2", Cover4: "Cover4", Cover8: "Cover8", Cover16: "Cover16",
}

// String returns the name of the piece's constant.
func (p Piece) String() string {
	if p == 0 || p >= PieceCount {
		return "Piece(" + strconv.Itoa(int(p)) + ")"
	}
	return pieceNames[p]
}
