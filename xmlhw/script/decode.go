package script

import (
	"cmp"
	"fmt"

	"github.com/hwgen/hwgen/internal/bind"
	"github.com/hwgen/hwgen/internal/logic"
	"github.com/hwgen/hwgen/xmlhw"
)

// New returns an action of the given type with its parameters at zero, or nil
// if the type is unknown.
func New(t xmlhw.NodeType) xmlhw.Action {
	switch t {
	case "AddParallaxLayer":
		return new(AddParallaxLayer)
	case "AllPlayersAreaTrigger":
		return new(AllPlayersAreaTrigger)
	case "AnnounceText":
		return new(AnnounceText)
	case "AreaTrigger":
		return new(AreaTrigger)
	case "ChangeDoodadState":
		return new(ChangeDoodadState)
	case "ChangeVariable":
		return new(logic.ChangeVariable)
	case "CheckGlobalFlag":
		return new(CheckGlobalFlag)
	case "CheckVariable":
		return new(logic.CheckVariable)
	case "Checkpoint":
		return new(Checkpoint)
	case "CircleShape":
		return new(CircleShape)
	case "Counter":
		return new(Counter)
	case "DangerArea":
		return new(DangerArea)
	case "DestroyObject":
		return new(DestroyObject)
	case "DifficultyFilter":
		return new(logic.DifficultyFilter)
	case "GameEnd":
		return new(GameEnd)
	case "GlobalEventTrigger":
		return new(GlobalEventTrigger)
	case "HideObject":
		return new(HideObject)
	case "IncrementCounter":
		return new(logic.IncrementCounter)
	case "LevelExit":
		return new(LevelExit)
	case "LevelExitArea":
		return new(LevelExitArea)
	case "LevelStart":
		return new(LevelStart)
	case "ObjectEventTrigger":
		return new(ObjectEventTrigger)
	case "PlayMusic":
		return new(PlayMusic)
	case "PlaySound":
		return new(PlaySound)
	case "PlayerCount":
		return new(logic.PlayerCount)
	case "ProjectileShooter":
		return new(ProjectileShooter)
	case "ProjectileSpewer":
		return new(ProjectileSpewer)
	case "Random":
		return new(Random)
	case "RectangleShape":
		return new(RectangleShape)
	case "RespawnPlayers":
		return new(RespawnPlayers)
	case "ScriptLink":
		return new(ScriptLink)
	case "SetGlobalFlag":
		return new(SetGlobalFlag)
	case "ShopArea":
		return new(ShopArea)
	case "ShowSpeechBubble":
		return new(ShowSpeechBubble)
	case "SpawnObject":
		return new(SpawnObject)
	case "TimerTrigger":
		return new(TimerTrigger)
	case "ToggleElement":
		return new(ToggleElement)
	case "ToggleImmortality":
		return new(ToggleImmortality)
	case "TogglePhysics":
		return new(TogglePhysics)
	case "Variable":
		return new(logic.Variable)
	}
	return nil
}

// Decode returns the typed form of an [xmlhw.Raw] action, without any fields
// that the type does not have. It returns an action that is already typed, or
// whose type is unknown, as it is. It fails if the parameters do not suit the type.
//
// The few nodes that the playtest knows and this package does not name, such as
// those on variables, get an internal type. Read those from the Raw action.
func Decode(action xmlhw.Action) (xmlhw.Action, error) {
	raw, ok := action.(*xmlhw.Raw)
	if !ok {
		return action, nil
	}
	typed := New(raw.Type)
	d := decoder{parameters: &raw.Parameters}
	switch a := typed.(type) {
	case nil:
		return raw, nil
	// Shapes in older files have no mask.
	case *RectangleShape:
		a.Types, d.optional = Anyone, "types"
	case *CircleShape:
		a.Types, d.optional = Anyone, "types"
	}
	if typed.Bind(&d); d.err != nil {
		return raw, fmt.Errorf("%s: %w", raw.Type, d.err)
	}
	return typed, nil
}

// decoder is the binder that sets parameters from a file's values.
type decoder struct {
	parameters *xmlhw.Value
	// optional names a parameter that may be absent. References always may.
	optional string
	err      error
}

func (d *decoder) fail(name, problem string) {
	d.err = cmp.Or(d.err, fmt.Errorf("bad parameter: %q %s", name, problem))
}

func (d *decoder) find(name string) *xmlhw.Value {
	if name == bind.Bare && d.parameters.Kind != 0 {
		return d.parameters
	}
	return d.parameters.Child(name)
}

// is reports whether the parameter v is present and of the right kind.
func (d *decoder) is(v *xmlhw.Value, name string, kind xmlhw.Kind) bool {
	switch {
	case v == nil && name != d.optional:
		d.fail(name, "is missing")
	case v != nil && v.Kind != kind:
		d.fail(name, fmt.Sprintf("is <%s>, not <%s>", v.Kind, kind))
	}
	return v != nil && v.Kind == kind
}

func (d *decoder) Int(name string, to *int) {
	if v := d.find(name); d.is(v, name, xmlhw.Int) {
		*to = int(v.Int)
	}
}

func (d *decoder) Float(name string, to *float32) {
	// Some tools write a whole float as an int, and the game takes it.
	if v := d.find(name); v != nil && v.Kind == xmlhw.Int {
		*to = float32(v.Int)
	} else if d.is(v, name, xmlhw.Float) {
		*to = v.Float
	}
}

func (d *decoder) Bool(name string, to *bool) {
	if v := d.find(name); d.is(v, name, xmlhw.Bool) {
		*to = v.Bool
	}
}

func (d *decoder) String(name string, to *string) {
	if v := d.find(name); d.is(v, name, xmlhw.String) {
		*to = v.Text
	}
}

func (d *decoder) Ref(name string, to *xmlhw.Ref, _ bind.Target) {
	if v := d.find(name); v != nil && d.is(v, name, xmlhw.Dictionary) {
		// Dynamic ids are each followed by a zero.
		to.Static, to.Dynamic = d.ids(v, "static", 1), d.ids(v, "dynamic", 2)
	}
}

func (d *decoder) ids(ref *xmlhw.Value, name string, stride int) []xmlhw.ID {
	v := ref.Child(name)
	if v == nil || !d.is(v, name, xmlhw.IntArray) {
		return nil
	}
	ids := make([]xmlhw.ID, 0, len(v.Ints)/stride)
	for i := 0; i < len(v.Ints); i += stride {
		ids = append(ids, xmlhw.ID(v.Ints[i]))
	}
	return ids
}

func (*decoder) Tree(*xmlhw.Value) {}

// Asset returns the file that a typed action spawns, fires or applies, or ""
// if there is none.
func Asset(action xmlhw.Action) xmlhw.Path {
	switch a := action.(type) {
	case *SpawnObject:
		return a.Type
	case *ProjectileSpewer:
		return a.Projectile
	case *ProjectileShooter:
		return a.Projectile
	case *DangerArea:
		return a.Buff
	}
	return ""
}
