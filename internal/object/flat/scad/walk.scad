// The walk goes into a random new block while there is one beside it, and otherwise back the way it came.
// back[y][x] is the side by which a block was entered, or -1. Each call takes one step.
function walk(back, state, x = 1, y = 1) = let (
    row = back[y],
    ways = [if (row[x + 1] < 0) RIGHT, if (back[y + 1][x] < 0) UP, if (row[x - 1] < 0) LEFT, if (back[y - 1][x] < 0) DOWN]
) ways != []
    ? let (next = next_random(state), side = ways[roll(next) % len(ways)],
           to_x = x + [1, 0, 0, -1, 0][side], to_y = y + [0, 1, 0, 0, -1][side])
      walk(replace(back, to_y, replace(back[to_y], to_x, (side + 3) % 6)), next, to_x, to_y)
    : x == 1 && y == 1 ? back
    : walk(back, state, x + [1, 0, 0, -1, 0][row[x]], y + [0, 1, 0, 0, -1][row[x]]);
