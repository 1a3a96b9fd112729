package stlfile

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"math"

	"github.com/hschendel/stl"

	"github.com/mazegen/mazegen/internal/format/textenc"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

// Read streams the triangles of a binary or ASCII file. Its length in bytes, unless
// 0 for unknown, lets a wrong count of triangles be refused at once.
func Read(r io.Reader, length int64, open tri.Opener) error {
	in := bufio.NewReader(r)
	head, err := in.Peek(1024)
	if err != nil && err != io.EOF {
		return err
	}
	if isASCII(head) {
		return readASCII(textenc.NewReader(in), open)
	}
	if len(head) < HeaderSize+4 {
		return fmt.Errorf("the STL is cut short: it has %d bytes, and its header alone takes 84; export it again", len(head))
	}
	count := int64(binary.LittleEndian.Uint32(head[HeaderSize:]))
	if room := (length - HeaderSize - 4) / recordSize; length > 0 && room < count {
		return cutShort(count, room)
	}
	expected := count
	if count == 0 { // as a writer leaves it that cannot go back
		expected = max(length-HeaderSize-4, 0) / recordSize
	} else if length == 0 && count > 1<<26 { // more likely a fault, which reading will show
		expected = 0
	}
	sink, err := open(string(head[:HeaderSize]), expected)
	if err != nil {
		return err
	}
	if count > maxHeld || count == 0 {
		return streamRecords(in, count, sink)
	}
	// The library needs a file that it can seek in, of just the right length.
	size := HeaderSize + 4 + count*recordSize
	file := bytes.NewBuffer(make([]byte, 0, size+2*bytes.MinRead))
	if _, err := file.ReadFrom(io.LimitReader(in, size+recordSize)); err != nil {
		return err
	}
	if int64(file.Len()) != size {
		return streamRecords(file, count, sink)
	}
	out := relay{new(stl.Solid), &tri.Batcher{Sink: sink}}
	return cmp.Or(stl.CopyAll(bytes.NewReader(file.Bytes()), out), out.Flush())
}

// A relay is a solid that passes its triangles on.
type relay struct {
	*stl.Solid
	*tri.Batcher
}

func (relay) SetTriangleCount(uint32) {}

func (r relay) AppendTriangle(t stl.Triangle) {
	vec := func(v stl.Vec3) tri.Vec { return tri.At(v[0], v[1], v[2]) }
	r.Add(vec(t.Normal), vec(t.Vertices[0]), vec(t.Vertices[1]), vec(t.Vertices[2]))
}

// isASCII looks past the first word, since many binary headers begin "solid" too.
func isASCII(head []byte) bool {
	text, _ := io.ReadAll(textenc.NewReader(bytes.NewReader(head)))
	return bytes.HasPrefix(bytes.ToLower(bytes.TrimSpace(text)), []byte("solid")) && bytes.IndexByte(text, 0) < 0
}

func cutShort(count, found int64) error {
	return fmt.Errorf("the STL is cut short: its header promises %d triangles, but the file ends after %d; "+
		"export it again", count, found)
}

// streamRecords reads a binary file from its first byte, and to its end if the count is 0.
func streamRecords(r io.Reader, count int64, sink tri.Sink) error {
	buf := make([]byte, tri.BatchSize*recordSize)
	batch := make([]tri.Triangle, tri.BatchSize)
	if _, err := io.ReadFull(r, buf[:HeaderSize+4]); err != nil {
		return err
	}
	for done, end := int64(0), cmp.Or(count, math.MaxUint32); done < end; done += tri.BatchSize {
		batch = batch[:min(end-done, tri.BatchSize)]
		switch n, err := io.ReadFull(r, buf[:len(batch)*recordSize]); {
		case err == nil:
		case err != io.EOF && err != io.ErrUnexpectedEOF:
			return err
		case count > 0:
			return cutShort(count, done+int64(n/recordSize))
		case n%recordSize > 2: // more than a line end
			return fmt.Errorf("the STL is cut short inside triangle %d; export it again", done+int64(n/recordSize)+1)
		default:
			batch, end = batch[:n/recordSize], 0
		}
		for i := range batch {
			(*record)(buf[i*recordSize:]).get(&batch[i])
		}
		if err := sink(batch); err != nil {
			return err
		}
	}
	rest, err := io.ReadAll(io.LimitReader(r, recordSize))
	if len(rest) == recordSize || len(bytes.Trim(rest, "\x00\x1a \r\n")) > 0 {
		return fmt.Errorf("the STL goes on after the %d triangles that its header promises; export it again", count)
	}
	return err
}
