// Package pipe lets a writer and a reader run on two cores. With io.Pipe they wait
// for each other, and a large STL takes a fifth longer.
package pipe

import (
	"io"
	"sync"
)

// Run calls write, and at the same time read with what it writes, and returns when
// both have. If read returns early, the writes go nowhere or, after its error, fail.
func Run(write func(io.Writer) error, read func(io.Reader) error) (writeErr, readErr error) {
	const chunks = 8
	p := &pipe{full: make(chan []byte, chunks), free: make(chan []byte, chunks), failed: make(chan struct{})}
	for range chunks - 1 {
		p.free <- nil
	}
	var reading sync.WaitGroup
	reading.Go(func() {
		p.err = read(p)
		if p.err != nil {
			close(p.failed)
		}
		io.Copy(io.Discard, p)
	})
	writeErr = write(p)
	close(p.full)
	reading.Wait()
	return writeErr, p.err
}

// A pipe holds a few writes.
type pipe struct {
	full, free  chan []byte // closing full ends the stream
	chunk, rest []byte      // being read
	failed      chan struct{}
	err         error // of the reader, once failed is closed
}

func (p *pipe) Write(data []byte) (int, error) {
	select {
	case <-p.failed:
		return 0, p.err
	default:
		p.full <- append((<-p.free)[:0], data...)
		return len(data), nil
	}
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
