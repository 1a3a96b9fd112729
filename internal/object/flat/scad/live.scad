// [x, y, wall_type] for each block.
maze_blocks = carve_maze(maze_rows, maze_columns, seed, ball_diameter > 0);
assert(solution() != [], "the maze has no route from its start to its goal");

function carve_maze(rows, columns, seed, has_ball) = let (
    state = first_state(rows, columns, seed),
    carved = maze_grid == "square" ? carve_square(rows, columns, state) : carve_any(state),
    is_triangle = maze_grid == "triangle", // The walk can run right through its last corner.
    types = has_ball || is_triangle ? join(carved[1], carved[0], behind_goal(carved[0]), is_triangle ? -1 : 1) : carved[1],
    door = maze_goal.z == RIGHT ? RIGHT_WALL : 0
) [for (y = [rows : -1 : first_row()], x = [1 : row_length(y)])
    [x, y, x == maze_goal.x && y == maze_goal.y ? types[y][x] - door : types[y][x]]];

// The same walk as on the square grid, by any grid's own sides.
function walk_any(back, x, y, state) = let (
    ways = [for (side = sides(x, y)) let (next = across(x, y, side)) if (back[next.y][next.x] < 0) next]
) ways != []
    ? let (next = next_random(state), to = ways[roll(next) % len(ways)])
      walk_any(replace(back, to.y, replace(back[to.y], to.x, to.z)), to.x, to.y, next)
    : back[y][x] == NO_DOOR ? back
    : let (to = across(x, y, back[y][x])) walk_any(back, to.x, to.y, state);

function is_block(x, y) = y >= first_row() && y <= maze_rows && x >= 1 && x <= row_length(y);

function carve_any(state) =
    assert(maze_rows <= (maze_grid == "circle" ? 60 : 100), "maze_rows must be at most 100 on this grid, or 60 rings")
    assert(maze_grid == "circle" || whole(maze_columns, 3, 100), "maze_columns must be from 3 to 100 on this grid")
    let (
        fresh = [for (y = [0 : maze_rows + 1]) [for (x = [0 : row_length(y) + 1])
            is_block(x, y) && [x, y] != [maze_start.x, maze_start.y] ? -1 : NO_DOOR]],
        back = walk_any(fresh, maze_start.x, maze_start.y, state),
        types = [for (y = [0 : maze_rows]) [for (x = [0 : row_length(y)]) !is_block(x, y) ? NO_WALL : let (
            walls = [0, for (side = sides(x, y)) let (next = across(x, y, side))
                if (back[y][x] != side && back[next.y][next.x] != next.z) wall_bit(y, side)]
        ) walls * [for (wall = walls) 1]]]
    ) [back, types];

// ---- The goal ----
// A ball stops at its goal. So each part that lies behind the goal is shut off from it, and opened to the rest.

function entered_from(back, b) = [for (side = sides(b.x, b.y)) let (next = across(b.x, b.y, side))
    if (back[next.y][next.x] == next.z) [next.x, next.y]];
function onward(back, layer, found = []) =
    layer == [] ? found : onward(back, [for (b = layer) each entered_from(back, b)], concat(found, layer));
function behind_goal(back) = [for (first = entered_from(back, maze_goal)) onward(back, [first])];

// Opens the lowest wall of a part for an order of 1, and the highest for -1.
function join(types, back, parts, order) = let (
    hidden = [maze_goal, for (part = parts) each part],
    by_row = [for (y = [0 : maze_rows]) [-1, for (b = hidden) if (b.y == y) b.x]],
    walls = [for (part = parts) [for (b = part, side = sides(b.x, b.y)) let (next = across(b.x, b.y, side))
        if (is_block(next.x, next.y) && search(next.x, by_row[next.y]) == []) [b.x, b.y, side]]],
    i = [for (k = [0 : 1 : len(parts) - 1]) if (walls[k] != []) k][0]
) i == undef ? types : let (
    ranks = [for (wall = walls[i]) order * wall * [6, 6000, 1]],
    first = parts[i][0],
    shut = change_wall(types, [first.x, first.y, back[first.y][first.x]], 1)
) join(change_wall(shut, walls[i][search(min(ranks), ranks)[0]], -1), back,
       [for (k = [0 : len(parts) - 1]) if (k != i) parts[k]], order);

// Builds the wall at [x, y, side] for a change of 1, and removes it for -1.
function change_wall(types, wall, change) =
    let (w = wall_bit(wall.y, wall.z) > 0 ? wall : across(wall.x, wall.y, wall.z))
    replace(types, w.y, replace(types[w.y], w.x, types[w.y][w.x] + change * wall_bit(w.y, w.z)));

// ---- The sizes ----
// A size of 0 suits the ball, as with mazegen's --ball. One that would not do is raised.
maze_sizes = let (
    height = wall_height > 0 ? wall_height : ball_diameter > 0 ? in_layers(0.75 * ball_diameter) : 6,
    needs_floor = ball_diameter > 0 || label != "" || keyring,
    cup = ball_diameter > 0 && finish == "cup" ? in_layers(max(ball_diameter / 4, 0.45 + 0.11 * height) + 0.8) : 0
) [fitted_width(), wall_thickness, height,
   max(floor_thickness == 0 && needs_floor ? 2 : floor_thickness, ball_diameter > 24 ? in_layers(ball_diameter / 12) : 0, cup)];

function in_layers(mm) = ceil(mm * 5 - 1e-9) / 5;

function fitted_width() = let (
    roomy = width_for(ball_diameter + max(1, 0.12 * ball_diameter)),
    given = block_width > 0 ? block_width : 10
) ball_diameter > 0 ? (block_width >= (maze_grid == "square" ? width_for(ball_diameter + 0.4) : roomy) ? block_width : roomy)
    : given > wall_thickness && (maze_grid != "circle" || given >= 2 * wall_thickness) ? given : 2 * wall_thickness;

// The block width, in whole hundredths, at which every door is so wide.
function width_for(door) = ceil(100 * (
    maze_grid == "hex" ? (round_ends ? (door + wall_thickness) * sqrt(3) : door * sqrt(3) + wall_thickness)
    : maze_grid == "circle" ? max(2 * wall_thickness, (door + wall_thickness) * 200 / 199, ring_width(door))
    : door + wall_thickness) - 1e-7) / 100;

// A circle's doors are narrowest in each ring where the blocks double. c is the cosine of half a block's angle.
function ring_width(door, ring = 1, count = 6, c = sqrt(3) / 2) = ring > maze_rows ? 0 : let (
    half = wall_thickness / 2, reach = (door / 2 + c * half) / sqrt(1 - c * c)
) max((sqrt(reach * reach + half * half) + half) / ring,
      ring_width(door, ceil(1.5 * count / (2 * PI)), 2 * count, sqrt((1 + c) / 2)));
