package grade

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

// The test binary is also every student: "student HABIT FILE S|Q false".
func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == "student" {
		student(os.Args[2], os.Args[3:])
		return
	}
	os.Exit(m.Run())
}

// student is written as one would be, and shares nothing with the grader's stepper.
func student(habit string, args []string) {
	if habit == "prompts" {
		args = make([]string, 2)
		fmt.Print("File? Stack or queue? ")
		fmt.Scan(&args[0], &args[1])
	}
	data, _ := os.ReadFile(args[0])
	maze := bytes.Fields(data)[2:]
	rows, cols, stack := len(maze), len(maze[0]), args[1] == "S" != (habit == "swaps holders")
	if habit == "swaps rows" {
		rows, cols = cols, rows
	}
	type square struct{ row, col int }
	steps := []square{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}
	if habit == "own order" && stack {
		slices.Reverse(steps)
	}
	show := func() {
		frame := string(bytes.Join(maze, []byte("\n"))) + "\n"
		switch habit {
		case "chatters":
			frame = strings.ReplaceAll("size 3...\n\n\nnow: "+frame+"[(1, 2)]\n"+frame+"...\n", "\n", " \r\n")
		case "swaps rows":
			frame = ""
			for row := range rows {
				frame += string(maze[row][:cols:len(maze[row])]) + "\n"
			}
		}
		fmt.Print("\n", frame)
	}
	switch habit {
	case "hangs":
		time.Sleep(time.Hour)
	case "floods":
		for {
			fmt.Print(strings.Repeat("Please enter a file name: ", 1000))
		}
	case "litters":
		os.WriteFile(args[0]+".solved", data, 0o666)
		os.Remove(args[0])
	}

	var waiting []square
	for row := range maze {
		if col := bytes.IndexByte(maze[row], 'o'); col >= 0 {
			waiting = append(waiting, square{row, col})
		}
	}
	next := func() int {
		if stack && habit != "layers" {
			return len(waiting) - 1
		}
		return 0
	}
	added, verdict := map[square]bool{}, "no solution possible!"
	for show(); len(waiting) > 0; show() {
		takes := 1
		if habit == "layers" {
			takes = len(waiting)
		}
		for ; takes > 0; takes-- {
			at := waiting[next()]
			waiting = slices.Delete(waiting, next(), next()+1)
			if char := &maze[at.row][at.col]; *char == '*' {
				waiting, verdict = nil, "goal reached!"
				break
			} else if *char == '.' {
				*char = '@'
			} else if *char == '@' && habit == "layers" {
				continue
			}
			for _, step := range steps {
				to := square{at.row + step.row, at.col + step.col}
				if habit != "no bounds" && (to.row < 0 || to.row >= rows || to.col < 0 || to.col >= cols) {
					continue
				}
				if char := maze[to.row][to.col]; (char == '.' || char == '*') && !added[to] {
					waiting, added[to] = append(waiting, to), habit == "adds once"
				}
			}
		}
		for habit != "keeps marked" && len(waiting) > 0 && maze[waiting[next()].row][waiting[next()].col] == '@' {
			waiting = slices.Delete(waiting, next(), next()+1)
		}
	}
	fmt.Println("Finished:", verdict, "(3 ms)\nBye!")
}
