// Package kind names the shapes that a setting's value can have.
package kind

// The kinds of value.
const (
	Int    = "int"
	Float  = "float"
	Flag   = "flag"
	Text   = "text"
	Choice = "choice"
	List   = "list"
	Record = "record"
)
