package key

// File is a file that belongs to some settings.
type File struct {
	// Name is a relative path with slashes.
	Name string
	Data []byte
}

// Content says how the config C holds the file, or the folder of files, that
// a [Path] key names. The host does the reading, so the package that declares
// the key touches no disk.
type Content[C any] struct {
	// Ext is the usual ending of the files' names, such as ".txt". A folder
	// may have several, with commas between them.
	Ext string
	// Folder makes the key name a folder. Its files that end in Ext are read,
	// in the order of their names.
	Folder bool
	// Load stores what the files say in c. No files means that the key is empty.
	Load func(c *C, files []File) error
	// Save returns files from which Load would store the same, or none if c
	// holds nothing of the user's. Only the files of a folder need names.
	Save func(c *C) []File
}

// Path declares a key that names a file or a folder. The path is stored where
// field points.
func Path[C any](name, label, help string, field func(*C) *string, content Content[C]) Key[C] {
	const longest = 1000
	k := New(name, label, help, Text(longest), field)
	k.Syntax.Ext, k.Syntax.Folder = content.Ext, content.Folder
	k.value = filed[C]{k.value, content}
	return k
}

// filed is the accessor of a [Path] key.
type filed[C any] struct {
	accessor[C]
	content Content[C]
}

func (f filed[C]) Load(c *C, files []File) error {
	if f.content.Load == nil {
		return nil
	}
	return f.content.Load(c, files)
}

func (f filed[C]) Save(c *C) []File {
	if f.content.Save == nil {
		return nil
	}
	return f.content.Save(c)
}

// Load stores in c what the files of a [Path] key say. Other keys ignore them.
func (k Key[C]) Load(c *C, files []File) error { return k.value.Load(c, files) }

// Save returns the files whose content c holds for a [Path] key, or none.
func (k Key[C]) Save(c *C) []File { return k.value.Save(c) }
