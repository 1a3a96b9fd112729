// ---- Six faces of blocks ----

// The ways right and up on the top, left, back, bottom, right and front. The rows of maze_blocks count on
// from each into the next.
face_ways = [
    [[0, 1, 0], [-1, 0, 0]], [[0, 1, 0], [0, 0, -1]], [[1, 0, 0], [0, 0, -1]],
    [[1, 0, 0], [0, -1, 0]], [[0, 0, 1], [0, -1, 0]], [[0, 0, 1], [-1, 0, 0]]
];
n = maze_columns;

// The corners of the blocks, on a cube from -n to n
lattice = [for (x = [-n : 2 : n], y = [-n : 2 : n], z = [-n : (abs(x) == n || abs(y) == n ? 2 : 2 * n) : n]) [x, y, z]];
corners = [for (p = lattice) placed(p / n)];
tiles = [
    for (ways = face_ways, y = [-n : 2 : n - 2], x = [-n : 2 : n - 2]) let (middle = n * cross(ways[0], ways[1]))
        search([for (at = [[x + 2, y], [x + 2, y + 2], [x, y + 2], [x, y]]) middle + at * ways], lattice)
];

// The start is a stud in the middle of the top, and the goal a pit below it.
start_block = floor(n / 2) * (n + 1);
goal_block = start_block + 3 * n * n;
function floor_depth(tile) = groove_depth * (tile == start_block ? -stud_height : tile == goal_block ? pit_depth : 1);
function is_flat(tile) = false;
function is_door(tile) = false;

// The tiles leave nothing open.
function other_points() = [];
function other_faces() = [];

module check_body() {
    assert(body_across >= least_across && body_across <= most_across,
        str("the size is from ", least_across, " to ", most_across));
    assert(n >= 2 && maze_rows == 6 * n, "there must be six faces of at least 2 by 2 blocks");
    check_blocks();
}
