package playtest

import (
	"slices"

	"github.com/hwgen/hwgen/campaign/playtest/internal/play"
	"github.com/hwgen/hwgen/campaign/playtest/internal/terrain"
	"github.com/hwgen/hwgen/internal/bind"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// course is a level that is laid out for play.
type course struct {
	barriers
	board play.Board
	// taskThings has the object, spawning node or shape of each of the board's
	// tasks, or the first piece of a door.
	taskThings []thing
	spots      []terrain.Spot
	// rigs has the rig of each of the decisives, or None.
	rigs []int
	// variety says in which ways the script can run differently.
	variety struct{ partySize, difficulty bool }
	// work is what the play has cost so far.
	work int
}

// layOut makes the board.
func (x *course) layOut() {
	x.board = play.Board{ID: x.opts.ID, Terrain: &x.terrain, Pieces: x.board.Pieces[:0], Tasks: x.board.Tasks[:0]}
	for i, spot := range x.arrivals {
		x.board.Starts = append(x.board.Starts, play.Start{ID: x.arrivalIDs[i], Spot: spot})
	}
	if x.listTasks(); x.ignoreHarmless() {
		x.markDecisive(x.roots())
		x.listTasks()
	}
	x.findRigs()
	for n := range x.board.Tasks {
		x.board.Tasks[n].Rig = x.rigOf(x.taskThings[n])
	}
	for _, p := range x.pieces {
		piece := play.Piece{Sort: p.sort, Rig: x.rigOf(p.thing), Spawned: p.spawned, Task: play.None, Bounds: p.bounds}
		if p.ignored || p.sort == play.Area && x.marks[p.thing]&decisive == 0 {
			piece.Sort = play.Ignored
		}
		for _, t := range append(p.copies, p.thing) {
			id, _ := x.place(t)
			piece.IDs = append(piece.IDs, id)
		}
		x.board.Pieces = append(x.board.Pieces, piece)
	}
	for n, t := range x.board.Tasks {
		for _, p := range t.Pieces {
			x.board.Pieces[p].Task = n
		}
	}
	for n, exit := range x.report.Exits {
		t := x.exitNodes[n]
		x.board.Exits = append(x.board.Exits, play.Exit{Node: x.node(t).ID, Rig: x.rigOf(t), Level: exit.Level, StartID: exit.StartID})
	}
	x.findTwins()
}

func (x *course) listTasks() {
	x.board.Tasks, x.taskThings, x.spots = x.board.Tasks[:0], x.taskThings[:0], x.spots[:0]
	for _, t := range x.decisives {
		if t < x.firstLight && x.kinds[t] != nil && !x.kinds[t].absent {
			x.addObjectTasks(t, x.kinds[t])
		}
	}
	for n, p := range x.pieces {
		switch {
		case p.sort != play.Area || x.marks[p.thing]&decisive == 0:
		case p.thing >= x.firstNode:
			x.addTask(play.Task{Verb: play.Enter, Pieces: []int32{int32(n)}, OnLeaving: x.marks[p.thing]&left != 0}, p.thing, p.bounds)
		case slices.Contains(x.taskThings, p.thing):
			x.board.Tasks[slices.Index(x.taskThings, p.thing)].Pieces = []int32{int32(n)}
		}
	}
	for n := range x.barrierList {
		if b := &x.barrierList[n]; b.sort == play.Door {
			x.addDoorTask(b)
		}
	}
}

// addObjectTasks adds what the party does to an object, or to each that a node spawns.
func (x *course) addObjectTasks(t thing, k *kind) {
	_, pos := x.place(t)
	task, body := play.Task{Spawned: t >= x.firstNode}, k.bodyAt(pos)
	arm := body
	arm.Radius += assets.TilePixels
	switch {
	case k.asset.Role == assets.Key:
		task.Verb, task.Key, task.Metal = play.Take, true, metalOf(k.asset.Metal)
	case k.asset.Role == assets.Door || x.marks[t]&watched == 0 && k.asset.Role != assets.Boss:
		return
	case x.isMonster(t):
		if x.marks[t]&struck != 0 {
			x.addTask(play.Task{Verb: play.Strike, Spawned: task.Spawned}, t, arm)
		}
		if task.Verb = play.Kill; k.stamp != nil {
			body = arm
		}
	case x.target(t) == bind.ToItem || k.asset.Kind == assets.Item:
		task.Verb = play.Take
	case x.marks[t]&struck != 0:
		task.Verb, body = play.Strike, arm
	default:
		return
	}
	x.addTask(task, t, body)
}

func metalOf(m assets.Metal) int { return min(m.Number(), play.Metals-1) }

func (x *course) addTask(task play.Task, t thing, target terrain.Target) {
	if x.work > play.MaxWork || x.ctx.Err() != nil {
		return
	}
	first := len(x.spots)
	x.spots = x.terrain.AppendSpots(x.spots, target)
	// Spots cost memory as well as time.
	x.work += 16 * (len(x.spots) - first)
	task.ID, _ = x.place(t)
	task.Spots = x.spots[first:]
	x.board.Tasks, x.taskThings = append(x.board.Tasks, task), append(x.taskThings, t)
}

func (x *course) addDoorTask(b *barrier) {
	near := b.bounds
	near.Centre, near.Radius = terrain.PixelAt(b.pos), near.Radius+2*assets.TilePixels
	n := len(x.board.Tasks)
	task := play.Task{Verb: play.Open, Metal: metalOf(b.metal), Pieces: b.pieces, Spawned: x.pieces[b.pieces[0]].spawned}
	if x.addTask(task, x.pieces[b.pieces[0]].thing, near); len(x.board.Tasks) > n {
		door := &x.board.Tasks[n]
		door.Spots = slices.DeleteFunc(door.Spots, func(s terrain.Spot) bool { return !slices.Contains(b.sides, s.Zone) })
	}
}
