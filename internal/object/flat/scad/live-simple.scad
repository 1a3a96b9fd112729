// [x, y, wall_type] for each block, with the goal's door open.
maze_blocks = carve_maze(maze_rows, maze_columns, seed);
function carve_maze(rows, columns, seed) = let (types = carve_square(rows, columns, first_state(rows, columns, seed))[1])
    [for (y = [rows : -1 : 1], x = [1 : columns]) [x, y, x == columns && y == rows ? UP_WALL : types[y][x]]];
