package play

import (
	"slices"

	"github.com/hwgen/hwgen/campaign/playtest/internal/terrain"
	"github.com/hwgen/hwgen/xmlhw"
)

// border is the way from a zone to its neighbour.
type border struct{ from, to int32 }

// arrival is how a flood got to a zone.
type arrival struct {
	// from is the zone before, and portal the piece that teleported the party
	// from there, or None.
	from, portal int32
	// chores counts those that had been done by then.
	chores int32
}

// reach is where a party can walk without setting anything off. It grows as the
// party does its chores.
type reach struct {
	*party
	reached  []bool
	arrivals []arrival
	// stops lists the borders that cannot be crossed so.
	stops []border
	// heed says which areas stop the flood: those of at least this pull.
	heed pull
	// timed is true if a piece that is open may shut before the party is past.
	timed bool
	// touched has, for each zone that is a wanted area at a stop, the zone before plus one.
	touched []int32
	chores  []chore
}

func (p *party) flood(heed pull, timed bool) *reach { return p.floodIn(new(reach), heed, timed) }

// floodIn is flood in the memory of r.
func (p *party) floodIn(r *reach, heed pull, timed bool) *reach {
	zones := len(p.Terrain.Zones)
	*r = reach{
		party: p, heed: heed, timed: timed && p.due() > 0, stops: r.stops[:0],
		reached: terrain.Zeroed(r.reached, zones), arrivals: terrain.Zeroed(r.arrivals, zones), touched: terrain.Zeroed(r.touched, zones),
	}
	p.search.work += 32 + zones
	if !p.blocked(p.at.Zone) {
		r.add(p.at.Zone, arrival{from: p.at.Zone, portal: None})
		r.spread()
	}
	return r
}

// sight returns the reach, grown over all that no wall parts from it. A monster
// there is shot, or lured, without setting anything off.
func (r *reach) sight() *reach {
	s := &reach{
		party: r.party, heed: chancy + 1, chores: r.chores,
		reached: slices.Clone(r.reached), arrivals: slices.Clone(r.arrivals), stops: slices.Clone(r.stops), touched: slices.Clone(r.touched),
	}
	r.search.work += 32 + len(r.reached)
	s.spread()
	return s
}

func (r *reach) add(zone int32, how arrival) {
	if !r.reached[zone] {
		how.chores = int32(len(r.chores))
		r.reached[zone], r.arrivals[zone] = true, how
		for _, next := range r.Terrain.Zones[zone].Next {
			r.stops = append(r.stops, border{zone, next})
		}
	}
}

// spread tries every stop again.
func (r *reach) spread() {
	clear(r.touched)
	kept := 0
	for i := 0; i < len(r.stops); i++ {
		b := r.stops[i]
		r.search.work += 4
		if r.reached[b.to] || r.cross(b) {
			continue
		}
		r.stops[kept], kept = b, kept+1
	}
	r.stops = r.stops[:kept]
}

// cross crosses a border if nothing stops the party there.
func (r *reach) cross(b border) bool {
	if r.blocked(b.to) || r.late(b) {
		return false
	}
	pull, piece := r.pullAt(b)
	spot, isPortal := r.hops[piece]
	switch {
	case isPortal && r.heed <= chancy: // sight does not teleport
		r.add(spot.Zone, arrival{from: b.from, portal: piece})
	case pull < r.heed:
		r.add(b.to, arrival{from: b.from, portal: None})
	case pull == wanted:
		r.touched[b.to] = b.from + 1
		return false
	default:
		return false
	}
	return true
}

// pullAt returns the strongest pull of the areas whose edge lies on a border,
// and that area. Only a chancy area minds being left.
func (p *party) pullAt(b border) (strongest pull, piece int32) {
	piece = None
	from, to := p.Terrain.Zones[b.from].Pieces, p.Terrain.Zones[b.to].Pieces
	for _, n := range to {
		if pull := p.pull(n); pull > strongest && !slices.Contains(from, n) {
			strongest, piece = pull, n
		}
	}
	for _, n := range from {
		if strongest < chancy && p.pull(n) == chancy && !slices.Contains(to, n) {
			strongest, piece = chancy, n
		}
	}
	return strongest, piece
}

// late reports whether a piece shuts before the party can walk out from under it.
func (r *reach) late(b border) bool {
	if !r.timed {
		return false
	}
	for _, n := range r.Terrain.Zones[b.from].Pieces {
		piece := &r.Pieces[n]
		if !piece.blocks() || piece.Rig == None || r.search.waives(piece) || slices.Contains(r.Terrain.Zones[b.to].Pieces, n) {
			continue
		}
		if q := r.states[piece.Rig]; q.rig.nature == risky {
			if left := q.foresee()[r.slots[n]]; left > 0 && r.timeTo(r.beside(n, b.to)) > left {
				return true
			}
		}
	}
	return false
}

// timeTo returns how long the party walks to a spot that it has reached, or that
// lies beside one.
func (r *reach) timeTo(spot terrain.Spot) xmlhw.Millis {
	var pixels float32
	for _, leg := range r.legs(spot) {
		pixels += terrain.Length(leg.corners)
	}
	return WalkingTime(pixels)
}

// leg is a walk that ends at a portal, or where the party is going.
type leg struct {
	corners []terrain.Pixel
	portal  int32
}

// legs returns the way to a spot that the party has reached, or that lies beside one.
func (r *reach) legs(to terrain.Spot) []leg {
	zone := to.Zone
	if next := r.Terrain.Zones[zone].Next; !r.reached[zone] {
		zone = r.at.Zone
		if i := slices.IndexFunc(next, func(z int32) bool { return r.reached[z] }); i >= 0 {
			zone = next[i]
		}
	}
	var portals []int32
	for ; r.reached[zone] && r.arrivals[zone].from != zone; zone = r.arrivals[zone].from {
		if portal := r.arrivals[zone].portal; portal != None {
			portals = append(portals, portal)
		}
	}
	var legs []leg
	from := r.at
	for _, portal := range slices.Backward(portals) {
		legs = append(legs, leg{r.walk(from, r.Tasks[r.Pieces[portal].Task].Spots[0]), portal})
		from = r.hops[portal]
	}
	return append(legs, leg{r.walk(from, to), None})
}

func (r *reach) walk(from, to terrain.Spot) []terrain.Pixel {
	was := r.reached[to.Zone]
	r.reached[to.Zone] = true
	corners := r.Terrain.AppendPath(append(make([]terrain.Pixel, 0, 16), from.Pixel), from, to, r.reached)
	r.reached[to.Zone] = was
	if r.search.work += 256 + 16*int(from.Distance(to.Pixel)); len(corners) == 1 {
		return append(corners, to.Pixel)
	}
	return corners
}

// spotFor returns the spot nearest to the party from which it can do a chore,
// and the reached zone that it comes from.
func (r *reach) spotFor(t *Task, near terrain.Pixel) (best terrain.Spot, from int32, ok bool) {
	for _, spot := range t.Spots {
		zone := spot.Zone
		if !r.reached[zone] {
			if zone = r.touched[zone] - 1; zone < 0 || t.Verb == Open || t.Pieces == nil {
				continue
			}
		}
		if !ok || spot.Distance(near) < best.Distance(near) {
			best, from, ok = spot, zone, true
		}
	}
	return best, from, ok
}
