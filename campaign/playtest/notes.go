package playtest

import (
	"cmp"
	"context"
	"fmt"

	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
)

// maxFindings is the most findings of one code and severity in a level's report.
const maxFindings = 20

// notes is the level that is being judged, and what has been found.
//
// Each later step of the judging has a type that embeds the one before:
// notes, contents, wiring, space, barriers and course.
type notes struct {
	ctx    context.Context
	level  *xmlhw.Level
	opts   Options
	report *LevelReport
	// unfit says why the level cannot be surveyed.
	unfit error
}

// cancelled looks at the context now and then during a loop's i-th turn.
func (x *notes) cancelled(i int) bool { return i%256 == 255 && x.ctx.Err() != nil }

// flaw is a kind of finding, before it has a culprit and a message.
type flaw struct {
	severity key.Severity
	code     Code
	remedy   string
}

// culprit is what a finding is about. Any part may be absent.
type culprit struct {
	pos   *xmlhw.Vec
	asset xmlhw.Path
	id    *xmlhw.ID
}

func at(pos xmlhw.Vec) culprit { return culprit{pos: &pos} }

// note adds a finding, or counts it with one that it repeats.
func (x *notes) note(f flaw, c culprit, format string, args ...any) {
	found := Finding{
		Severity: f.severity, Code: f.code, Level: x.opts.ID, Pos: c.pos, Asset: c.asset, ID: c.id,
		Message: fmt.Sprintf(format, args...), Remedy: f.remedy,
	}
	alike := 0
	for i := range x.report.Findings {
		old := &x.report.Findings[i]
		if old.Code != f.code || old.Severity != f.severity {
			continue
		}
		if alike++; alike == maxFindings || found.repeats(old) {
			old.More++
			return
		}
	}
	x.report.Findings = append(x.report.Findings, found)
}

// repeats reports whether two findings of one code have the same culprit, or
// have none and say the same.
func (f *Finding) repeats(old *Finding) bool {
	if f.ID == nil || old.ID == nil {
		return f.ID == old.ID && f.Message == old.Message
	}
	return *f.ID == *old.ID && f.Asset == old.Asset
}

// refuse reports why the level cannot be surveyed.
func (x *notes) refuse(f flaw, c culprit, why error) {
	x.note(f, c, "%v", why)
	x.unfit = cmp.Or(x.unfit, why)
}
