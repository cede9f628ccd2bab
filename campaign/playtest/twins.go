package playtest

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/hwgen/hwgen/campaign/playtest/internal/play"
	"github.com/hwgen/hwgen/internal/bind"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// findTwins finds the tasks that are as good as each other, such as the guards
// of one room. The play then counts them, and need not try them in every order.
func (x *course) findTwins() {
	const few = 3
	if len(x.board.Tasks) <= few {
		return
	}
	var uses []int
	if slices.ContainsFunc(x.board.Tasks, func(t play.Task) bool { return t.Verb == play.Open }) {
		uses = x.zoneUses()
	}
	perRig := make([]int, len(x.board.Rigs))
	for _, task := range x.board.Tasks {
		if task.Rig != play.None {
			perRig[task.Rig]++
		}
	}
	classes, p := map[string]int{}, portrait{course: x}
	for n := range x.board.Tasks {
		task := &x.board.Tasks[n]
		p.text = p.text[:0]
		switch {
		case task.Verb == play.Open && task.Rig == play.None && x.leadsNowhere(task, uses):
			p.text = strconv.AppendInt(p.text, int64(task.Metal), 10)
		case task.Rig == play.None || perRig[task.Rig] <= few || !p.task(task, x.taskThings[n]):
			continue
		}
		if classes[string(p.text)] == 0 {
			classes[string(p.text)] = len(classes) + 1
		}
		task.Twin = classes[string(p.text)]
	}
}

// zoneUses counts the tasks, arrivals and barriers at each zone.
func (x *course) zoneUses() []int {
	uses := make([]int, len(x.terrain.Zones))
	for _, spot := range x.arrivals {
		uses[spot.Zone]++
	}
	for _, task := range x.board.Tasks {
		for _, spot := range task.Spots {
			if task.Verb != play.Open {
				uses[spot.Zone]++
			}
		}
	}
	for _, b := range x.barrierList {
		for _, zone := range slices.Concat(b.sides, b.under) {
			uses[zone]++
		}
	}
	return uses
}

// leadsNowhere reports whether a door hides no task and no other barrier.
func (x *course) leadsNowhere(door *play.Task, uses []int) bool {
	b, busy := &x.barrierList[x.pieces[door.Pieces[0]].barrier], 0
	for _, zone := range slices.Concat(b.sides, b.under) {
		// What lies beyond an area is not counted at this zone.
		if uses[zone] > 1 || slices.ContainsFunc(x.terrain.Zones[zone].Next, func(next int32) bool {
			return !slices.Contains(b.under, next) && !slices.Contains(b.sides, next)
		}) {
			busy++
		}
	}
	return busy <= 1
}

// portrait is the [bind.Binder] that describes what a task sets off. It spells
// out the nodes that are the task's own, and names those that others share.
type portrait struct {
	*course
	text []byte
	// own has the task's object or shape, and the trigger being described.
	own [2]thing
	// effects lists, for each vertex, the decisive ones that it affects.
	effects map[thing][]thing
	// disarms is true if the trigger switches itself off.
	disarms bool
}

// task describes a task, and reports whether it can be done only once.
func (p *portrait) task(task *play.Task, t thing) bool {
	if p.effects == nil {
		p.listEffects()
	}
	if task.Key || task.Verb == play.Open || task.OnLeaving || p.kinds[t] != nil && p.kinds[t].stamp != nil {
		return false
	}
	boss := p.kinds[t] != nil && p.kinds[t].asset.Role == assets.Boss
	p.text = fmt.Append(p.text, "rig", task.Rig, task.Verb, boss)
	if p.own[0] = t; !task.Spawned {
		p.causesOf(t)
	}
	once := task.Verb == play.Kill || task.Verb == play.Take
	for _, trigger := range p.effects[t] {
		if task.Spawned && p.linked(t, trigger) {
			continue
		}
		p.own[1], p.disarms = trigger, false
		if p.action(trigger) == nil || p.shared(trigger) {
			p.number(int(trigger))
			if !once {
				return false
			}
			continue
		}
		p.causesOf(trigger)
		if p.describe(trigger, 0); !once && !p.disarms && p.node(trigger).Times != 1 {
			return false
		}
	}
	return true
}

func (p *portrait) listEffects() {
	p.effects = map[thing][]thing{}
	for _, t := range p.decisives {
		for w := p.causes[t]; w != 0; w = p.wires[w].next {
			p.effects[p.wires[w].from] = append(p.effects[p.wires[w].from], t)
		}
	}
}

func (p *portrait) linked(from, to thing) bool {
	return p.action(to) != nil && slices.ContainsFunc(p.node(from).Links, func(l xmlhw.Link) bool { return l.To == p.node(to).ID })
}

// shared reports whether a trigger watches more than the task's own thing.
func (p *portrait) shared(trigger thing) bool {
	for w := p.causes[trigger]; w != 0; w = p.wires[w].next {
		if _, toggle := p.action(p.wires[w].from).(*script.ToggleElement); !toggle && p.wires[w].from != p.own[0] {
			return true
		}
	}
	return false
}

// causesOf names what affects t, but for the task's own things.
func (p *portrait) causesOf(t thing) {
	for w := p.causes[t]; w != 0; w = p.wires[w].next {
		if from := p.wires[w].from; from != p.own[0] && (p.action(t) == nil || !p.linked(t, from) || !p.private(from)) {
			p.number(int(from))
		}
	}
}

// private reports whether one wire at most runs or switches a node.
func (p *portrait) private(t thing) bool {
	w := p.causes[t]
	return p.action(t) != nil && (w == 0 || p.wires[w].next == 0)
}

func (p *portrait) describe(t thing, depth int) {
	const maxDepth = 8
	n := p.node(t)
	p.text = fmt.Append(p.text, "(", n.Action.NodeType(), n.Enabled, n.Times)
	switch p.action(t).(type) {
	case *script.SpawnObject, *script.LevelExit, *script.LevelExitArea, *script.GameEnd, *script.Counter:
		// What these do depends on which node it is.
		p.number(int(t))
	}
	p.action(t).Bind(p)
	for _, link := range n.Links {
		to, ok := p.find(link.To)
		if !ok || p.marks[to]&decisive == 0 {
			continue
		}
		if p.number(int(link.Delay)); depth == maxDepth || !p.private(to) {
			p.number(int(to))
			continue
		}
		if a, ok := p.action(to).(*script.ToggleElement); ok && depth == 0 && link.Delay <= 0 && a.State == script.Off && p.node(to).Enabled {
			p.disarms = p.disarms || slices.Contains(a.Element.Static, n.ID)
		}
		p.describe(to, depth+1)
	}
	p.text = append(p.text, ')')
}

func (p *portrait) number(n int) { p.text = append(strconv.AppendInt(p.text, int64(n), 10), ' ') }

func (p *portrait) Int(_ string, v *int)       { p.number(*v) }
func (p *portrait) Float(_ string, v *float32) { p.text = fmt.Append(p.text, *v) }
func (p *portrait) Bool(_ string, v *bool)     { p.text = strconv.AppendBool(p.text, *v) }
func (p *portrait) String(_ string, v *string) { p.text = strconv.AppendQuote(p.text, *v) }
func (*portrait) Tree(*xmlhw.Value)            {}

func (p *portrait) Ref(_ string, ref *xmlhw.Ref, _ bind.Target) {
	for _, id := range slices.Concat(ref.Static, ref.Dynamic) {
		switch t, ok := p.find(id); {
		case !ok || p.marks[t]&decisive == 0:
		case slices.Contains(p.own[:], t):
			p.text = append(p.text, '@')
		default:
			p.number(int(t))
		}
	}
	p.text = append(p.text, ';')
}
