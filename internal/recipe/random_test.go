package recipe

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goitalic"

	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/mazefile"
)

var randomCases = flag.Int("recipes", 400, "how many cases TestAnyRecipeIsRefusedOrProved tries")

// A dealer draws recipes from the table of options.
type dealer struct {
	*rand.Rand
	files map[string][]File
}

func newDealer(t *testing.T) *dealer {
	shape := image.NewGray(image.Rect(0, 0, 40, 40))
	for i := range shape.Pix {
		if x, y := i%40, i/40; 2*max(x-20, 20-x) > y || x/4 == 5 && y/4 == 7 {
			shape.Pix[i] = 255
		}
	}
	var mask bytes.Buffer
	png.Encode(&mask, shape)
	d := &dealer{files: map[string][]File{"mask": {{"tent.png", mask.Bytes()}}, "font": {{"italic.ttf", goitalic.TTF}}}}
	d.files["start-picture"], d.files["goal-picture"] = d.files["mask"], d.files["mask"]
	d.files["shape"] = []File{{Name: "heart"}, {Name: "star"}}
	d.files["names"] = []File{{"two.txt", []byte("Al\nZoë\n")}, {"two.csv", []byte("Lee,Al\nOz,Bo\n")}}
	d.files["on"] = []File{{Name: "ring"}, {Name: "cube"}}
	seed := new(uint32(1))
	for _, r := range []Recipe{
		{Format: Text, Seed: seed, Rows: 4, Cols: 5},
		{Format: SCAD, Seed: seed, Grid: "hex", Rows: 4, Cols: 4},
		{Format: STL, Seed: seed, Box: Pair{20, 30}},
		{Format: ThreeMF, Seed: seed, Ball: 5, Rows: 3, Cols: 4},
	} {
		content, _ := build(t, r)
		d.files["from"] = append(d.files["from"], File{"maze." + string(r.Format), content})
	}
	return d
}

func pick[T string | float64 | Format | Option | File](d *dealer, from ...T) T {
	return from[d.IntN(len(from))]
}

// value keeps sizes small, so that many cases can be run.
func (d *dealer) value(o Option) string {
	switch {
	case o.Choices != nil && (o.Example == "" || d.IntN(2) == 0):
		return pick(d, o.Choices...)
	case o.Name == "ends":
		return fmt.Sprintf("%d,%d:%d,%d", 1+d.IntN(3), 1+d.IntN(3), 1+d.IntN(5), 1+d.IntN(5))
	case o.Name == "min-moves" || o.Name == "max-moves": // A length out of reach takes seconds to give up on.
		return map[string]string{"min-moves": "1", "max-moves": "500"}[o.Name]
	case o.Kind() == Whole:
		return fmt.Sprint(int(o.Min) + d.IntN(int(min(o.Max-o.Min+1, 7))))
	case o.Kind() == Number:
		return fmt.Sprintf("%.2f", o.Min+d.Float64()*min(o.Max-o.Min, pick(d, 3.0, 14)))
	case o.Name == "grow-to":
		return "6x7"
	case o.Kind() == Sides:
		return fmt.Sprintf("%dx%d", 8+d.IntN(40), 15+d.IntN(40))
	case o.Kind() == Switch:
		return "true"
	case o.Example != "":
		return o.Example
	}
	return pick(d, "A", "Zoë", "Hi, 8!", `"<&*/`)
}

// recipe mostly gives options that go together, or nearly all would be refused.
func (d *dealer) recipe(seed int) Recipe {
	d.Rand = rand.New(rand.NewPCG(uint64(seed), 5))
	r := Recipe{Format: pick(d, append(Formats(), STL, STL, ThreeMF, SCAD)...), Seed: new(d.Uint32())}
	options := r.Format.Options()
	for range d.IntN(8) {
		o := pick(d, options...)
		switch {
		case !r.Allows(o.Name) && d.IntN(10) > 0:
		case o.Kind() == Upload:
			r.SetFile(o.Name, pick(d, d.files[o.Name]...))
		default:
			r.Set(o.Name, d.value(o))
		}
	}
	return r
}

// Run with -recipes 20000 -v for the counts in docs/architecture.md.
func TestAnyRecipeIsRefusedOrProved(t *testing.T) {
	d := newDealer(t)
	built := 0
	cases := mazetest.Cases(*randomCases)
	for seed := range cases {
		r := d.recipe(seed)
		var file *bytes.Buffer
		result, err := Build(t.Context(), r, Front{Create: func(Output) (io.Writer, error) {
			file = new(bytes.Buffer)
			return file, nil
		}})
		switch {
		case errors.Is(err, mazefile.ErrRefuted), err != nil && file != nil && file.Len() > 0:
			t.Errorf("%s: %v", r.Command(), err)
		case err != nil && (strings.ContainsAny(err.Error(), "{\n") || !strings.Contains(err.Error(), ";") && !strings.Contains(err.Error(), ", so ")):
			t.Errorf("%s: the error is not one line with a mend: %v", r.Command(), err)
		case err == nil:
			built++
			checkAgain(t, r, result, file)
		}
	}
	t.Logf("built %d of %d", built, cases)
	if 2*built < cases {
		t.Error("most recipes were refused")
	}
}

// checkAgain reads a file as check does. Only a picture, or half a maze, may be undecided.
func checkAgain(t *testing.T, r Recipe, result *Result, file io.Reader) {
	if result.Report == nil && r.Format != PNG || r.flatPart() != "" {
		return
	}
	report, err := mazefile.Read(file, mazefile.ReadOptions{})
	switch {
	case r.Format == Text && result.Moves == 0 && err != nil: // The start is the goal.
	case err != nil:
		t.Errorf("%s: %v", r.Command(), err)
	case r.Format == PNG && report.Outcome == mazefile.Unknown:
		t.Logf("undecided: %s: %s", r.Command(), report.Reason())
	case r.Unsolvable && report.Outcome != mazefile.NoSolution, !r.Unsolvable && report.Err() != nil:
		t.Errorf("%s: %s %v", r.Command(), report.Outcome, report.Err())
	}
}
