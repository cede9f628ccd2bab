package script

import (
	"github.com/hwgen/hwgen/internal/bind"
	"github.com/hwgen/hwgen/xmlhw"
)

// AnnounceText shows text, replacing any in the same style.
type AnnounceText struct {
	Text  string
	Time  xmlhw.Millis
	Style TextStyle
}

// NodeType implements [xmlhw.Action].
func (*AnnounceText) NodeType() xmlhw.NodeType { return "AnnounceText" }

// Bind implements [xmlhw.Action].
func (a *AnnounceText) Bind(b binder) {
	b.String("text", &a.Text)
	b.Int("time", (*int)(&a.Time))
	b.Int("type", (*int)(&a.Style))
}

// PlaySound plays a sound everywhere, or near its node if Positional is set.
type PlaySound struct {
	Sound      Cue
	Loop       bool
	Positional bool
	Range      float32
}

// NodeType implements [xmlhw.Action].
func (*PlaySound) NodeType() xmlhw.NodeType { return "PlaySound" }

// Bind implements [xmlhw.Action].
func (a *PlaySound) Bind(b binder) {
	b.String("sound", (*string)(&a.Sound))
	b.Bool("loop", &a.Loop)
	b.Bool("play3d", &a.Positional)
	b.Float("range3d", &a.Range)
}

// PlayMusic replaces the music.
type PlayMusic struct {
	Sound Cue
	Loop  bool
}

// NodeType implements [xmlhw.Action].
func (*PlayMusic) NodeType() xmlhw.NodeType { return "PlayMusic" }

// Bind implements [xmlhw.Action].
func (a *PlayMusic) Bind(b binder) {
	b.String("sound", (*string)(&a.Sound))
	b.Bool("loop", &a.Loop)
}

// ChangeDoodadState shows another of a doodad's sprites.
type ChangeDoodadState struct {
	State  string
	Object xmlhw.Ref
}

// NodeType implements [xmlhw.Action].
func (*ChangeDoodadState) NodeType() xmlhw.NodeType { return "ChangeDoodadState" }

// Bind implements [xmlhw.Action].
func (a *ChangeDoodadState) Bind(b binder) {
	b.String("state", &a.State)
	b.Ref("object", &a.Object, bind.ToDoodad)
}

// HideObject shows ([On]) or hides objects. Their colliders stay.
type HideObject struct {
	State   Switch
	Element xmlhw.Ref
}

// NodeType implements [xmlhw.Action].
func (*HideObject) NodeType() xmlhw.NodeType { return "HideObject" }

// Bind implements [xmlhw.Action].
func (a *HideObject) Bind(b binder) {
	b.Int("state", (*int)(&a.State))
	b.Ref("element", &a.Element, bind.ToObject)
}

// AddParallaxLayer adds a scrolling backdrop. Layer -1000 lies under the
// tiles.
type AddParallaxLayer struct {
	Sprite    Cue
	Layer     int
	FadeIn    xmlhw.Millis
	ParallaxX float32
	ParallaxY float32
	ScrollX   float32
	ScrollY   float32
}

// NodeType implements [xmlhw.Action].
func (*AddParallaxLayer) NodeType() xmlhw.NodeType { return "AddParallaxLayer" }

// Bind implements [xmlhw.Action].
func (a *AddParallaxLayer) Bind(b binder) {
	b.String("sprite", (*string)(&a.Sprite))
	b.Int("layer", &a.Layer)
	b.Int("fade-in", (*int)(&a.FadeIn))
	b.Float("x-parallax", &a.ParallaxX)
	b.Float("y-parallax", &a.ParallaxY)
	b.Float("x-scroll", &a.ScrollX)
	b.Float("y-scroll", &a.ScrollY)
}

// ShowSpeechBubble shows text over objects, or at its node if it names none.
type ShowSpeechBubble struct {
	Style   xmlhw.Path
	Text    string
	Objects xmlhw.Ref
	Offset  xmlhw.Vec
	Width   int
	Layer   int
	// Time is 0 for the usual length, or -1 for ever.
	Time xmlhw.Millis
	// Execute runs when the bubble ends.
	Execute xmlhw.Ref
}

// NodeType implements [xmlhw.Action].
func (*ShowSpeechBubble) NodeType() xmlhw.NodeType { return "ShowSpeechBubble" }

// Bind implements [xmlhw.Action].
func (a *ShowSpeechBubble) Bind(b binder) {
	b.String("style", (*string)(&a.Style))
	b.String("text", &a.Text)
	b.Ref("objects", &a.Objects, bind.ToObject)
	b.Float("x-offset", &a.Offset.X)
	b.Float("y-offset", &a.Offset.Y)
	b.Int("width", &a.Width)
	b.Int("layer", &a.Layer)
	b.Int("time", (*int)(&a.Time))
	b.Ref("execute", &a.Execute, bind.ToNode)
}
