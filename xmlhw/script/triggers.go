package script

import (
	"github.com/hwgen/hwgen/internal/bind"
	"github.com/hwgen/hwgen/xmlhw"
)

// AreaTrigger runs each time someone enters or leaves its shape.
type AreaTrigger struct {
	Event AreaEvent
	Types Who
	Shape xmlhw.Ref
}

// NodeType implements [xmlhw.Action].
func (*AreaTrigger) NodeType() xmlhw.NodeType { return "AreaTrigger" }

// Bind implements [xmlhw.Action].
func (a *AreaTrigger) Bind(b binder) {
	b.Int("event", (*int)(&a.Event))
	b.Int("types", (*int)(&a.Types))
	b.Ref("shape", &a.Shape, bind.ToShape)
}

// AllPlayersAreaTrigger runs when every living player is in its shape.
type AllPlayersAreaTrigger struct {
	Shape xmlhw.Ref
	// Waiting is shown until then.
	Waiting string
}

// NodeType implements [xmlhw.Action].
func (*AllPlayersAreaTrigger) NodeType() xmlhw.NodeType { return "AllPlayersAreaTrigger" }

// Bind implements [xmlhw.Action].
func (a *AllPlayersAreaTrigger) Bind(b binder) {
	b.Ref("shape", &a.Shape, bind.ToShape)
	b.String("msg", &a.Waiting)
}

// ObjectEventTrigger runs when something happens to one of its objects.
type ObjectEventTrigger struct {
	Event  ObjectEvent
	Object xmlhw.Ref
}

// NodeType implements [xmlhw.Action].
func (*ObjectEventTrigger) NodeType() xmlhw.NodeType { return "ObjectEventTrigger" }

// Bind implements [xmlhw.Action].
func (a *ObjectEventTrigger) Bind(b binder) {
	b.String("event", (*string)(&a.Event))
	b.Ref("object", &a.Object, bind.ToObject)
}

// GlobalEventTrigger runs when its event is raised. Running it from another
// node raises the event.
type GlobalEventTrigger struct {
	Event Event
}

// NodeType implements [xmlhw.Action].
func (*GlobalEventTrigger) NodeType() xmlhw.NodeType { return "GlobalEventTrigger" }

// Bind implements [xmlhw.Action].
func (a *GlobalEventTrigger) Bind(b binder) { b.String(bind.Bare, (*string)(&a.Event)) }

// TimerTrigger runs once a period for as long as it is enabled.
type TimerTrigger struct {
	Period xmlhw.Millis
}

// NodeType implements [xmlhw.Action].
func (*TimerTrigger) NodeType() xmlhw.NodeType { return "TimerTrigger" }

// Bind implements [xmlhw.Action].
func (a *TimerTrigger) Bind(b binder) { b.Int(bind.Bare, (*int)(&a.Period)) }
