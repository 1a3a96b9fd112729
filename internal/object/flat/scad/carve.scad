// ---- Carving ----
// The recursive backtracker of mazegen, roll for roll, so that a seed gives the
// same maze here as there.

assert(solution() != [], "the maze has no route from its start to its goal");

// A 48-bit linear congruential generator. It multiplies in two halves, because
// numbers here are exact only to 53 bits.
function next_random(state) = let (low = state % 2 ^ 24, high = floor(state / 2 ^ 24))
    ((high * 15525485 + low * 1502) % 2 ^ 24 * 2 ^ 24 + low * 15525485 + 11) % 2 ^ 48;

// Swapping the halves makes seeds 1, 2 and 3 start far apart.
function scramble(state, rounds = 4) = rounds == 0 ? state
    : let (next = next_random(state)) scramble(floor(next / 2 ^ 24) + next % 2 ^ 24 * 2 ^ 24, rounds - 1);

// A roll from 0 to 59, which picks fairly among up to six ways.
function roll(state) = floor(state * 15 / 2 ^ 46);

function step(way) = [[1, 0], [0, 1], [-1, 0], [0, -1]][way];

function replace(list, at, value) =
    [for (i = [0 : 1 : at - 1]) list[i], value, for (i = [at + 1 : 1 : len(list) - 1]) list[i]];

// entered[y][x] is the way that the walk came into a block: 0 to 3 for right,
// up, left and down, or -1 if it has not been there. Each call takes one step,
// into a new block or else back, and as a tail call it needs no stack.
function walk(entered, x, y, state) = let (
    row = entered[y],
    ways = [if (row[x + 1] < 0) 0, if (entered[y + 1][x] < 0) 1, if (row[x - 1] < 0) 2, if (entered[y - 1][x] < 0) 3]
) ways != []
    ? let (next = next_random(state), way = ways[roll(next) % len(ways)],
           to_x = x + [1, 0, -1, 0][way], to_y = y + [0, 1, 0, -1][way])
      walk(replace(entered, to_y, replace(entered[to_y], to_x, way)), to_x, to_y, next)
    : x == 1 && y == 1 ? entered
    : walk(entered, x - [1, 0, -1, 0][row[x]], y - [0, 1, 0, -1][row[x]], state);

// The blocks that the walk reached from some others, with those.
function onward(entered, layer, found = []) = layer == [] ? found : onward(entered,
    [for (b = layer, way = [0 : 3]) let (next = b + step(way)) if (entered[next.y][next.x] == way) next],
    concat(found, layer));

// A ball stops at its goal. So what lies behind the goal is shut off from it, and
// opened to the rest at its lowest wall.
function stop_at_goal(types, entered, goal) = let (
    behind = onward(entered, [goal]),
    by_row = [for (y = [0 : goal.y + 1]) [for (b = behind) if (b.y == y) b.x]],
    openings = [for (y = [1 : goal.y]) if (by_row[y] != []) for (x = [1 : goal.x])
        if ([x, y] != goal && search(x, by_row[y]) != []) for (way = [0 : 3]) let (next = [x, y] + step(way))
            if (min(next) > 0 && min(goal - next) >= 0 && search(next.x, by_row[next.y]) == []) [[x, y], next]]
) openings == [] ? types : change_wall(change_wall(types, goal, behind[1], 1), openings[0][0], openings[0][1], -1);

// Builds the wall between two blocks for a change of 1, and removes it for -1.
function change_wall(types, a, b, change) = let (x = min(a.x, b.x), y = min(a.y, b.y))
    replace(types, y, replace(types[y], x, types[y][x] + change * (a.x == b.x ? UP_WALL : RIGHT_WALL)));

// The wall types by row and column, with the outer wall closed and in row and column 0.
function carve(rows, columns, state, has_ball) = let (
    // The start and a border all round count as visited.
    fresh = [for (y = [0 : rows + 1]) [for (x = [0 : columns + 1])
        x == 0 || y == 0 || x > columns || y > rows || x + y == 2 ? 4 : -1]],
    entered = walk(fresh, 1, 1, state),
    types = [for (y = [0 : rows + 1]) [for (x = [0 : columns + 1]) x > columns || y > rows ? NO_WALL
        : (x == 0 || entered[y][x] == 3 || entered[y + 1][x] == 1 ? 0 : UP_WALL)
        + (y == 0 || entered[y][x] == 2 || entered[y][x + 1] == 0 ? 0 : RIGHT_WALL)]]
) too_many_corners(types, rows, columns) ? carve(rows, columns, scramble(state), has_ball)
    : has_ball ? stop_at_goal(types, entered, [columns, rows]) : types;

// The rare maze whose walls have many corners is carved again. mazegen does the
// same, so that a seed gives one maze here and there.
function too_many_corners(types, rows, columns) = min(rows, columns) < 20 || rows * columns >= 10000 ? false : let (
    corners = [for (y = [0 : rows], x = [0 : columns]) let (
        west = types[y][x] % 2 == 1, east = types[y][x + 1] % 2 == 1, south = types[y][x] >= 2, north = types[y + 1][x] >= 2
    ) each west != east || south != north ? [1, 1] : west && south ? [1, 1, 1, 1] : []]
) 100 * len(corners) > 147 * rows * columns;

function whole(n, least, most) = is_num(n) && n == floor(n) && least <= n && n <= most;

function carve_maze(rows, columns, seed, has_ball) =
    assert(whole(rows, 1, 300), "maze_rows must be a whole number from 1 to 300")
    assert(whole(columns, 1, 300), "maze_columns must be a whole number from 1 to 300")
    assert(whole(seed, 0, 4294967295), "seed must be a whole number from 0 to 4294967295")
    let (types = carve(rows, columns, scramble(seed), has_ball)) [for (y = [rows : -1 : 1], x = [1 : columns])
        [x, y, x == columns && y == rows ? UP_WALL : types[y][x]]];
