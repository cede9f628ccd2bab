package install

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/hwgen/hwgen/internal/lazyfs"
	"github.com/hwgen/hwgen/internal/lazyregexp"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/archive"
	"github.com/hwgen/hwgen/xmlhw/hwm"
)

// candidate is a campaign on its way into the game.
type candidate struct {
	files fs.FS
	// pack is what the native packer makes of the files.
	pack *hwm.Container
	info xmlhw.Info
}

func newCandidate(ctx context.Context, fsys fs.FS) (c *candidate, err error) {
	var packed bytes.Buffer
	if err := hwm.Pack(ctx, &packed, fsys); err != nil {
		return nil, err
	}
	c = &candidate{files: fsys}
	if c.pack, err = hwm.Read(&packed); err != nil {
		return nil, err
	}
	c.info, err = xmlhw.ReadInfo(bytes.NewReader(c.pack.Info))
	return c, err
}

// folder returns the files under the title that the pack has.
func (c *candidate) folder() fs.FS {
	info := func(dst []byte) []byte { return append(dst, c.pack.Info...) }
	return disposable{lazyfs.FS{xmlhw.InfoFile: info}.Over(c.files)}
}

// disposable is files whose saved copy may be replaced and removed.
type disposable struct{ fs.FS }

func (disposable) Generated() bool { return true }

// titleNumber matches what [Game.chooseTitle] adds to a title.
var titleNumber = lazyregexp.New(` \(\d+\)$`)

// isInstalledAs reports whether a pack holds c, perhaps under a numbered title.
func (c *candidate) isInstalledAs(pack *hwm.Container, info xmlhw.Info) bool {
	if info.Name != c.info.Name {
		info.Name = titleNumber().ReplaceAllString(info.Name, "")
	}
	return info == c.info && bytes.Equal(pack.Icon, c.pack.Icon) &&
		len(pack.Entries) == len(c.pack.Entries) && len(differences(c.pack, pack)) == 0
}

// differences returns the keys of ours that theirs lacks, or has other data for.
func differences(ours, theirs *hwm.Container) (keys []string) {
	data := make(map[string][]byte, len(theirs.Entries))
	for _, e := range theirs.Entries {
		data[e.Key] = e.Data
	}
	for _, e := range ours.Entries {
		if got, ok := data[e.Key]; !ok || !bytes.Equal(got, e.Data) {
			keys = append(keys, e.Key)
		}
	}
	return keys
}

// place decides under which name and title c is installed.
func (g Game) place(c *candidate, name string, opts Options, result *Result) error {
	if err := archive.CheckReplaceable(g.packPath(name)); err != nil {
		return err
	}
	packs, err := g.packNames()
	if err != nil {
		return err
	}
	if opts.Replace && !opts.KeepName {
		name = g.namesake(name, packs, c)
	}
	result.Name = name
	title, same := g.holds(name, c)
	switch {
	case same || !exists(g.packPath(name)):
	case opts.Replace:
		result.Replaced = title
		result.notef("Replaced %s.", title)
	case opts.KeepName:
		return fmt.Errorf("%s holds another campaign, %s: %w", g.packPath(name), title, fs.ErrExist)
	default:
		result.Name, title, same = g.besides(name, packs, c)
		result.notef("Another campaign has the name %s, so this one is %s.", name, result.Name)
	}
	if !same {
		title = g.chooseTitle(c.info.Name, slices.DeleteFunc(packs, func(p string) bool { return strings.EqualFold(p, result.Name) }))
	}
	result.Path, result.Title = g.packPath(result.Name), title
	if info := c.info; title != info.Name {
		info.Name = title
		c.pack.Info = info.AppendXML(nil)
	}
	return nil
}

// holds returns the title of the pack with this name, and whether it is c.
func (g Game) holds(name string, c *candidate) (title string, same bool) {
	pack, err := readFile(g.packPath(name), hwm.Read)
	if err != nil {
		return "", false
	}
	info, err := xmlhw.ReadInfo(bytes.NewReader(pack.Info))
	return info.Name, err == nil && c.isInstalledAs(pack, info)
}

// namesake returns name, or the numbered form of it that alone has c's title.
// That is the campaign which a user means to replace.
func (g Game) namesake(name string, packs []string, c *candidate) string {
	for _, pack := range append([]string{name}, g.numberedForms(name, packs)...) {
		if info, err := archive.ReadInfo(g.packPath(pack)); err == nil && info.Name == c.info.Name {
			return pack
		}
	}
	return name
}

// stemOf returns what a number is added to, if a name is taken.
func stemOf(name string) string { return name[:min(len(name), maxNameLength-len("-99999"))] + "-" }

// numberedForms returns the packs that hwgen may have put beside name.
func (g Game) numberedForms(name string, packs []string) []string {
	return slices.DeleteFunc(slices.Clone(packs), func(pack string) bool {
		number, ok := strings.CutPrefix(pack, stemOf(name))
		return !ok || strings.Trim(number, "0123456789") != "" || archive.CheckReplaceable(g.packPath(pack)) != nil
	})
}

// besides returns the numbered form of name under which c is installed
// already, with its title there, or else the first that is free.
func (g Game) besides(name string, packs []string, c *candidate) (numbered, title string, same bool) {
	for _, pack := range g.numberedForms(name, packs) {
		if title, same := g.holds(pack, c); same {
			return pack, title, true
		}
	}
	for n := 2; ; n++ {
		numbered = stemOf(name) + strconv.Itoa(n)
		if !slices.ContainsFunc(packs, func(p string) bool { return strings.EqualFold(p, numbered) }) {
			return numbered, "", false
		}
	}
}

// chooseTitle numbers a title if one of the packs has it, as the game's list
// shows nothing else to tell them apart.
func (g Game) chooseTitle(wanted string, packs []string) string {
	taken := map[string]bool{}
	for _, pack := range packs {
		if info, err := archive.ReadInfo(g.packPath(pack)); err == nil {
			taken[info.Name] = true
		}
	}
	title := wanted
	for n := 2; taken[title]; n++ {
		title = fmt.Sprintf("%s (%d)", wanted, n)
	}
	return title
}
