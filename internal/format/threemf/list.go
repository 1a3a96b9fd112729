package threemf

import (
	"io"
)

// A chunkedList is a list that grows by chunks. A slice would be copied as it grew, and
// for a while take twice its room.
type chunkedList[T any] struct {
	chunks [][]T
	len    int
}

const chunkSize = 1 << 14

func (p *chunkedList[T]) add(v T) {
	if p.len%chunkSize == 0 {
		p.chunks = append(p.chunks, make([]T, 0, min(p.len, chunkSize))) // a small one stays small
	}
	last := &p.chunks[len(p.chunks)-1]
	*last, p.len = append(*last, v), p.len+1
}

func (p *chunkedList[T]) at(i int) T { return p.chunks[uint(i)/chunkSize][uint(i)%chunkSize] }

// A Held is a file in memory, for one that comes through a pipe.
type Held struct{ chunkedList[byte] }

// Hold reads all of r.
func Hold(r io.Reader) (*Held, error) {
	for h := new(Held); ; {
		chunk := make([]byte, chunkSize)
		n, err := io.ReadFull(r, chunk)
		h.chunks = append(h.chunks, chunk[:n])
		h.len += n
		if err == io.EOF || err == io.ErrUnexpectedEOF {
			return h, nil
		} else if err != nil {
			return nil, err
		}
	}
}

// Size returns the length in bytes.
func (h *Held) Size() int64 { return int64(h.len) }

func (h *Held) ReadAt(into []byte, offset int64) (n int, err error) {
	for at := offset; n < len(into); at = offset + int64(n) {
		if at < 0 || at >= h.Size() {
			return n, io.EOF
		}
		n += copy(into[n:], h.chunks[at/chunkSize][at%chunkSize:])
	}
	return n, nil
}

// An indexList holds triangles as the steps from each vertex number to the next. Those
// are mostly short, so that it takes half the room of the numbers.
type indexList struct {
	steps chunkedList[[3]int16]
	far   chunkedList[[3]uint32] // for each that is all 0
	last  uint32
}

func (l *indexList) add(ids [3]uint32) {
	a, b, c := int32(ids[0]-l.last), int32(ids[1]-ids[0]), int32(ids[2]-ids[0])
	steps := [3]int16{int16(a), int16(b), int16(c)}
	l.last = ids[0]
	if a != int32(steps[0]) || b != int32(steps[1]) || c != int32(steps[2]) || a|b|c == 0 {
		steps = [3]int16{}
		l.far.add(ids)
	}
	l.steps.add(steps)
}

func (l *indexList) len() int { return l.steps.len }

func (l *indexList) all(yield func(int, [3]uint32) bool) {
	var ids [3]uint32
	for i, far := 0, 0; i < l.len(); i++ {
		if steps := l.steps.at(i); steps[0]|steps[1]|steps[2] == 0 {
			ids, far = l.far.at(far), far+1
		} else {
			first := ids[0] + uint32(steps[0])
			ids = [3]uint32{first, first + uint32(steps[1]), first + uint32(steps[2])}
		}
		if !yield(i, ids) {
			return
		}
	}
}
