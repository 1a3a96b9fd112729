// ---- Carving ----
// The recursive backtracker of mazegen, roll for roll, so that a seed gives the same maze here as there.

// A 48-bit linear congruential generator. It multiplies in two halves, because
// numbers here are exact only to 53 bits.
function next_random(state) = let (low = state % 2 ^ 24, high = floor(state / 2 ^ 24))
    ((high * 15525485 + low * 1502) % 2 ^ 24 * 2 ^ 24 + low * 15525485 + 11) % 2 ^ 48;

// Swapping the halves makes seeds 1, 2 and 3 start far apart.
function scramble(state, rounds = 4) = rounds == 0 ? state
    : let (next = next_random(state)) scramble(floor(next / 2 ^ 24) + next % 2 ^ 24 * 2 ^ 24, rounds - 1);

// A roll from 0 to 59, which picks fairly among up to six ways.
function roll(state) = floor(state * 15 / 2 ^ 46);

function replace(list, at, value) =
    [for (i = [0 : 1 : at - 1]) list[i], value, for (i = [at + 1 : 1 : len(list) - 1]) list[i]];

// Returns the walk and the wall types, both by row and column. The outer wall is closed, and in row and column 0.
function carve_square(rows, columns, state) = let (
    // The start and a border all round count as visited.
    fresh = [for (y = [0 : rows + 1]) [for (x = [0 : columns + 1])
        x == 0 || y == 0 || x > columns || y > rows || x + y == 2 ? NO_DOOR : -1]],
    back = walk(fresh, state),
    // A wall stands wherever the walk did not go.
    types = [for (y = [0 : rows + 1]) [for (x = [0 : columns + 1]) x > columns || y > rows ? NO_WALL
        : (x == 0 || back[y][x] == UP || back[y + 1][x] == DOWN ? 0 : UP_WALL)
        + (y == 0 || back[y][x] == RIGHT || back[y][x + 1] == LEFT ? 0 : RIGHT_WALL)]]
) too_many_corners(types, rows, columns) ? carve_square(rows, columns, scramble(state)) : [back, types];

// The rare maze whose walls have many corners is carved again. mazegen does the
// same, so that a seed gives one maze here and there.
function too_many_corners(types, rows, columns) = min(rows, columns) < 20 || rows * columns >= 10000 ? false : let (
    corners = [for (y = [0 : rows], x = [0 : columns]) let (
        west = types[y][x] % 2 == 1, east = types[y][x + 1] % 2 == 1, south = types[y][x] >= 2, north = types[y + 1][x] >= 2
    ) each west != east || south != north ? [1, 1] : west && south ? [1, 1, 1, 1] : []]
) 100 * len(corners) > 147 * rows * columns;

function whole(n, least, most) = is_num(n) && n == floor(n) && least <= n && n <= most;
function first_state(rows, columns, seed) =
    assert(whole(rows, 1, 300), "maze_rows must be a whole number from 1 to 300")
    assert(whole(columns, 1, 300), "maze_columns must be a whole number from 1 to 300")
    assert(whole(seed, 0, 4294967295), "seed must be a whole number from 0 to 4294967295")
    scramble(seed);
