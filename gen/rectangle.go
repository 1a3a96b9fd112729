package gen

import (
	"image"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/random"
	"github.com/mazegen/mazegen/internal/base/sets"
)

// The algorithms here need a full rectangle of square blocks.

// binaryTree opens every block upward or to the right.
func binaryTree(m site, rng *random.Source) {
	var to blocks.Neighbors
	for b := range m.Grid().Len() {
		if ways := m.Neighbors(b, &to) & (1<<blocks.Up | 1<<blocks.Right); ways != 0 {
			m.SetWall(b, pick(ways, rng), false)
		}
	}
}

// sidewinder cuts each row into runs, and opens one block of each run upward.
func sidewinder(m site, rng *random.Source) {
	n, cols := m.Grid().Len(), m.Grid().Cols
	run := 0 // its first block
	for b := range n {
		top, last := b >= n-cols, b%cols == cols-1
		if !last && (top || rng.Intn(2) == 0) {
			m.SetWall(b, blocks.Right, false)
		} else if !top {
			m.SetWall(run+rng.Intn(b-run+1), blocks.Up, false)
			run = b + 1
		}
	}
}

// eller works a row at a time, knowing only which of the row's blocks already
// have a route between them. It joins some, then sends each set upward at
// least once. The top row joins all that are left.
func eller(m site, rng *random.Source) {
	rows, cols := m.Grid().Rows, m.Grid().Cols
	joined := sets.New(cols)
	met := make([]int, cols)   // for each set, its blocks met so far
	first := make([]int, cols) // for each set, the first of them that went up
	for y := range rows {
		row, top := y*cols, y == rows-1
		for x := range cols - 1 {
			if (top || rng.Intn(2) == 0) && joined.Join(x, x+1) {
				m.SetWall(row+x, blocks.Right, false)
			}
		}
		if top {
			return
		}
		above := sets.New(cols)
		for x := range cols {
			met[x], first[x] = 0, -1
		}
		for x := range cols {
			set := joined.Find(x)
			met[set]++
			lastChance := met[set] == joined.Size(set) && first[set] < 0
			if lastChance || rng.Intn(3) == 0 {
				if first[set] < 0 {
					first[set] = x
				}
				above.Join(first[set], x)
				m.SetWall(row+x, blocks.Up, false)
			}
		}
		joined = above
	}
}

// division splits the rectangle with a straight wall that has one door, and
// does the same to each part. Every wall stands already, so it only opens doors.
func division(m site, rng *random.Source) {
	rows, cols := m.Grid().Rows, m.Grid().Cols
	for parts := []image.Rectangle{image.Rect(0, 0, cols, rows)}; len(parts) > 0; {
		low := parts[len(parts)-1]
		high := low
		parts = parts[:len(parts)-1]
		switch w, h := low.Dx(), low.Dy(); {
		case w == 1 && h == 1:
			continue
		case w > h || w == h && rng.Intn(2) == 0:
			high.Min.X += 1 + rng.Intn(w-1)
			low.Max.X = high.Min.X
			m.SetWall((high.Min.Y+rng.Intn(h))*cols+high.Min.X, blocks.Left, false)
		default:
			high.Min.Y += 1 + rng.Intn(h-1)
			low.Max.Y = high.Min.Y
			m.SetWall(high.Min.Y*cols+high.Min.X+rng.Intn(w), blocks.Down, false)
		}
		parts = append(parts, low, high)
	}
}
