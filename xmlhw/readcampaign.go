package xmlhw

import (
	"cmp"
	"context"
	"io"
	"io/fs"
	"strconv"

	"github.com/beevik/etree"

	"github.com/hwgen/hwgen/internal/bounded"
	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/internal/parallel"
	"github.com/hwgen/hwgen/internal/xmldoc"
)

// ReadInfo reads info.xml. Errors are of type [*Error].
func ReadInfo(r io.Reader) (Info, error) {
	root, err := readDocument(r, "info")
	if err != nil {
		return Info{}, err
	}
	field := func(tag string) string {
		if e := root.SelectElement(tag); e != nil {
			return xmldoc.Text(e)
		}
		return ""
	}
	lives, err := strconv.Atoi(cmp.Or(trim(field("lives")), "0"))
	if err != nil {
		return Info{}, within("lives", malformed("%.40q is not a whole number", field("lives")))
	}
	return Info{Name: field("name"), Description: field("description"), Lives: lives}, nil
}

// ReadIndex reads levels.xml. Every entry must name a file within the
// campaign. Errors are of type [*Error].
func ReadIndex(r io.Reader) (Index, error) {
	root, err := readDocument(r, "levels")
	if err != nil {
		return Index{}, err
	}
	index := Index{Start: LevelID(root.SelectAttrValue("start", ""))}
	count := 0
	for i, group := range root.SelectElements("act") {
		act := Act{Name: group.SelectAttrValue("name", "")}
		for j, level := range group.SelectElements("level") {
			entry, err := readEntry(level)
			if err != nil {
				return Index{}, within("act"+position(i)+"/level"+position(j), err)
			}
			act.Levels = append(act.Levels, entry)
		}
		if count += len(act.Levels); count > limit.Files {
			return Index{}, failure(ErrTooLarge, "a campaign may have %d levels", limit.Files)
		}
		index.Acts = append(index.Acts, act)
	}
	return index, nil
}

func readEntry(e *etree.Element) (Entry, error) {
	id, file := e.SelectAttr("id"), e.SelectAttrValue("res", "")
	if id == nil {
		return Entry{}, malformed("the level has no id")
	}
	if !fs.ValidPath(file) {
		return Entry{}, malformed("res=%.200q is not a path within the campaign", file)
	}
	return Entry{ID: LevelID(id.Value), File: file, Name: e.SelectAttrValue("name", "")}, nil
}

func readDocument(r io.Reader, tag string) (*etree.Element, error) {
	root, err := readRoot(context.Background(), r)
	if err == nil && root.Tag != tag {
		return nil, malformed("found <%.40s>, expected <%s>", root.Tag, tag)
	}
	return root, err
}

// ReadCampaign reads a campaign's info.xml, its levels.xml and, in parallel,
// the levels listed there. If an id is listed twice, its first level counts.
// Unless ctx ends, an error is an [*Error] for the first file at fault.
//
// If only levels are at fault, the error comes with the rest of the campaign,
// and [Campaign.Unread] says what is wrong with each of them.
func ReadCampaign(ctx context.Context, fsys fs.FS) (*Campaign, error) {
	info, err := inFile(fsys, InfoFile, ReadInfo)
	if err != nil {
		return nil, err
	}
	index, err := inFile(fsys, IndexFile, ReadIndex)
	if err != nil {
		return nil, err
	}
	entries := index.Entries()
	if err := checkTotal(fsys, entries); err != nil {
		return nil, err
	}
	levels := make([]*Level, len(entries))
	faults := make([]error, len(entries))
	err = parallel.Each(ctx, len(entries), func(i int) error {
		levels[i], faults[i] = bounded.Await(ctx, func() (*Level, error) { return readLevelIn(ctx, fsys, entries[i].File) })
		return ctx.Err()
	})
	if err != nil {
		return nil, err
	}
	c := &Campaign{Info: info, Index: index, Levels: make(map[LevelID]*Level, len(entries)), Unread: map[LevelID]*Error{}}
	for i, entry := range entries {
		switch {
		case c.Levels[entry.ID] != nil || c.Unread[entry.ID] != nil:
		case faults[i] != nil:
			c.Unread[entry.ID] = located(faults[i])
		default:
			c.Levels[entry.ID] = levels[i]
		}
	}
	return c, cmp.Or(faults...)
}

// readLevelIn reads a campaign's level. That of a pack skips the way through XML.
func readLevelIn(ctx context.Context, fsys fs.FS, name string) (*Level, error) {
	if pack, ok := fsys.(interface{ Compiled(name string) []byte }); ok {
		var tree Value
		if data := pack.Compiled(name); data != nil && tree.UnmarshalBinary(data) == nil {
			tree.settle()
			if level, err := levelOf(tree); err == nil { // the XML tells of any fault
				return level, nil
			}
		}
	}
	return inFile(fsys, name, func(r io.Reader) (*Level, error) { return readLevel(ctx, r) })
}

// checkTotal refuses levels that are too large together, without reading them.
// Any other fault is left for the reading to report.
func checkTotal(fsys fs.FS, entries []Entry) error {
	var total int64
	for _, entry := range entries {
		if info, err := fs.Stat(fsys, entry.File); err == nil {
			total += min(info.Size(), limit.FileSize)
		}
		if total > limit.CampaignSize {
			return &Error{File: entry.File, Err: limit.ErrCampaignSize}
		}
	}
	return nil
}
