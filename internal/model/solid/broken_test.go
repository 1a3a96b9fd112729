package solid_test

import (
	"errors"
	"io"
	"testing"

	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/solid"
	"github.com/mazegen/mazegen/mazefile"
)

func TestABrokenMesherFailsTheWrite(t *testing.T) {
	solid.BreakSweep(t)
	for _, format := range []mazefile.Format{mazefile.STL, mazefile.ThreeMF} {
		if _, err := mazefile.Write(io.Discard, mazetest.Reference(t), mazefile.Options{Format: format}); !errors.Is(err, mazefile.ErrRefuted) {
			t.Errorf("%s: %v", format, err)
		}
	}
}
