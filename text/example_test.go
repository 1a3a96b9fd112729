package text_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

func ExampleEncode() {
	m, err := gen.Carve(gen.Options{Grid: blocks.Grid{Rows: 2, Cols: 4}, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	if err := text.Encode(os.Stdout, m, text.Bordered); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 5 9
	// #########
	// #......*#
	// #######.#
	// #o......#
	// #########
}

func ExampleDecode() {
	m, layout, err := text.Decode(strings.NewReader("S #E\n  #\n#    \n"))
	if err != nil {
		log.Fatal(err)
	}
	moves, solvable := solve.Moves(m)
	fmt.Println(solvable, moves*layout.Stride())
	// Output: true 7
}
