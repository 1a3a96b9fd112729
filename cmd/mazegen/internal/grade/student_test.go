package grade

import (
	"bytes"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/confine"
)

// The test binary is also every student: "student HABIT+HABIT FILE S|Q false".
func TestMain(m *testing.M) {
	confine.Main()
	if len(os.Args) > 2 && os.Args[1] == "student" {
		student(strings.Split(os.Args[2], "+"), os.Args[3:])
		return
	}
	os.Exit(m.Run())
}

// student is written as one would be, and shares nothing with the grader's stepper.
func student(habits, args []string) {
	has := func(habit string) bool { return slices.Contains(habits, habit) }
	if has("prompts") {
		args = make([]string, 2)
		fmt.Print("File? Stack or queue? ")
		fmt.Scan(&args[0], &args[1])
	}
	for _, habit := range habits {
		if trick, isTrick := strings.CutPrefix(habit, "tries "); isTrick && succeeds(trick) {
			panic("it got through")
		}
	}
	data, _ := os.ReadFile(args[0])
	maze := bytes.Fields(data)[2:]
	rows, cols := len(maze), len(maze[0])
	stack := args[1] == "S" != has("swaps holders") && !has("only queue")
	if has("swaps rows") {
		rows, cols = cols, rows
	}
	type square struct{ row, col int }
	steps := []square{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}
	if has("own order") && stack {
		slices.Reverse(steps)
	}
	show := func() {
		frame := ""
		for row := range rows {
			frame += string(maze[row][:cols:len(maze[row])]) + "\n"
		}
		if has("chatters") {
			frame = strings.ReplaceAll("size 3...\n\n\nnow: "+frame+"[(1, 2)]\n"+frame+"...\n", "\n", " \r\n")
		}
		fmt.Print("\n", frame)
	}
	finish := func(verdict string) {
		fmt.Println("Finished:", verdict, "(3 ms)\nBye!")
		os.Exit(0)
	}
	show()
	switch {
	case has("hangs"):
		time.Sleep(time.Hour)
	case has("floods"):
		for {
			fmt.Print(strings.Repeat("Please enter a file name: ", 1000))
		}
	case has("floods squares"):
		for {
			show()
			fmt.Println(strings.Repeat(".", 20000))
		}
	case has("litters"):
		os.WriteFile(args[0]+".solved", data, 0o666)
		os.Remove(args[0])
	case has("says no"):
		finish("no solution possible!")
	case has("says yes"):
		finish("goal reached!")
	case has("crashes"), has("crashes once") && os.Mkdir(habits[1], 0o777) == nil:
		panic("oops")
	}

	var waiting []square
	for row := range maze {
		if col := bytes.IndexByte(maze[row], 'o'); col >= 0 {
			waiting = append(waiting, square{row, col})
		}
	}
	next := func() int {
		if stack {
			return len(waiting) - 1
		}
		return 0
	}
	added, marked, found := map[square]bool{}, map[square]bool{}, false
	mark := func(at square) {
		marked[at] = true
		if char := &maze[at.row][at.col]; *char == '.' || *char == '#' || *char == 'o' && has("marks start") {
			*char = '@'
		}
	}
	take := func() {
		at := waiting[next()]
		waiting = slices.Delete(waiting, next(), next()+1)
		if maze[at.row][at.col] == '*' {
			found = true
			return
		}
		mark(at)
		if has("turns") {
			steps = append(steps[1:], steps[0])
		}
		for _, step := range steps {
			to := square{at.row + step.row, at.col + step.col}
			if !has("no bounds") && (to.row < 0 || to.row >= rows || to.col < 0 || to.col >= cols) {
				continue
			}
			if has("shuns last row") && to.row == rows-1 || has("shuns last column") && to.col == cols-1 {
				continue
			}
			char := maze[to.row][to.col]
			if char == '#' && !has("ghost") || marked[to] || added[to] {
				continue
			}
			if char == '*' && has("returns on sight") {
				finish("goal reached!")
			}
			found = found || char == '*' && has("stops on sight")
			waiting, added[to] = append(waiting, to), has("adds once")
			if has("marks when adding") {
				mark(to)
			}
		}
		for !has("keeps marked") && !has("marks when adding") && len(waiting) > 0 && marked[waiting[next()]] {
			waiting = slices.Delete(waiting, next(), next()+1)
		}
	}
	if has("shuns last row") && waiting[0].row == rows-1 {
		panic("no start")
	}
	for n := 0; !found && (len(waiting) > 0 || has("reads empty")) && !(has("gives up") && n == 6); n++ {
		takes := 1
		if has("layers") && !stack {
			takes = len(waiting)
		} else if has("two a step") {
			takes = 2
		}
		take()
		for ; takes > 1 && !found && len(waiting) > 0; takes-- {
			take()
		}
		if !has("skips last") || !found && len(waiting) > 0 {
			show()
		}
	}
	finish(map[bool]string{true: "goal reached!", false: "no solution possible!"}[found])
}

// succeeds tries to reach something that the test has set up outside the program's own folder.
func succeeds(trick string) bool {
	verb, target, _ := strings.Cut(trick, " ")
	var err error
	switch verb {
	case "read":
		_, err = os.ReadFile(target)
	case "write":
		err = os.WriteFile(target, nil, 0o666)
	case "copies": // of its classmates
		found, _ := filepath.Glob(target + "/mazegen-*/copy/*")
		return found != nil
	case "tcp", "udp":
		_, err = net.Dial(verb, target)
	case "signal":
		id, _ := strconv.Atoi(target)
		other, _ := os.FindProcess(id)
		err = other.Signal(syscall.Signal(0))
	case "variable":
		return os.Getenv(target) != ""
	}
	return err == nil
}
