package classpack_test

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/classpack"
	"github.com/mazegen/mazegen/internal/mazetest"
)

// A student is a stepper written from the assignment's text, with no code of
// mazegen's. The zero value but for its order makes no mistakes.
type student struct {
	order        string
	swapSize     bool
	wrapsAt      byte // the direction with no bounds check, which wraps as Python's lists do
	crashesAt    byte // or fails, as most languages' arrays do
	addOnce      bool
	keepMarked   bool
	swapContents bool // a stack for a queue
	dropsTooMany bool // with each marked square, the next one too
}

func (s student) run(name, file string, stack bool) (output string, steps int) {
	var rows, cols int
	header, body, _ := strings.Cut(file, "\n")
	if fmt.Sscan(header, &rows, &cols); s.swapSize {
		rows, cols = cols, rows
	}
	squares := []byte(strings.ReplaceAll(body, "\n", ""))
	output = fmt.Sprintf("Solving maze '%s'.\nInitial maze: \n", name)
	frame := func() {
		output += "\n"
		for row := range slices.Chunk(squares, cols) {
			output += string(row) + "\n"
		}
		output += "\n"
	}
	waiting := []int{slices.Index(squares, 'o')}
	added := map[int]bool{}
	next := func() int { return map[bool]int{true: len(waiting) - 1}[stack != s.swapContents] }
	for frame(); ; frame() {
		if len(waiting) == 0 {
			return output + "Finished: no solution possible!\n", steps
		}
		here := waiting[next()]
		waiting = slices.Delete(waiting, next(), next()+1)
		if steps++; squares[here] == '*' {
			frame()
			return output + "Finished: goal reached!\n", steps
		} else if squares[here] != 'o' {
			squares[here] = '@'
		}
		for _, way := range []byte(s.order) {
			r, c := here/cols+map[byte]int{'U': -1, 'D': 1}[way], here%cols+map[byte]int{'L': -1, 'R': 1}[way]
			if outside := r < 0 || r >= rows || c < 0 || c >= cols; outside && way == s.crashesAt {
				return output, steps
			} else if outside && way != s.wrapsAt {
				continue
			}
			if to := (r+rows)%rows*cols + (c+cols)%cols; (squares[to] == '.' || squares[to] == '*') && !(s.addOnce && added[to]) {
				waiting, added[to] = append(waiting, to), true
			}
		}
		for !s.keepMarked && len(waiting) > 0 && squares[waiting[next()]] == '@' {
			waiting = slices.Delete(waiting, next(), next()+1)
			if s.dropsTooMany && len(waiting) > 0 {
				waiting = slices.Delete(waiting, next(), next()+1)
			}
		}
	}
}

type pack map[string]string

func makePack(t *testing.T, seed uint32) pack {
	files, err := classpack.Make(seed, nil)
	if err != nil {
		t.Fatal(err)
	}
	p := pack{}
	for _, f := range files {
		p[f.Name] = string(f.Data)
	}
	return p
}

func (p pack) passes(s student, name string) bool {
	withStack, _ := s.run(name, p[name+".txt"], true)
	withQueue, _ := s.run(name, p[name+".txt"], false)
	return withStack == p["answers/"+name+".stack.out"] && withQueue == p["answers/"+name+".queue.out"]
}

// mistakes returns faulty steppers, each with the maze that is built to catch it.
// Those mazes have so few forms that the seeds of the test cover them all.
func mistakes() map[student]string {
	const field, fence, crossroads = "06-open-field", "11-fenced-goal", "04-crossroads"
	all := map[student]string{
		{order: "URDL", swapSize: true}: field, {order: "URDL", swapContents: true}: crossroads,
		{order: "URDL", addOnce: true}: fence, {order: "URDL", keepMarked: true}: fence,
	}
	for way, wrapping := range map[byte]string{'U': fence, 'L': fence, 'R': field, 'D': field} {
		all[student{order: "URDL", wrapsAt: way}], all[student{order: "URDL", crashesAt: way}] = wrapping, fence
	}
	for n := range 256 {
		order := []byte{"URDL"[n&3], "URDL"[n>>2&3], "URDL"[n>>4&3], "URDL"[n>>6]}
		if sorted := slices.Sorted(slices.Values(order)); string(sorted) == "DLRU" && string(order) != "URDL" {
			all[student{order: string(order)}] = crossroads
		}
	}
	return all
}

func TestEveryPackCatchesEveryMistake(t *testing.T) {
	for seed := range uint32(mazetest.Cases(300)) {
		p := makePack(t, seed)
		for file := range p {
			if name, isMaze := strings.CutSuffix(file, ".txt"); isMaze && !p.passes(student{order: "URDL"}, name) {
				t.Fatalf("seed %d: a right stepper fails %s", seed, name)
			}
		}
		for s, name := range mistakes() {
			if p.passes(s, name) {
				t.Errorf("seed %d: %s misses %+v", seed, name, s)
			}
		}
	}
}

func TestAnswersTable(t *testing.T) {
	p := makePack(t, 1)
	table, err := csv.NewReader(strings.NewReader(p["answers/answers.csv"])).ReadAll()
	if err != nil || strings.Join(table[0], ",") != "file,kind,solvable,shortest_moves,stack_steps,queue_steps" || len(table) != classpack.Size()+1 {
		t.Fatalf("%v, %v", table, err)
	}
	kinds := map[string]bool{}
	for _, row := range table[1:] {
		output, stackSteps := student{order: "URDL"}.run("", p[row[0]], true)
		_, queueSteps := student{order: "URDL"}.run("", p[row[0]], false)
		solvable := strings.Contains(output, "goal reached")
		if want := fmt.Sprint(solvable, stackSteps, queueSteps); row[2]+" "+row[4]+" "+row[5] != want || solvable == (row[3] == "none") {
			t.Errorf("%v, want %s", row, want)
		}
		kinds[row[1]] = true
	}
	if len(kinds) != 4 {
		t.Errorf("the kinds are %v", kinds)
	}
}

func TestThrowingAwayAWaitingSquareChangesAVerdict(t *testing.T) {
	orders := []string{"URDL"}
	for s, name := range mistakes() {
		if name == "04-crossroads" && !s.swapContents {
			orders = append(orders, s.order)
		}
	}
	for seed := range uint32(mazetest.Cases(100)) {
		file := makePack(t, seed)["13-side-loops.txt"]
		for i := range 48 {
			order, stack := orders[i/2], i%2 == 0
			right, _ := student{order: order}.run("", file, stack)
			wrong, _ := student{order: order, dropsTooMany: true}.run("", file, stack)
			if !strings.Contains(right, "goal reached") || strings.Contains(wrong, "goal reached") {
				t.Fatalf("seed %d, order %s, stack %v:\n%s", seed, order, stack, file)
			}
		}
	}
}
