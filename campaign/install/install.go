package install

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/hwgen/hwgen/internal/safewrite"
	"github.com/hwgen/hwgen/xmlhw/archive"
	"github.com/hwgen/hwgen/xmlhw/hwm"
)

// Packer is a way to turn a campaign folder into the file that the game plays:
//
//   - "levelpacker" is the game's own. Outside Windows it needs wine or Mono.
//   - "native" is hwgen's, which is not yet confirmed in the game.
//   - "auto" is the game's where that can run, and hwgen's elsewhere.
type Packer string

const (
	autoPacker   Packer = "auto"
	nativePacker Packer = "native"
	gamePacker   Packer = "levelpacker"
)

// UnmarshalText accepts the name of a packer.
func (p *Packer) UnmarshalText(text []byte) error {
	packer := Packer(bytes.ToLower(text))
	if !slices.Contains([]Packer{autoPacker, nativePacker, gamePacker}, packer) {
		return fmt.Errorf("unknown packer %q: use auto, native or levelpacker", text)
	}
	*p = packer
	return nil
}

// The reasons why a packer cannot be used.
var (
	// ErrNoPacker says that LevelPacker.exe is missing, or both wine and Mono are.
	ErrNoPacker = errors.New("cannot run LevelPacker")
	// ErrFormatDiffers says that the install's stock pack is not laid out as
	// the native packer would do it.
	ErrFormatDiffers = errors.New("the game's own pack is not in the format that hwgen writes")
)

// Options adjust [Game.Install]. The zero value is the default.
type Options struct {
	// Packer is "auto" if empty.
	Packer Packer
	// KeepFiles leaves the campaign's folder under editor/. It is the opposite
	// of the setting cleanupFiles.
	KeepFiles bool
	// Timeout is how long LevelPacker may run; two minutes if zero.
	Timeout time.Duration
	// Replace lets the campaign take the place of another one that hwgen
	// installed under its name or, unless KeepName is set, of one with its title
	// that was put beside that. The game's saves of that one may stop working.
	Replace bool
	// KeepName makes a name that is taken an error, which is [fs.ErrExist].
	KeepName bool
}

// Result tells what [Game.Install] did.
type Result struct {
	// Name and Title are what the campaign was installed under, numbered if
	// another campaign had them.
	Name, Title string
	// Path is the installed pack.
	Path string
	// Replaced is the title of another campaign that made way, if one did.
	Replaced string
	// Packer is the one that made it, never "auto".
	Packer Packer
	// Folder is the campaign's folder under editor/, if that was left.
	Folder string
	// Notes are sentences for the user: which route was taken and why, and
	// what is known of the result.
	Notes []string
}

func (r *Result) notef(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}

// Install packs the campaign fsys and puts it in the game as
// levels/name.hwm, whole or not at all. A name has up to 64 ASCII letters,
// digits, _ and -.
//
// Installing a campaign again refreshes it. If another that hwgen installed
// has the name, the new one goes beside it as name-2, unless opts say
// otherwise; a title that is taken gets a number too. If anything else is in
// the way, the error is an [*archive.ForeignError].
func (g Game) Install(ctx context.Context, name string, fsys fs.FS, opts Options) (Result, error) {
	var result Result
	if err := checkName(name); err != nil {
		return Result{}, err
	}
	if err := g.choosePacker(cmp.Or(opts.Packer, autoPacker), &result); err != nil {
		return Result{}, err
	}
	// On either route this comes first: it names a faulty level, which
	// LevelPacker does not.
	c, err := newCandidate(ctx, fsys)
	if err != nil {
		return Result{}, err
	}
	if result.Packer == nativePacker {
		if err := g.checkFormat(&result); err != nil {
			return Result{}, err
		}
	}
	levels, err := safewrite.Open(ctx, g.path("levels"))
	if err != nil {
		return Result{}, err
	}
	defer levels.Close()
	g.clearKilledRuns()
	if err := g.place(c, name, opts, &result); err != nil {
		return Result{}, err
	}
	if result.Packer == gamePacker || opts.KeepFiles {
		result.Folder = g.path("editor", result.Name)
		if err := archive.Save(ctx, result.Folder, archive.Folder, c.folder()); err != nil {
			return Result{}, err
		}
	}
	if err := g.writePack(ctx, levels, c, cmp.Or(opts.Timeout, 2*time.Minute), &result); err != nil {
		if result.Folder != "" {
			err = fmt.Errorf("%w\nthe campaign's files are left in %s", err, result.Folder)
		}
		return Result{}, err
	}
	if result.Folder != "" && !opts.KeepFiles {
		if err := removeOurs(result.Folder); err != nil {
			result.notef("The campaign's files could not be cleaned up: %v.", err)
		} else {
			result.Folder = ""
		}
	}
	return result, nil
}

// writePack packs c by the route in result, and puts it at result's path.
func (g Game) writePack(ctx context.Context, levels *safewrite.Writer, c *candidate, timeout time.Duration, result *Result) (err error) {
	var pack []byte
	if result.Packer == nativePacker {
		pack, err = c.pack.Bytes(ctx)
	} else {
		pack, err = g.runPacker(ctx, levels.Draft("packer.log"), timeout, c.pack, result)
	}
	if err != nil {
		return err
	}
	// Packing takes long enough for something to have come in the way.
	if err := cmp.Or(hwm.Seal(pack), archive.CheckReplaceable(result.Path)); err != nil {
		return err
	}
	return levels.WriteFile(filepath.Base(result.Path), pack)
}

const maxNameLength = 64

// stockNames are those of the game's own packs and editor folders.
var stockNames = []string{"campaign", "campaign2", "survival", "example"}

func checkName(name string) error {
	const allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"
	if name == "" || len(name) > maxNameLength || name[0] == '-' || !filepath.IsLocal(name) || strings.Trim(name, allowed) != "" {
		return fmt.Errorf("%q cannot name a campaign: use up to 64 letters, digits, _ and -, not starting with -", name)
	}
	if slices.Contains(stockNames, strings.ToLower(name)) {
		return fmt.Errorf("%q cannot name a campaign: it is one of the game's own", name)
	}
	return nil
}

func (g Game) choosePacker(wanted Packer, result *Result) error {
	if err := wanted.UnmarshalText([]byte(wanted)); err != nil {
		return err
	}
	switch obstacle := g.packerObstacle(); {
	case wanted == nativePacker:
		result.Packer = nativePacker
		result.notef("Packed natively, as asked.")
	case obstacle == nil:
		result.Packer = gamePacker
		result.notef("Packed with the game's LevelPacker.")
	case wanted == autoPacker:
		result.Packer = nativePacker
		result.notef("Packed natively, because %v.", obstacle)
	default:
		return fmt.Errorf("%w: %w; the native packer needs neither it, wine nor Mono", ErrNoPacker, obstacle)
	}
	return nil
}

// checkFormat makes sure that this very install has the format that we write.
func (g Game) checkFormat(result *Result) error {
	const unconfirmed = "Natively packed campaigns are not yet confirmed in the game"
	for _, name := range stockNames {
		path := g.packPath(name)
		if !exists(path) {
			continue
		}
		stock, err := readFile(path, hwm.Read)
		if err == nil {
			err = stock.CheckEncoding()
		}
		if err != nil {
			return fmt.Errorf("%w, so use LevelPacker, which needs wine or Mono outside Windows: %w", ErrFormatDiffers, err)
		}
		result.notef("%s, but the format matches the game's own %s.hwm.", unconfirmed, name)
		return nil
	}
	result.notef("%s, and this install has no stock pack to compare the format with.", unconfirmed)
	return nil
}
