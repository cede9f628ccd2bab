package terrain

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

type obstacle struct {
	shape assets.Shape
	at    Pixel
	piece bool
}

// clearance is the distance from a point to the obstacle, by plain geometry.
func (o obstacle) clearance(x, y float64) float64 {
	x, y = x-float64(o.at.X), y-float64(o.at.Y)
	nearest, inside := math.Inf(1), len(o.shape.Corners) > 2
	for i, a := range o.shape.Corners {
		b := o.shape.Corners[(i+1)%len(o.shape.Corners)]
		ex, ey, px, py := float64(b.X-a.X), float64(b.Y-a.Y), x-float64(a.X), y-float64(a.Y)
		along := min(max((px*ex+py*ey)/max(ex*ex+ey*ey, 1), 0), 1)
		nearest, inside = min(nearest, math.Hypot(px-along*ex, py-along*ey)), inside && ex*py >= ey*px
	}
	if inside {
		return 0
	}
	return nearest - float64(o.shape.Radius)
}

func drawObstacles(t *rapid.T) []obstacle {
	number := func(lo, hi int) float32 { return float32(rapid.IntRange(lo, hi).Draw(t, "n")) }
	obstacles := make([]obstacle, rapid.IntRange(1, 25).Draw(t, "obstacles"))
	for i := range obstacles {
		o := &obstacles[i]
		o.at, o.piece = Pixel{int32(number(-70, 70)), int32(number(-40, 40))}, number(0, 3) == 3
		switch number(0, 2) {
		case 0:
			o.shape = assets.Box(0, 0, number(1, 60), number(1, 40))
		case 1:
			o.shape = assets.Circle(number(-4, 4), number(-4, 4), number(1, 12)+0.25)
		default:
			o.shape = assets.Hull(assets.Point{}, assets.Point{X: number(-30, 30), Y: number(-30, 30)}, assets.Point{X: number(-30, 30), Y: number(-30, 30)})
		}
	}
	return obstacles
}

func build(t *rapid.T, land *Terrain, obstacles []obstacle) {
	land.Reset()
	for i, o := range obstacles {
		if stamp := NewStamp([]assets.Shape{o.shape}); o.piece {
			land.AddPiece(int32(i), stamp, o.at)
		} else {
			land.AddSolid(stamp, o.at)
		}
	}
	require.NoError(t, land.Build(t.Context()))
}

// Zones must be exactly the connected sets of samples under the same pieces.
func TestZonesAgreeWithPlainGeometry(t *testing.T) {
	var land Terrain
	property.Check(t, func(t *rapid.T) {
		obstacles := drawObstacles(t)
		build(t, &land, obstacles)
		zoneOf := map[Pixel]int32{}
		for y := land.bounds.y0; y < land.bounds.y1; y++ {
			for x := land.bounds.x0; x < land.bounds.x1; x++ {
				p := Pixel{x * samplePixels, y * samplePixels}
				blocked, tangent, pieces := false, false, []int32(nil)
				for i, o := range slices.Backward(obstacles) {
					gap := o.clearance(float64(p.X), float64(p.Y)) - assets.PlayerRadius
					if tangent = tangent || math.Abs(gap) < 1e-6; gap < 0 && o.piece {
						pieces = append(pieces, int32(i))
					}
					blocked = blocked || gap < 0 && !o.piece
				}
				zone, free := land.ZoneAt(p)
				if !tangent && (free == blocked || free && !slices.Equal(pieces, land.Zones[zone].Pieces)) {
					t.Fatalf("sample %v: free is %v, and the pieces should be %v", p, free, pieces)
				}
				if free {
					zoneOf[p] = zone
				}
			}
		}
		for zone := range land.Zones {
			z, next := &land.Zones[zone], []int32{}
			queue := []Pixel{land.SpotIn(int32(zone)).Pixel}
			seen := map[Pixel]bool{queue[0]: true}
			for ; len(queue) > 0; queue = queue[1:] {
				for _, d := range []Pixel{{2, 0}, {-2, 0}, {0, 2}, {0, -2}} {
					p := Pixel{queue[0].X + d.X, queue[0].Y + d.Y}
					if other, free := zoneOf[p]; free && other != int32(zone) {
						next = append(next, other)
					} else if free && !seen[p] {
						seen[p], queue = true, append(queue, p)
					}
				}
			}
			require.EqualValues(t, z.samples, len(seen))
			slices.Sort(next)
			require.True(t, slices.Equal(slices.Compact(next), z.Next))
			for _, other := range z.Next {
				require.False(t, slices.Equal(z.Pieces, land.Zones[other].Pieces))
			}
		}
	})
}

func TestPathsKeepClearOfSolids(t *testing.T) {
	var land Terrain
	property.Check(t, func(t *rapid.T) {
		obstacles := drawObstacles(t)
		build(t, &land, obstacles)
		spot := func() Spot {
			i := rapid.IntRange(0, len(land.cells)-1).Draw(t, "cell")
			return Spot{land.cells[i].nearest(land.cells[i].centre()), land.cells[i].zone, int32(i)}
		}
		from, to := spot(), spot()
		path := land.AppendPath([]Pixel{from.Pixel}, from, to, slices.Repeat([]bool{true}, len(land.Zones)))
		if from.Zone == to.Zone {
			require.Equal(t, to.Pixel, path[len(path)-1])
		}
		for i, b := range path[1:] {
			for a, along := path[i], 0.0; along < 1; along += 0.02 {
				for _, o := range obstacles {
					// A point between samples is within a pixel each way of a free one.
					if gap := o.clearance(float64(a.X)+along*float64(b.X-a.X), float64(a.Y)+along*float64(b.Y-a.Y)); !o.piece && gap < assets.PlayerRadius-1.5 {
						t.Fatalf("the path %v comes within %g pixels of %v", path, gap, o)
					}
				}
			}
		}
	})
}

func TestPathIsPulledTight(t *testing.T) {
	var land Terrain
	land.Reset()
	land.AddSolid(NewStamp([]assets.Shape{assets.Box(0, 0, 16, 160)}), Pixel{})
	land.Include(Pixel{-200, 0})
	land.Include(Pixel{200, 0})
	require.NoError(t, land.Build(t.Context()))
	spot := func(x, y int32) Spot { return land.AppendSpots(nil, Target{Centre: Pixel{x, y}})[0] }
	assert.Equal(t, []Pixel{{-4, -3}, {20, -3}, {100, 40}}, land.AppendPath(nil, spot(-100, 40), spot(100, 40), []bool{true}))
	assert.Equal(t, []Pixel{{-50, 150}}, land.AppendPath(nil, spot(-100, 40), spot(-50, 150), []bool{true}))
}

func TestGroundHasExactlyItsTiles(t *testing.T) {
	var land Terrain
	land.Reset()
	land.Include(Pixel{-1600, 0})
	land.Include(Pixel{1600, 320})
	require.NoError(t, land.Build(t.Context()))
	var ground Ground
	property.Check(t, func(t *rapid.T) {
		ground.Reset(&land)
		tiles := xmlhw.Channel(rapid.SliceOfN(rapid.SampledFrom([]uint8{0, 0, 1, 128, 255}), 400, 400).Draw(t, "tiles"))
		left := rapid.IntRange(-100, 80).Draw(t, "left")
		ground.AddTiles(left, 0, &tiles)
		for y := range xmlhw.BlockSide {
			for x := -2; x < xmlhw.BlockSide+2; x++ {
				if want := x >= 0 && x < xmlhw.BlockSide && tiles[y*xmlhw.BlockSide+x] != 0; want != ground.Has(PixelAt(xmlhw.At(left+x, y))) {
					t.Fatalf("tile %d,%d should be %v", x, y, want)
				}
			}
		}
	})
}

func TestSolidsOnTheSameRowsBlockWhatEachDoes(t *testing.T) {
	var land Terrain
	property.Check(t, func(t *rapid.T) {
		obstacles := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) obstacle {
			width, x := rapid.IntRange(1, 40).Draw(t, "width"), rapid.Int32Range(-30, 30).Draw(t, "x")
			return obstacle{shape: assets.Box(0, 0, float32(2*width), 16), at: Pixel{X: 2 * x}}
		}), 2, 4).Draw(t, "walls")
		build(t, &land, obstacles)
		for x := land.bounds.x0 * samplePixels; x < land.bounds.x1*samplePixels; x += samplePixels {
			blocked := slices.ContainsFunc(obstacles, func(o obstacle) bool { return o.clearance(float64(x), 8) < assets.PlayerRadius })
			_, free := land.ZoneAt(Pixel{x, 8})
			require.Equal(t, blocked, !free, "at %d", x)
		}
	})
}
