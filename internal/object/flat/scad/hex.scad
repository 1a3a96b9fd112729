// ---- The hex grid ----
// Sides 0 to 5 go anticlockwise from the right. Even rows lie half a block to
// the right of odd ones.

function first_row() = 1;
function row_length(y) = maze_columns;
function blocks_above(y) = (maze_rows - max(y, 0)) * maze_columns;
function center(x, y) = [x - (y % 2) / 2, (1.5 * y - 0.5) / sqrt(3)] * block_mm();
function sides(x, y) = [0, 1, 2, 3, 4, 5];

// The block beyond a side, and its side that faces back.
function across(x, y, side) = [
    x + [[1, 1, 0, -1, 0, 1], [1, 0, -1, -1, -1, 0]][y % 2][side],
    y + [0, 1, 1, 0, -1, -1][side],
    (side + 3) % 6];

// The bit of a wall type that stands for a side, or 0 if the neighbour owns it.
function wall_bit(y, side) = [RIGHT_WALL, UP_RIGHT_WALL, UP_LEFT_WALL, 0, 0, 0][side];

function hexagon_side(x, y, side, width) = [for (corner = [side, (side + 1) % 6])
    center(x, y) + [cos(60 * corner - 30), sin(60 * corner - 30)] * width / sqrt(3)];

function side_line(x, y, side) = hexagon_side(x, y, side, block_mm());
function face(x, y, side) = hexagon_side(x, y, side, block_mm() - wall_mm());
