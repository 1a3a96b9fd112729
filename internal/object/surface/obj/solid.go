package obj

import (
	"fmt"
	"slices"

	"github.com/mazegen/mazegen/internal/base/sets"
	"github.com/mazegen/mazegen/internal/geom"
)

// weld joins equal points, and drops the sides and the faces that this leaves empty, as at the pole of a sphere.
func (m *Mesh) weld() {
	numbers := map[geom.XYZ]int32{}
	var welded Mesh
	for i, face := range m.Faces {
		face = slices.CompactFunc(face, func(a, b int32) bool { return m.Points[a] == m.Points[b] })
		if last := len(face) - 1; m.Points[face[0]] == m.Points[face[last]] {
			face = face[:last]
		}
		if len(face) < 3 {
			continue
		}
		for k, corner := range face {
			at := m.Points[corner]
			if _, isKnown := numbers[at]; !isKnown {
				numbers[at] = int32(len(welded.Points))
				welded.Points = append(welded.Points, at)
			}
			face[k] = numbers[at]
		}
		welded.Faces, welded.Lines = append(welded.Faces, face), append(welded.Lines, m.Lines[i])
	}
	*m = welded
}

// A side runs from a corner of a face to the next. The corners of all faces are counted through.
type side struct{ face, corner, nextCorner int32 }

// Check fails unless the faces close round one solid and agree on its outside. Their corners must be among the points.
func (m *Mesh) Check() error {
	if len(m.Faces) == 0 {
		return fmt.Errorf("none of its faces has an area; export it with more decimals")
	}
	sides := map[[2]int32][]side{} // of each edge, whose lower end comes first
	var pointAt []int32            // each corner's
	lastFace := slices.Repeat([]int{-1}, len(m.Points))
	for i, face := range m.Faces {
		first := int32(len(pointAt))
		for k, from := range face {
			if lastFace[from] == i {
				return fmt.Errorf("%s passes %s twice; split it there", m.Name(i), m.place(from))
			}
			next := (k + 1) % len(face)
			edge := [2]int32{min(from, face[next]), max(from, face[next])}
			sides[edge] = append(sides[edge], side{int32(i), first + int32(k), first + int32(next)})
			pointAt, lastFace[from] = append(pointAt, from), i
		}
	}

	pieces, fans := sets.New(len(m.Faces)), sets.New(len(pointAt))
	var misturned error // It comes last, since a face too many also causes it.
	for i, face := range m.Faces {
		for k, from := range face {
			to := face[(k+1)%len(face)]
			both := sides[[2]int32{min(from, to), max(from, to)}]
			if len(both) == 1 {
				const message = "it is open beside %s, from %s to %s; fill the hole, or merge the vertices there by distance"
				return fmt.Errorf(message, m.Name(i), m.place(from), m.place(to))
			}
			if len(both) > 2 {
				const message = "it is not manifold: %d faces, such as %s, share the edge from %s to %s; delete those inside it"
				return fmt.Errorf(message, len(both), m.Name(i), m.place(from), m.place(to))
			}
			a, b := both[0], both[1]
			if pointAt[a.corner] == pointAt[b.corner] && misturned == nil {
				const message = "%s and %s disagree on which side is out; recalculate the normals"
				misturned = fmt.Errorf(message, m.Name(int(a.face)), m.Name(int(b.face)))
			}
			pieces.Join(int(a.face), int(b.face))
			fans.Join(int(a.corner), int(b.nextCorner))
			fans.Join(int(a.nextCorner), int(b.corner))
		}
	}
	if misturned != nil {
		return misturned
	}

	fanAt := slices.Repeat([]int{-1}, len(m.Points))
	for corner, point := range pointAt {
		if fanAt[point] >= 0 && fanAt[point] != fans.Find(corner) {
			return fmt.Errorf("it is not manifold: two parts meet only in the vertex at %s; move them apart, or join them", m.place(point))
		}
		fanAt[point] = fans.Find(corner)
	}
	for i := range m.Faces {
		if pieces.Find(i) != pieces.Find(0) {
			return fmt.Errorf("it has several pieces: %s is not joined to %s; export one, or make their union", m.Name(i), m.Name(0))
		}
	}
	return nil
}

// place keeps the digits of a file whose unit is the metre.
func (m *Mesh) place(point int32) string {
	at := m.Points[point]
	return fmt.Sprintf("(%.6g, %.6g, %.6g)", at.X, at.Y, at.Z)
}

// Volume is negative for a mesh that is inside out.
func (m *Mesh) Volume() (volume float64) {
	from := func(point int32) geom.XYZ { return m.Points[point].Sub(m.Points[0]) }
	for _, face := range m.Faces {
		for k := 2; k < len(face); k++ {
			volume += from(face[0]).Dot(from(face[k-1]).Cross(from(face[k]))) / 6
		}
	}
	return volume
}

func (m *Mesh) faceOutward() {
	if m.Volume() < 0 {
		for _, face := range m.Faces {
			slices.Reverse(face)
		}
	}
}
