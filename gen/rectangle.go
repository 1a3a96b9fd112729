package gen

import (
	"image"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/sets"
)

// The algorithms here need a full rectangle of square blocks.

// binaryTree opens every block upward or to the right.
func binaryTree(c *carver) {
	const upOrRight = 1<<blocks.Up | 1<<blocks.Right
	var beyond blocks.Neighbors
	for b := range c.maze.Grid().Len() {
		if c.cancelled() {
			return
		}
		if ways := c.maze.Neighbors(b, &beyond) & upOrRight; ways != 0 {
			c.open(b, c.randomSide(ways))
		}
	}
}

// sidewinder cuts each row into runs, and opens one block of each run upward.
func sidewinder(c *carver) {
	n, cols := c.maze.Grid().Len(), c.maze.Grid().Cols
	runStart := 0
	for b := 0; b < n && !c.cancelled(); b++ {
		inTopRow := b >= n-cols
		inLastColumn := b%cols == cols-1
		if !inLastColumn && (inTopRow || c.rng.Intn(2) == 0) {
			c.open(b, blocks.Right)
		} else if !inTopRow {
			c.open(runStart+c.rng.Intn(b-runStart+1), blocks.Up)
			runStart = b + 1
		}
	}
}

// eller works a row at a time, knowing only which of the row's blocks already
// have a route between them. It joins some, then sends each set upward at
// least once. The top row joins all that are left.
func eller(c *carver) {
	rows, cols := c.maze.Grid().Rows, c.maze.Grid().Cols
	row := ellerRow{joined: sets.New(cols), met: make([]int, cols), firstUp: make([]int, cols)}
	for range rows - 1 {
		row.joinSideways(c, false)
		row.moveUp(c)
		if c.err != nil {
			return
		}
	}
	row.joinSideways(c, true)
}

// An ellerRow is the row that Eller's algorithm is working on.
type ellerRow struct {
	start   int       // the row's first block
	joined  sets.Sets // Columns share a set if there is a route between them.
	met     []int     // for each set, how many of its columns moveUp has met
	firstUp []int     // for each set, the first column that went up, or -1
}

// joinSideways opens walls between sets: a random half of them, or all.
func (r *ellerRow) joinSideways(c *carver, all bool) {
	for x := 0; x < len(r.joined)-1 && !c.cancelled(); x++ {
		if (all || c.rng.Intn(2) == 0) && r.joined.Join(x, x+1) {
			c.open(r.start+x, blocks.Right)
		}
	}
}

// moveUp opens at least one block of each set upward, and goes on to the next row.
func (r *ellerRow) moveUp(c *carver) {
	cols := len(r.joined)
	above := sets.New(cols)
	for x := range cols {
		r.met[x] = 0
		r.firstUp[x] = -1
	}
	for x := 0; x < cols && !c.cancelled(); x++ {
		set := r.joined.Find(x)
		r.met[set]++
		lastChance := r.met[set] == r.joined.Size(set) && r.firstUp[set] < 0
		if lastChance || c.rng.Intn(3) == 0 {
			if r.firstUp[set] < 0 {
				r.firstUp[set] = x
			}
			above.Join(r.firstUp[set], x)
			c.open(r.start+x, blocks.Up)
		}
	}
	r.start += cols
	r.joined = above
}

// division splits the rectangle with a straight wall that has one door, and
// does the same to each part. Every wall stands already, so it only opens doors.
func division(c *carver) {
	rows, cols := c.maze.Grid().Rows, c.maze.Grid().Cols
	parts := []image.Rectangle{image.Rect(0, 0, cols, rows)}
	for len(parts) > 0 && !c.cancelled() {
		part := parts[len(parts)-1]
		parts = parts[:len(parts)-1]
		w, h := part.Dx(), part.Dy()
		if w == 1 && h == 1 {
			continue
		}
		low, high := part, part
		if w > h || w == h && c.rng.Intn(2) == 0 {
			x := part.Min.X + 1 + c.rng.Intn(w-1)
			doorY := part.Min.Y + c.rng.Intn(h)
			low.Max.X, high.Min.X = x, x
			c.open(doorY*cols+x, blocks.Left)
		} else {
			y := part.Min.Y + 1 + c.rng.Intn(h-1)
			doorX := part.Min.X + c.rng.Intn(w)
			low.Max.Y, high.Min.Y = y, y
			c.open(y*cols+doorX, blocks.Down)
		}
		parts = append(parts, low, high)
	}
}
