package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/hwgen/hwgen/campaign/install"
	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
)

type checkCmd struct {
	Paths []string `arg:"" name:"path" predictor:"file" help:"Campaigns: folders, .zip or .hwm files. Or one level's or prefab's XML file."`
	artFlags
	sieve
	WithoutOlder bool `help:"Play as if the game lacked the assets that are known only from an older release."`
	Strict       bool `help:"Fail on warnings too."`
	Routes       bool `help:"Print each level's winning route."`
	JSON         bool `help:"Print the reports as JSON."`
}

// verdict is the outcome for one path.
type verdict struct {
	Path   string `json:"path"`
	Passed bool   `json:"passed"`
	// Error says why the campaign could not be read. It has no report then.
	Error string `json:"error,omitempty"`
	// Files gives each level's file by its id.
	Files map[xmlhw.LevelID]string `json:"files,omitempty"`
	// Hidden counts the findings that were filtered out or accepted.
	Hidden int `json:"hidden,omitempty"`
	*playtest.Report
}

func (cmd *checkCmd) Run(c *console) error {
	game, err := cmd.gameAssets(c)
	if err != nil && cmd.named() {
		return err
	} else if err != nil && !errors.Is(err, install.ErrNotFound) {
		c.warnf("not checking asset paths against the game: %v", err)
	}
	if err := cmd.load(); err != nil {
		return err
	}
	var verdicts []verdict
	var failure error
	for _, path := range cmd.Paths {
		v := verdict{Path: path}
		if err := v.judge(c, game, playtest.Options{WithoutOlder: cmd.WithoutOlder}); c.ctx.Err() != nil {
			return c.ctx.Err()
		} else if err != nil {
			v.Error = err.Error()
		} else {
			v.Hidden = cmd.sift(v.Report)
			v.Passed = !slices.ContainsFunc(v.Findings, func(f playtest.Finding) bool {
				return cmd.Strict || f.Severity == key.Error || f.Code == playtest.NotWalked
			})
		}
		if !v.Passed {
			failure = errReported
		}
		if cmd.JSON {
			verdicts = append(verdicts, v)
		} else {
			cmd.print(c, v)
		}
	}
	if cmd.JSON {
		return errors.Join(c.printJSON(verdicts), failure)
	}
	return failure
}

func (v *verdict) judge(c *console, game fs.FS, opts playtest.Options) error {
	o, err := open(c, v.Path, game)
	if err != nil {
		return err
	}
	v.Files = make(map[xmlhw.LevelID]string)
	for _, entry := range o.Index.Entries() {
		v.Files[entry.ID] = entry.File
	}
	v.Report, err = o.playtest(c, opts)
	return err
}

// remarks returns what the counts of findings do not say.
func (v *verdict) remarks() (text string) {
	if v.Hidden > 0 {
		text = fmt.Sprintf(", %d hidden", v.Hidden)
	}
	if !v.Passed && v.Winnable {
		text += "; it can be won"
	}
	return text
}

func (v *verdict) fileOf(f playtest.Finding) string {
	if f.Level == "" {
		return cmp.Or(string(f.Asset), xmlhw.IndexFile)
	}
	return v.Files[f.Level]
}

func (cmd *checkCmd) print(c *console, v verdict) {
	if v.Report == nil {
		fmt.Fprintf(c.out, "FAIL %s: %s\n", v.Path, printable(v.Error))
		return
	}
	outcome := "FAIL"
	if v.Passed {
		outcome = "ok  "
	}
	fmt.Fprintf(c.out, "%s %s: %s, %s, %s%s\n", outcome, v.Path, counted(len(v.Levels), "level"),
		counted(len(v.Findings.Errors()), "error"), counted(len(v.Findings.Warnings()), "warning"), v.remarks())
	for _, finding := range v.Findings {
		fmt.Fprintf(c.out, "     %s\n", printable(v.fileOf(finding)+": "+finding.String()))
	}
	for _, level := range v.Levels {
		if !cmd.Routes || len(level.Route.Steps) == 0 {
			continue
		}
		fmt.Fprintf(c.out, "     %s: %.0f tiles, %s, %d gold\n", printable(v.Files[level.ID]), level.Route.Length, counted(level.Monsters, "monster"), level.Gold)
		for i, step := range level.Route.Steps {
			fmt.Fprintf(c.out, "       %d. %v\n", i+1, printable(step.Text))
		}
	}
}
