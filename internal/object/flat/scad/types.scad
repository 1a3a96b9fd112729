// ---- The blocks by row and column, with OUTSIDE all round. The list may be in any order. ----
wall_types = [for (y = [0 : maze_rows + 1]) let (count = y < first_row() || y > maze_rows ? 0 : row_length(y), first = blocks_above(y))
    [for (x = [0 : row_length(y) + 1]) x < 1 || x > count ? OUTSIDE : let (b = maze_blocks[first + x - 1])
        b.x == x && b.y == y ? b.z : let (found = [for (b = maze_blocks) if (b.x == x && b.y == y) b.z])
        assert(len(found) == 1, str("maze_blocks must list block ", [x, y], " once")) found[0]]];
// A wall is one bit of its owner's type. Where the owner is outside the maze, it stands unless it is a door.
function wall_between(owner, other, bit, door) =
    owner < SOLID && other < SOLID ? floor(owner / bit) % 2 == 1
    : owner == other ? owner == SOLID : owner == SOLID || other == SOLID || ball_diameter > 0 ? true
    : owner == OUTSIDE ? door != maze_start && door != maze_goal : floor(owner / bit) % 2 == 1;
