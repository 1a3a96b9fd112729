package mazefile

import "io"

// An io.Pipe would make writer and reader take turns. A few chunks in flight let
// them run side by side, and bound the memory.
const chunkSize, chunks = 256 << 10, 4

// A tee writes to its destination and to a teeReader.
type tee struct {
	to         io.Writer
	chunk      []byte // being filled
	full, free chan []byte
	reader     *teeReader
}

type teeReader struct {
	chunk, rest []byte
	full, free  chan []byte
	err         error // what follows the last chunk
}

func newTee(w io.Writer) (*tee, io.Reader) {
	full, free := make(chan []byte, chunks), make(chan []byte, chunks)
	for range chunks {
		free <- nil // made when first needed
	}
	r := &teeReader{full: full, free: free}
	return &tee{to: w, full: full, free: free, reader: r}, r
}

func (t *tee) Write(p []byte) (int, error) {
	for rest := p; len(rest) > 0; {
		if t.chunk == nil {
			if t.chunk = <-t.free; t.chunk == nil {
				t.chunk = make([]byte, 0, chunkSize)
			}
		}
		n := min(len(rest), chunkSize-len(t.chunk))
		t.chunk, rest = append(t.chunk, rest[:n]...), rest[n:]
		if len(t.chunk) == chunkSize {
			if err := t.flush(); err != nil {
				return len(p) - len(rest), err
			}
		}
	}
	return len(p), nil
}

// flush lets the reader start on the chunk before it is written. Both only read
// it, and it is not filled again until this returns.
func (t *tee) flush() error {
	chunk := t.chunk
	t.chunk = nil
	t.full <- chunk
	_, err := t.to.Write(chunk)
	return err
}

// finish ends the stream. Given an error, it writes nothing more and returns that.
func (t *tee) finish(err error) error {
	if err == nil && t.chunk != nil {
		err = t.flush()
	}
	if t.reader.err = err; err == nil {
		t.reader.err = io.EOF
	}
	close(t.full)
	return err
}

func (r *teeReader) Read(p []byte) (int, error) {
	if len(r.rest) == 0 {
		if r.chunk != nil {
			r.free <- r.chunk[:0]
		}
		if r.chunk = <-r.full; r.chunk == nil {
			return 0, r.err
		}
		r.rest = r.chunk
	}
	n := copy(p, r.rest)
	r.rest = r.rest[n:]
	return n, nil
}
