package pipe_test

import (
	"errors"
	"io"
	"testing"

	"github.com/mazegen/mazegen/internal/base/pipe"
)

func TestAReaderThatFailsStopsTheWriter(t *testing.T) {
	broken := errors.New("broken")
	writeErr, readErr := pipe.Run(func(w io.Writer) (err error) {
		for err == nil {
			_, err = w.Write([]byte("more"))
		}
		return err
	}, func(io.Reader) error { return broken })
	if writeErr != broken || readErr != broken {
		t.Error(writeErr, readErr)
	}
}
