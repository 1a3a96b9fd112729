package threemf

import (
	"math"

	"github.com/mazegen/mazegen/internal/geom/tri"
)

// plainLines takes the vertices and triangles that come next, for as long as they
// are spelled as most programs spell them. encoding/xml gets the rest, faults too,
// and is over ten times slower (Benchmark3MF).
func (p *modelParser) plainLines() {
	for taken := 1; taken > 0; {
		p.in.Peek(256)
		ahead, _ := p.in.Peek(p.in.Buffered())
		taken = 0
		for n := 1; n > 0; taken += n {
			n = p.object.plainLine(ahead[taken:])
		}
		p.in.Discard(taken)
	}
}

// plainLine takes one vertex or triangle, and returns how many bytes that was, or 0.
func (o *object) plainLine(text []byte) int {
	l := line{text: text}
	l.skipSpace()
	if l.skip(`<triangle v1="`) {
		var ids [3]uint32
		if l.triangle(&ids, uint64(o.vertices.len)) {
			o.triangles.add(ids)
			return l.at
		}
	} else if l.skip(`<vertex x="`) {
		var v tri.Vec
		if l.vertex(&v) {
			o.vertices.add(v)
			return l.at
		}
	}
	return 0
}

func (l *line) skipSpace() {
	for ; l.at < len(l.text); l.at++ {
		if c := l.text[l.at]; c != '\n' && c != ' ' && c != '\t' && c != '\r' {
			return
		}
	}
}

// triangle reads the rest of a tag, whose numbers must be of known vertices.
func (l *line) triangle(ids *[3]uint32, known uint64) bool {
	return l.index(&ids[0], known) && l.skip(`" v2="`) &&
		l.index(&ids[1], known) && l.skip(`" v3="`) &&
		l.index(&ids[2], known) && (l.skip(`"/>`) || l.skip(`" pid="2" p1="1"/>`))
}

// vertex reads the rest of a tag.
func (l *line) vertex(v *tri.Vec) bool {
	return l.decimal(&v.X) && l.skip(`" y="`) &&
		l.decimal(&v.Y) && l.skip(`" z="`) &&
		l.decimal(&v.Z) && l.skip(`"/>`)
}

// A line is text with a place in it. Its methods report whether they could read on.
type line struct {
	text []byte
	at   int
}

func (l *line) skip(s string) bool {
	if len(l.text)-l.at < len(s) || string(l.text[l.at:l.at+len(s)]) != s {
		return false
	}
	l.at += len(s)
	return true
}

// digits appends those that come next to n, and counts them.
func (l *line) digits(n uint64) (value uint64, count int) {
	for _, c := range l.text[l.at:] {
		if c-'0' > 9 {
			break
		}
		n, count = 10*n+uint64(c-'0'), count+1
	}
	l.at += count
	return n, count
}

func (l *line) index(into *uint32, below uint64) bool {
	n, count := l.digits(0)
	*into = uint32(n)
	return 0 < count && count < 10 && n < below
}

// decimal gives what strconv.ParseFloat would. Up to 15 digits and their power of ten are
// exact in a float64, and rounding the quotient again is safe unless it lies on a tie.
func (l *line) decimal(into *float32) bool {
	sign := 1.0
	if l.skip("-") {
		sign = -1
	}
	n, whole := l.digits(0)
	places := 0
	if l.skip(".") {
		n, places = l.digits(n)
	}
	exact := sign * float64(int64(n)) / math.Pow10(places)
	*into = float32(exact)
	const lost = 1<<29 - 1 // the bits that a float32 has not
	return whole > 0 && whole+places <= 15 && math.Float64bits(exact)&lost != lost/2+1
}
