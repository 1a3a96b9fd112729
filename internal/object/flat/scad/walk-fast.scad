// The walk of the square grid, as the file of --live --simple has it, but with no step that copies the maze.
// It returns the side by which each block was entered. The rows below and above are chains: [nearest, [next, ...]].
function walk(fresh, state) = let (n = len(fresh[0]), ones = [for (at = [1 : n]) [for (i = [1 : n]) i == at ? 1 : 0]])
    [for (rest = walk_on([fresh[0]], fresh[1], chain(fresh, 2), 1, -1, state, ones); rest != []; rest = rest[1]) rest[0]];

function chain(rows, y) = y == len(rows) ? [] : [rows[y], chain(rows, y + 1)];

// came is the side by which a new block is entered, or -1 on the way back.
function walk_on(below, old_row, above, x, came, state, ones) = let (
    row = came < 0 ? old_row : old_row + ones[x] * (came + 1),
    ways = [if (row[x + 1] < 0) RIGHT, if (above[0][x] < 0) UP, if (row[x - 1] < 0) LEFT, if (below[0][x] < 0) DOWN],
    next = ways == [] ? state : next_random(state),
    side = ways == [] ? row[x] : len(ways) == 1 ? ways[0] : ways[roll(next) % len(ways)],
    back = ways == [] ? -1 : (side + 3) % 6
) side == UP ? walk_on([row, below], above[0], above[1], x, back, next, ones)
    : side == DOWN ? walk_on(below[1], below[0], [row, above], x, back, next, ones)
    : side == NO_DOOR ? [below[0], [row, above]]
    : walk_on(below, row, above, side == RIGHT ? x + 1 : x - 1, back, next, ones);
