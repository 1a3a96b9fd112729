// ---- The triangle grid ----
// Block (1, 1) points up, and so does every other one along a row or a column.
// block_width is from one centre to the next.

function first_row() = 1;
function row_length(y) = maze_columns;
function blocks_above(y) = (maze_rows - max(y, 0)) * maze_columns;
function points_up(x, y) = (x + y) % 2 == 0;
function center(x, y) = [x * sqrt(3), 3 * y - (points_up(x, y) ? 2 : 1)] * block_mm() / 2;
function sides(x, y) = points_up(x, y) ? [RIGHT, LEFT, DOWN] : [RIGHT, UP, LEFT];

// The block beyond a side, and its side that faces back.
function across(x, y, side) = [x + [1, 0, 0, -1, 0][side], y + [0, 1, 0, 0, -1][side], (side + 3) % 6];

// The bit of a wall type that stands for a side, or 0 if the neighbour owns it.
function wall_bit(y, side) = [RIGHT_WALL, UP_WALL, 0, 0, 0][side];

function triangle_side(x, y, side, width) =
    let (first = (points_up(x, y) ? [330, 0, 0, 90, 210] : [270, 30, 0, 150, 0])[side])
    [for (angle = [first, (first + 120) % 360]) center(x, y) + [cos(angle), sin(angle)] * width];

function side_line(x, y, side) = triangle_side(x, y, side, block_mm());
function face(x, y, side) = triangle_side(x, y, side, block_mm() - wall_mm());
