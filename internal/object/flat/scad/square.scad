// ---- The square grid ----
function first_row() = 1;
function row_length(y) = maze_columns;
function blocks_above(y) = (maze_rows - max(y, 0)) * maze_columns;
function center(x, y) = [x - 0.5, y - 0.5] * block_mm();
function free_radius(b) = (block_mm() - wall_mm()) / 2;
function sides(x, y) = [RIGHT, UP, LEFT, DOWN];
function across(x, y, side) = [x + [1, 0, 0, -1, 0][side], y + [0, 1, 0, 0, -1][side], (side + 3) % 6]; // and its side
function wall_bit(y, side) = [RIGHT_WALL, UP_WALL, 0, 0, 0][side]; // 0 if the neighbour owns that wall
function side_line(x, y, side) = block_mm() * (side == RIGHT ? [[x, y - 1], [x, y]] : side == UP ? [[x, y], [x - 1, y]]
    : side == LEFT ? [[x - 1, y], [x - 1, y - 1]] : [[x - 1, y - 1], [x, y - 1]]);
function outer_points() = let (out = [1, 1] * (block_mm() + wall_mm()) / 2)
    [for (b = maze_blocks) if (b.z != OUTSIDE) let (middle = center(b.x, b.y)) each [middle - out, middle + out]];
