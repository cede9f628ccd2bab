package playtest

import (
	"fmt"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/hwgen/hwgen/campaign/playtest/internal/play"
	"github.com/hwgen/hwgen/campaign/playtest/internal/terrain"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// route words the steps of a win.
func (x *course) route(steps []play.Step) Route {
	var r Route
	var pixels float32
	corners := make([]terrain.Pixel, 0, 64)
	for _, s := range steps {
		if corners, pixels = append(corners, s.Way...), pixels+terrain.Length(s.Way); s.Verb != play.Enter || s.Task != play.None {
			r.Steps = append(r.Steps, x.step(s))
		}
	}
	if len(corners) == 0 {
		corners = append(corners, x.arrivals[slices.Index(x.arrivalIDs, x.opts.StartID)].Pixel)
	}
	r.Length = pixels / assets.TilePixels
	for _, corner := range slices.Compact(corners) {
		r.Path = append(r.Path, corner.Vec())
	}
	return r
}

func seconds(d xmlhw.Millis) string {
	return fmt.Sprintf("%g s", math.Round(float64(d)/100)/10)
}

// step words one step, with what it opens.
func (x *course) step(s play.Step) Step {
	step := x.deed(s)
	var effects []string
	for _, n := range s.Opened {
		if b := x.pieces[n].barrier; b != play.None && s.Verb != play.Open && !slices.Contains(step.Opens, x.barrierList[b].pos) {
			step.Opens = append(step.Opens, x.barrierList[b].pos)
			if s.Verb == play.Strike && x.isPieceOf(x.taskThings[s.Task], b) {
				effects = append(effects, "gives way")
			} else {
				effects = append(effects, "opens the "+x.barrierList[b].String()+" at "+tileOf(x.barrierList[b].pos))
			}
		}
	}
	if len(effects) > 0 {
		step.Text += ", which " + strings.Join(effects, " and ")
	}
	return step
}

func (x *course) isPieceOf(t thing, barrier int) bool {
	return slices.ContainsFunc(x.barrierList[barrier].pieces, func(p int32) bool { return x.pieces[p].thing == t })
}

func (x *course) deed(s play.Step) Step {
	switch {
	case s.Verb == play.Wait:
		return Step{Deed: waitDeed, Pos: s.Spot.Vec(), Text: "wait " + seconds(s.Waited)}
	case s.Task == play.None:
		return Step{Deed: pressButtonDeed, Pos: s.Spot.Vec(), Text: "leave the area at " + tileOf(s.Spot.Vec())}
	}
	task, t := &x.board.Tasks[s.Task], x.taskThings[s.Task]
	_, pos := x.place(t)
	deed, text := killDeed, ""
	switch k := x.kinds[t]; {
	case s.Verb == play.Open:
		door := &x.barrierList[x.pieces[task.Pieces[0]].barrier]
		return Step{Deed: openDoorDeed, Pos: door.pos, Text: "open the " + door.String() + " at " + tileOf(door.pos), Opens: []xmlhw.Vec{door.pos}}
	case s.Verb == play.Teleport:
		deed, text = teleportDeed, "take the teleporter"
	case s.Verb == play.Enter && s.Leaves:
		deed, text = leaveDeed, "take the exit"
	case s.Verb == play.Enter:
		deed, text = pressButtonDeed, x.switchAt(pos)
	case task.Key:
		deed, text = takeKeyDeed, "take the "+string(k.asset.Metal)+" key"
	case s.Verb == play.Take && s.Leaves:
		deed, text = takeItemDeed, "take the orb"
	case s.Verb == play.Take && k.asset.Role == assets.Breakable:
		deed, text = takeItemDeed, "break "+k.name()
	case s.Verb == play.Take:
		deed, text = takeItemDeed, "take "+k.name()
	case s.Verb == play.Strike:
		deed, text = strikeDeed, "strike "+k.name()
	case s.Survives:
		text = "fight " + k.name()
	default:
		text = "kill " + k.name()
	}
	return Step{Deed: deed, Pos: pos, Text: text + " at " + tileOf(pos)}
}

// switchAt words the entering of an area, by the art of the switch that lies there.
func (x *course) switchAt(pos xmlhw.Vec) string {
	for i := len(x.level.Doodads) - 1; i >= 0; i-- {
		d := &x.level.Doodads[i]
		if dx, dy := d.Pos.X-pos.X, d.Pos.Y-pos.Y; dx*dx+dy*dy > 2 {
			continue
		}
		switch name := string(d.Type); {
		case strings.Contains(name, "button_wall"):
			return "press the wall button"
		case strings.Contains(name, "button_rune"):
			return "step on the rune"
		case strings.Contains(name, "button"):
			return "step on the plate"
		}
	}
	return "enter the area"
}

// name returns what a player would call the asset. The game's files are named
// noun first, as in "skeleton_2_elite", except for the pieces of a theme.
func (k *kind) name() string {
	dir, file := path.Split(strings.TrimSuffix(string(k.path), ".xml"))
	for _, prefix := range []string{"boss_", "breakable_", "trigger_", "button_"} {
		file = strings.TrimPrefix(file, prefix)
	}
	noun, _, _ := strings.Cut(file, "_")
	switch themed := strings.HasPrefix(dir, "doodads/theme_"); {
	case strings.Contains(file, "deteriorate"):
		return "the cracked wall"
	case themed && k.asset.Blocks():
		return "the wall"
	case themed || noun == "":
		return "the object"
	case k.asset.Role == assets.Spawner:
		return "the spawner"
	case k.asset.Role == assets.Boss && (noun == "anubis" || noun == "krilith"):
		return strings.ToUpper(noun[:1]) + noun[1:]
	}
	return "the " + noun
}
