package script_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/internal/bind"
	"github.com/hwgen/hwgen/internal/reference"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

func Example() {
	level := xmlhw.NewLevel()
	script.Arrive(level, xmlhw.At(4, 4), 1, "")
	script.Exit(level, xmlhw.At(20, 4), 3, "cellar")

	// A level that was read has raw actions.
	read, err := xmlhw.ReadLevel(bytes.NewReader(level.AppendXML(nil)))
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, n := range read.Nodes {
		action, _ := script.Decode(n.Action)
		if exit, ok := action.(*script.LevelExitArea); ok {
			fmt.Println("to", exit.Level, "from", n.Pos)
		}
	}
	// Output: to cellar from {20 4}
}

// field is a parameter as the game's table of nodes describes it.
type field struct {
	Name, Tag string
	Ref       *struct{ To []string }
}

// probe is a Binder that lists the parameters, and gives each its own value.
type probe struct{ fields []string }

func (p *probe) add(name, tag string) int {
	p.fields = append(p.fields, name+":"+tag)
	return len(p.fields)
}
func (p *probe) Int(name string, v *int)       { *v = p.add(name, "int") }
func (p *probe) Float(name string, v *float32) { *v = float32(p.add(name, "float")) + 0.5 }
func (p *probe) Bool(name string, v *bool)     { *v = p.add(name, "bool") > 0 }
func (p *probe) String(name string, v *string) { *v = fmt.Sprint("<", p.add(name, "string")) }
func (p *probe) Tree(*xmlhw.Value)             {}
func (p *probe) Ref(name string, v *xmlhw.Ref, to bind.Target) {
	id := xmlhw.ID(p.add(name, fmt.Sprint(to)))
	*v = xmlhw.Ref{Static: []xmlhw.ID{id, 90}, Dynamic: []xmlhw.ID{91, id}}
}

func (f field) String() string {
	if f.Ref == nil {
		return f.Name + ":" + f.Tag
	}
	var to bind.Target
	for _, kind := range f.Ref.To {
		to |= map[string]bind.Target{
			"doodad": bind.ToDoodad, "actor": bind.ToActor, "item": bind.ToItem, "node": bind.ToNode,
			"shape": bind.ToShape, "variable": bind.ToVariable, "counter": bind.ToCounter,
		}[kind]
	}
	return fmt.Sprint(f.Name, ":", to)
}

func TestEveryActionBindsTheGamesParameters(t *testing.T) {
	var game struct {
		Types map[xmlhw.NodeType]struct {
			Role       string
			Remake     bool
			Parameters struct {
				field
				Form   string
				Fields []field
			}
		}
	}
	require.NoError(t, json.Unmarshal(reference.Read(t, "game/nodes.json"), &game))
	for name, node := range game.Types {
		action := script.New(name)
		if action == nil {
			assert.False(t, node.Remake || node.Role == "trigger" || node.Role == "branch", "%s matters to play", name)
			continue
		}
		var want []string
		for _, f := range node.Parameters.Fields {
			want = append(want, f.String())
		}
		if node.Parameters.Form != "dictionary" {
			node.Parameters.Name = bind.Bare
			want = []string{node.Parameters.String()}
		}
		var got probe
		action.Bind(&got)
		assert.Equal(t, name, action.NodeType())
		assert.Equal(t, want, got.fields, name)
		assert.GreaterOrEqual(t, len(want), reflect.TypeOf(action).Elem().NumField(), "%s has a field that it does not bind", name)

		level := xmlhw.NewLevel()
		level.AddNode(xmlhw.Vec{}, action)
		read, err := xmlhw.ReadLevel(bytes.NewReader(level.AppendXML(nil)))
		require.NoError(t, err)
		decoded, err := script.Decode(read.Nodes[0].Action)
		require.NoError(t, err)
		assert.Equal(t, action, decoded)
	}
}

func TestDecodeTakesTheEditorsNodes(t *testing.T) {
	for _, name := range []string{"ap_hub_castle", "test_lobby", "excerpt_piratecove_nodes", "prefab_chest_trap_speech"} {
		level, err := xmlhw.ReadLevel(bytes.NewReader(reference.Read(t, "inputs/levels/"+name+".xml")))
		require.NoError(t, err)
		for _, n := range level.Nodes {
			action, err := script.Decode(n.Action)
			require.NoError(t, err)
			_, raw := action.(*xmlhw.Raw)
			assert.Equal(t, script.New(n.Action.NodeType()) == nil, raw)
		}
	}
}

func TestDecode(t *testing.T) {
	raw := func(t xmlhw.NodeType, fields ...xmlhw.Value) *xmlhw.Raw {
		return &xmlhw.Raw{Type: t, Parameters: xmlhw.Value{Kind: xmlhw.Dictionary, Name: bind.Bare, Children: fields}}
	}
	diameter := xmlhw.Value{Kind: xmlhw.Int, Name: "diameter", Int: 2}
	for name, c := range map[string]struct {
		in, want xmlhw.Action
		err      string
	}{
		"typed":          {in: &script.GameEnd{Text: "x"}, want: &script.GameEnd{Text: "x"}},
		"unknown":        {in: raw("Weather", diameter), want: raw("Weather", diameter)},
		"no mask":        {in: raw("CircleShape", diameter), want: &script.CircleShape{Diameter: 2, Types: script.Anyone}},
		"no parameters":  {in: &xmlhw.Raw{Type: "RespawnPlayers"}, want: &script.RespawnPlayers{}},
		"missing field":  {in: raw("GameEnd"), err: `GameEnd: bad parameter: "text" is missing`},
		"wrong tag":      {in: raw("GameEnd", xmlhw.Value{Kind: xmlhw.Int, Name: "text"}), err: `"text" is <int>, not <string>`},
		"bare and wrong": {in: raw("TimerTrigger"), err: `"parameters" is <dictionary>, not <int>`},
	} {
		got, err := script.Decode(c.in)
		if c.err != "" {
			require.ErrorContains(t, err, c.err, name)
			continue
		}
		require.NoError(t, err, name)
		assert.Equal(t, c.want, got, name)
	}
}

func FuzzDecode(f *testing.F) {
	level := xmlhw.NewLevel()
	script.Arrive(level, xmlhw.Vec{}, 1, "Title")
	f.Add(level.AppendXML(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		level, err := xmlhw.ReadLevel(bytes.NewReader(data))
		if err != nil {
			return
		}
		for _, n := range level.Nodes {
			action, _ := script.Decode(n.Action)
			require.Equal(t, n.Action.NodeType(), action.NodeType())
		}
	})
}
