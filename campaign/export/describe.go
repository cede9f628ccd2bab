package export

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/campaign/internal/thing"
	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// FromCampaign describes each slot of c, in the order of play. The campaign's
// name is their subtitle.
func FromCampaign(c *campaign.Campaign) []*Map {
	maps := make([]*Map, len(c.Slots))
	for i, s := range c.Slots {
		maps[i] = FromSlot(s)
		maps[i].Subtitle = c.Info.Name
	}
	return maps
}

// FromSlot describes a level that hwgen built, with its rooms' roles and the
// playtest that it has already had.
func FromSlot(s *campaign.Slot) *Map {
	style := walls.Flat
	if s.Theme != nil {
		style = s.Theme.Style()
	}
	m := planned(s.Plan, style.Overhang())
	m.Walls = style.String()
	m.ID, m.Kind, m.Title, m.Play = s.ID, s.Kind, s.Title(), playOf(s.Report)
	for _, room := range s.Rooms {
		m.Rooms = append(m.Rooms, roomOf(room))
	}
	m.addBlueprint(s)
	m.Pace = &Pace{s.Census(), s.Budget}
	c := grouper{table: assets.Stock(), slot: s, ground: m}
	c.addLevel(s.Level)
	c.add(class{kind: thing.Goal, name: string(s.Out.Way), to: s.Out.Next}, s.Goal)
	for _, t := range s.Teleporters {
		c.add(class{kind: thing.Teleporter}, xmlhw.At(t.Portal.X, t.Portal.Y))
	}
	m.Things = c.finish()
	return m
}

var hintRoles = map[layout.Hint]objects.Role{layout.Start: objects.Entrance, layout.Goal: objects.Goal, layout.Treasure: objects.Vault}

// FromPlan describes bare geometry. One cell is one tile, whatever the plan's Scale.
func FromPlan(plan *layout.Plan) *Map {
	m := planned(plan, 0)
	for _, room := range plan.Rooms {
		m.Rooms = append(m.Rooms, roomOf(objects.Room{Room: room, Role: hintRoles[room.Hint]}))
	}
	m.addMission(plan)
	return m
}

// FromLevel playtests and describes anyone's level or prefab. It has no rooms,
// and its title is opts.ID. Its ground is where a player can walk or, if it
// cannot be walked, where it has floor art.
func FromLevel(ctx context.Context, level *xmlhw.Level, opts playtest.Options) (*Map, error) {
	report, err := playtest.Level(ctx, level, opts)
	if err != nil {
		return nil, err
	}
	return FromReport(ctx, level, report, opts.Assets)
}

// FromReport is [FromLevel] for a level that has been playtested, as those of
// [playtest.Campaign] have. A nil table means [assets.Stock].
func FromReport(ctx context.Context, level *xmlhw.Level, report *playtest.LevelReport, table *assets.Table) (_ *Map, err error) {
	opts := playtest.Options{Assets: table, ID: report.ID}
	m := &Map{Version: Version, ID: opts.ID, Title: string(opts.ID), Play: playOf(report)}
	c := grouper{table: cmp.Or(opts.Assets, assets.Stock())}
	c.addLevel(level)
	c.addEnd(report.Route)
	m.Things = c.finish()
	if report.Walked && !report.Findings.Has(playtest.Leak) {
		survey, err := playtest.Survey(ctx, level, opts)
		if err != nil {
			return nil, err
		}
		m.Areas = areasOf(survey)
	}
	if len(m.Areas) > 0 {
		err = m.fillFromAreas(ctx)
	} else {
		err = m.fillFromArt(ctx, level, c.table)
	}
	if err != nil {
		return nil, err
	}
	return m, nil
}

func planned(plan *layout.Plan, overhang int) *Map {
	m := &Map{Version: Version}
	m.fillFromGrid(cmp.Or(plan.Grid, new(layout.Grid)), overhang)
	for _, p := range plan.Passages {
		m.Passages = append(m.Passages, Passage{p.From, p.To})
	}
	return m
}

func roomOf(r objects.Room) Room {
	room := Room{
		Extent: extentOf(r.Bounds), Role: r.Role, Tags: r.Tags, Stage: r.Stage, Optional: r.Optional,
		Door: r.Door, Sealed: r.Sealed, Difficulty: r.Difficulty, Color: roleColor(r.Role),
	}
	if r.Is(layout.Secret) {
		room.Color = secretRoomColor
	}
	return room
}

func playOf(r *playtest.LevelReport) *Play {
	if r == nil {
		return nil
	}
	p := &Play{Walked: r.Walked, Monsters: r.Monsters, Gold: r.Gold, Length: rounded(r.Route.Length)}
	p.Route = slices.Grow(p.Route, len(r.Route.Path))
	for _, v := range r.Route.Path {
		p.Route = append(p.Route, pointOf(v))
	}
	for _, s := range r.Route.Steps {
		p.Steps = append(p.Steps, Step{Deed: s.Deed, At: pointOf(s.Pos), Text: s.Text})
	}
	for _, f := range slices.Concat(r.Findings.Errors(), r.Findings.Warnings()) {
		finding := Finding{Severity: f.Severity, Code: f.Code, Message: f.Message, Remedy: f.Remedy}
		if f.Pos != nil && sane(*f.Pos) {
			finding.At = new(pointOf(*f.Pos))
		}
		p.Findings = append(p.Findings, finding)
	}
	return p
}

// maxCoordinate is how far from the origin, in tiles, anything is described.
const maxCoordinate = 1 << 20

// sane reports whether v is finite and within [maxCoordinate].
func sane(v xmlhw.Vec) bool { return max(v.X, -v.X, v.Y, -v.Y) <= maxCoordinate }

func pointOf(v xmlhw.Vec) Point { return Point{rounded(v.X), rounded(v.Y)} }

// rounded keeps two decimals, which is finer than the game's pixels and keeps files short.
func rounded(v float32) float32 { return float32(math.Round(float64(v)*100) / 100) }

func boxOf(lo, hi xmlhw.Vec) Box {
	a, b := pointOf(lo), pointOf(hi)
	return Box{a[0], a[1], rounded(b[0] - a[0]), rounded(b[1] - a[1])}
}
