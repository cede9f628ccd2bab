package scatter

import (
	"math"
	"slices"

	"github.com/hwgen/hwgen/layout"
)

// maxLights is how many lights a [Dungeon] has at most.
const maxLights = 12

// Light is a place that deserves one of a renderer's few dynamic lights.
type Light struct {
	At layout.Point
	// Source is what shines. One light in the boss room's centre stands for all its braziers.
	Source PropKind
}

// chooseLights lights the boss, the portal and the shrines, and spends the rest
// of the budget on torches, each as far as can be from the lights before it.
func (d *Dungeon) chooseLights() {
	d.Lights = append(make([]Light, 0, maxLights), Light{d.boss().Centre(), brazierProp})
	var torches []layout.Point
	for _, prop := range d.Props {
		switch prop.Kind {
		case portalProp, crystalProp:
			d.Lights = append(d.Lights, Light{prop.At, prop.Kind})
		case torchProp:
			torches = append(torches, prop.At)
		}
	}
	gaps := slices.Repeat([]int{math.MaxInt}, len(torches))
	for counted := 0; len(d.Lights) < maxLights && len(torches) > 0; {
		for ; counted < len(d.Lights); counted++ {
			for i, torch := range torches {
				gaps[i] = min(gaps[i], squareDistance(torch, d.Lights[counted].At))
			}
		}
		widest := slices.Max(gaps)
		if widest == 0 {
			return
		}
		d.Lights = append(d.Lights, Light{torches[slices.Index(gaps, widest)], torchProp})
	}
}
