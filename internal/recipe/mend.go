package recipe

import (
	"cmp"
	"strings"

	"github.com/mazegen/mazegen/internal/base/mend"
	"github.com/mazegen/mazegen/mazefile"
)

// flagsFor has the flags for each setting of the readers, and a value to show where the reader has none.
var flagsFor = map[mend.Setting]struct{ flags, example string }{
	mend.Ends:    {"--ends", "corners, or two blocks like 1,1:10,10"},
	mend.Points:  {"--start X,Y and --goal X,Y", ""},
	mend.Up:      {"--up", "x, y or z, or -x, -y or -z"},
	mend.Ball:    {"--ball", "MM"},
	mend.Symbols: {"--symbols", "like wall=1,open=0,start=A,goal=B"},
	mend.Model:   {"--on", "FILE.obj, the one that it was made on"},
	mend.Shape:   {"--shape", "PICTURE, the one that it was made with, and any --mask-by"},
	mend.Render:  {"--render to mazegen check, so that OpenSCAD draws it", ""},
}

// WithFlags names the flags that would mend an error of the libraries. It returns nil for nil.
func WithFlags(err error) error {
	return mend.Reword(err, func(e *mend.Error) string {
		f := flagsFor[e.Setting]
		if e.Setting == mend.Whole {
			return "check the whole, written without --part"
		}
		if e.Unused {
			return "leave out " + f.flags
		}
		return strings.TrimSpace("give " + f.flags + " " + cmp.Or(e.Value, f.example))
	})
}

// Reason is that of a verdict, with the flags that would mend a doubt.
func Reason(v mazefile.Verdict) string {
	v.Undecided = WithFlags(v.Undecided)
	return v.Reason()
}
