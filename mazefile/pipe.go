package mazefile

import "io"

// A pipe is an io.Pipe that holds a few writes. With io.Pipe itself, writer and
// reader wait for each other, and a large STL takes a fifth longer.
type pipe struct {
	full, free  chan []byte // closing full ends the stream
	chunk, rest []byte      // being read
}

func newPipe() *pipe {
	const chunks = 8
	p := &pipe{full: make(chan []byte, chunks), free: make(chan []byte, chunks)}
	for range chunks - 1 {
		p.free <- nil
	}
	return p
}

func (p *pipe) Write(data []byte) (int, error) {
	p.full <- append((<-p.free)[:0], data...)
	return len(data), nil
}

func (p *pipe) Read(into []byte) (int, error) {
	if len(p.rest) == 0 {
		next, ok := <-p.full
		if !ok {
			return 0, io.EOF
		}
		p.free <- p.chunk
		p.chunk, p.rest = next, next
	}
	n := copy(into, p.rest)
	p.rest = p.rest[n:]
	return n, nil
}
