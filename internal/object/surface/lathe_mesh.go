package surface

import (
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/letters"
	"github.com/mazegen/mazegen/internal/model/solid"
	"github.com/mazegen/mazegen/internal/object"
)

// closeLathe adds what the cage leaves open: the underside, the rim and the inside.
func (m *mesher) closeLathe() {
	l := m.lathe
	foot, rim := m.border(m.blocks(), 3), m.border(m.blocks()+m.Cols, 1)
	innerRing := func(z float64) []tri.Vec {
		ring, radius := make([]tri.Vec, len(rim)), l.inside(z, m.Depth)
		for i, p := range rim {
			ring[i] = tri.Round(p.XY().Times(radius / p.XY().Len()).At(z))
		}
		return ring
	}
	bottom, steps := 0.0, 1
	if l.hasBase { // Slicers want a downward face first.
		bottom = baseHeight
		m.underside(foot)
	}
	if l.waist > 0 {
		steps = vaseSteps
	}
	below := innerRing(bottom)
	if l.hasBase {
		m.fan(below, tri.At(0, 0, baseHeight))
	} else {
		m.stitch(below, foot)
	}
	for step := 1; step <= steps; step++ {
		above := innerRing(l.height - (l.height-bottom)*float64(steps-step)/float64(steps))
		m.stitch(above, below)
		below = above
	}
	m.stitch(rim, below)
}

// vaseSteps is how many straight pieces make the inside of a vase.
const vaseSteps = 32

// border returns the outer side k of a band, anticlockwise from above. It ends with its first point.
func (m *mesher) border(firstTile int, k int32) (row []tri.Vec) {
	for i := range m.Cols {
		t, first := int32(firstTile+i), len(row)
		leftCorner := m.tiles[t].corners[3]
		if k == 1 {
			leftCorner = m.tiles[t].corners[2]
		}
		row = m.appendMouth(append(row, tri.Round(m.corners[leftCorner].at)), tileSide{t, k})
		if k == 1 { // An upper side runs from right to left.
			slices.Reverse(row[first+1:])
		}
	}
	return append(row, row[0])
}

// underside joins each point of the foot to the nearest corner of the plate.
func (m *mesher) underside(foot []tri.Vec) {
	corner := func(p tri.Vec) tri.Vec {
		turns := math.Atan2(float64(p.X), float64(-p.Y)) / (2 * math.Pi)
		return tri.Round(m.plate.rim[(nearest(turns*plateCorners)+plateCorners)%plateCorners].At(0))
	}
	for i := 1; i < len(foot); i++ {
		from, to := corner(foot[i-1]), corner(foot[i])
		m.Add(foot[i], foot[i-1], from)
		if from != to {
			m.Add(foot[i], from, to)
		}
	}
	m.Triangles = append(m.Triangles, m.plate.faces...)
}

// A plate is the middle of an underside, which has the label.
type plate struct {
	rim   geom.Polygon // Its first corner faces the door.
	faces solid.Triangles
}

const plateCorners = 16

func (b *Body) plateFor(label blocks.Lettering) (p plate, err error) {
	if b.lathe == nil || !b.lathe.hasBase {
		return p, nil
	}
	radius := 0.9 * (b.lathe.radius(0) - b.Depth)
	for i := range plateCorners {
		p.rim = append(p.rim, geom.Polar(radius, 2*math.Pi*float64(i)/plateCorners-math.Pi/2))
	}
	var text geom.Shape
	if label.Text != "" {
		text, err = letters.Fit(label, func(size geom.XY) float64 { return 1.85 * radius / size.Len() })
		if err != nil {
			return p, object.Refuse(err, "label")
		}
		text = text.Map(func(at geom.XY) geom.XY { return geom.XY{X: at.X, Y: -at.Y} }).Reversed() // to read when it is tipped back
	}
	p.faces.Fill(append(geom.Shape{p.rim}, text.Reversed()...), 0, false)
	p.faces.Fill(text, labelDepth, false)
	p.faces.Raise(text.Reversed(), 0, labelDepth)
	return p, nil
}
