// A maze from mazegen. It needs no library: open it in OpenSCAD, and move the
// sliders in Window > Customizer.
// Made with: mazegen scad --seed 7 --mask heart.png --cols 6

/* [Sizes in mm] */

// From the middle of one wall to the middle of the next
block_width = 10; // [1:0.1:50]
wall_thickness = 1.6; // [0.4:0.1:10]
// Above the floor
wall_height = 6; // [0.2:0.1:50]
// 0 for walls alone
floor_thickness = 2; // [0:0.1:10]

/* [Style] */

// Draw the walls as lines with round caps (slow to export)
round_ends = false;
// Show the route in the preview, but not in the export
show_solution = false;

/* [Hidden] */

// More than 0 closes the outer wall, sinks the start and makes the goal a hole.
ball_diameter = 0;

// A block owns its upper and its right wall. Block (1, 1) is the lower left.
NO_WALL = 0;
UP_WALL = 1;
RIGHT_WALL = 2;
UP_RIGHT_WALL = 3;
SOLID = 8; // a block filled with wall
OUTSIDE = 9; // no block at all

// The sides where the start and the goal can have their doors.
RIGHT = 0; UP = 1; LEFT = 3; DOWN = 4; NO_DOOR = 6;

maze_grid = "square";
maze_rows = 5;
maze_columns = 6;
maze_start = [3, 1, LEFT];
maze_goal = [maze_columns, maze_rows, RIGHT];

if (round_ends) draw_rounded();
else draw_solid();

// [x, y, wall_type] for each block, laid out like the maze.
maze_blocks = [
    [1,5,1], [2,5,3], [3,5,1], [4,5,1], [5,5,1], [6,5,1],
    [1,4,0], [2,4,1], [3,4,2], [4,4,0], [5,4,3], [6,4,2],
    [1,3,0], [2,3,3], [3,3,9], [4,3,9], [5,3,2], [6,3,2],
    [1,2,9], [2,2,2], [3,2,1], [4,2,1], [5,2,2], [6,2,9],
    [1,1,9], [2,1,9], [3,1,2], [4,1,2], [5,1,9], [6,1,9],
];

// ---- The maze as a whole ----

assert(wall_thickness > 0 && wall_thickness < block_width,
       "wall_thickness must be more than 0 and less than block_width");
assert(wall_height > 0, "wall_height must be more than 0");
assert(floor_thickness >= 0, "floor_thickness must be 0 or more");
assert(ball_diameter == 0 || floor_thickness > 0, "a ball needs a floor_thickness of more than 0");
assert(ball_diameter < block_width - wall_thickness, "the ball would not pass: make block_width larger");
assert(len(maze_blocks) == blocks_above(-1), "maze_blocks must list every block once");

// The wall types by row and column, with a border of OUTSIDE all round.
wall_types = [for (y = [0 : maze_rows + 1]) let (count = row_length(y), first = blocks_above(y))
    [for (x = [0 : count + 1])
        x < 1 || x > count || y < first_row() || y > maze_rows ? OUTSIDE : listed_type(x, y, first + x - 1)]];

// The list may be in any order, but is read fastest in the one it was written in.
function listed_type(x, y, place) =
    maze_blocks[place].x == x && maze_blocks[place].y == y ? maze_blocks[place].z
    : let (found = [for (b = maze_blocks) if (b.x == x && b.y == y) b.z])
      assert(len(found) == 1, str("maze_blocks must list block ", [x, y], " once")) found[0];

// Whether a wall stands between two blocks. It is one bit of its owner's type.
// Where the owner is outside the maze, it stands unless it is a door.
function wall_between(owner, other, bit, door) =
    owner < SOLID && other < SOLID ? floor(owner / bit) % 2 == 1
    : owner == other ? owner == SOLID
    : owner == SOLID || other == SOLID || ball_diameter > 0 ? true
    : owner == OUTSIDE ? door != maze_start && door != maze_goal
    : floor(owner / bit) % 2 == 1;

// Every spot of the solid is at one of these heights. A marble maze has its
// start sunk a little, and a hole for a goal.
dip = min(0.4, floor_thickness / 4);
heights = [0, if (ball_diameter > 0) floor_thickness - dip, if (floor_thickness > 0) floor_thickness,
           floor_thickness + wall_height];
VOID = 0;
WALL = len(heights) - 1;
FLOOR = WALL - 1;

function room_level(x, y) =
    wall_types[y][x] == OUTSIDE ? VOID
    : wall_types[y][x] == SOLID ? WALL
    : ball_diameter == 0 ? FLOOR
    : [x, y] == [maze_goal.x, maze_goal.y] ? VOID
    : [x, y] == [maze_start.x, maze_start.y] ? FLOOR - 1
    : FLOOR;

// ---- Round ends ----
// For a maze in a style of your own, set round_ends = true and copy or change
// draw_block, draw_maze and draw_wall. Joining the walls to a floor makes this
// path slow to export.

// Draws the walls in 2D.
module draw_maze() {
    for (b = maze_blocks) if (b.z != OUTSIDE) {
        draw_block(b.x, b.y, b.z);
        for (side = sides(b.x, b.y)) // not all of the outer wall belongs to a block
            let (next = across(b.x, b.y, side))
                if (wall_types[next.y][next.x] == OUTSIDE && has_wall(b.x, b.y, side))
                    draw_wall(b.x, b.y, side);
    }
}

module draw_wall(x, y, side) draw_line(side_line(x, y, side), wall_thickness);

module draw_line(points, width) {
    // OpenSCAD would skip a loop over a long range, but not one over a list.
    for (ends = [for (i = [1 : len(points) - 1]) [points[i - 1], points[i]]])
        hull() for (p = ends) translate(p) circle(d = width, $fn = 24);
}

// Draws a block in 2D, out to the far face of its walls.
module draw_tile(x, y) {
    polygon(outline(x, y));
    for (side = sides(x, y)) draw_wall(x, y, side);
}

function outline(x, y) = [for (side = sides(x, y)) each side_line(x, y, side)];

module draw_rounded() {
    translate([0, 0, floor_thickness]) linear_extrude(wall_height) draw_maze();
    if (floor_thickness > 0) color("wheat") difference() {
        linear_extrude(floor_thickness) for (b = maze_blocks) if (b.z != OUTSIDE) draw_tile(b.x, b.y);
        if (ball_diameter > 0) for (cut = [[maze_start, floor_thickness - dip], [maze_goal, -1]])
            translate([0, 0, cut[1]]) linear_extrude(floor_thickness + 2)
                offset(delta = -0.51 * wall_thickness) polygon(outline(cut[0].x, cut[0].y));
    }
}

// ---- The solution ----

// The % keeps the route, and the pale floor that sets it off, out of every export.
if (show_solution && $preview) %translate([0, 0, floor_thickness]) {
    route = solution();
    if (route == []) echo("The maze has no route from its start to its goal.");
    else color("orangered") linear_extrude(0.5 * wall_height)
        draw_line([for (b = [route[0], each route]) center(b.x, b.y)], (block_width - wall_thickness) / 3);
    color("wheat") linear_extrude(0.01 * wall_height)
        for (b = maze_blocks) if (FLOOR > VOID && room_level(b.x, b.y) == FLOOR) polygon(outline(b.x, b.y));
}

function holds(list, item) = search([item], list) != [[]];

// The blocks one move farther from the start. Those that were seen before can
// only be in this layer or the last.
function next_layer(layer, last) = let (
    found = [for (b = layer, next = passages(b.x, b.y))
        if (wall_types[next.y][next.x] < SOLID && !holds(last, next) && !holds(layer, next)) next]
) len(found) < 2 ? found : [for (i = [0 : len(found) - 1]) if (search([found[i]], found) == [i]) found[i]];

// A breadth-first search: layer n holds the blocks that are n moves from the start.
function search_layers(start, goal) = [
    for (last = [], layer = [start];
         layer != [] && !holds(last, goal);
         next = next_layer(layer, last), last = layer, layer = next) layer];

// A shortest route from the goal back to the start, or [] if there is none.
function solution() = let (
    goal = [maze_goal.x, maze_goal.y],
    layers = search_layers([maze_start.x, maze_start.y], goal)
) !holds(layers[len(layers) - 1], goal) ? [] : [
    for (n = len(layers) - 1, b = goal;
         n >= 0;
         n = n - 1, b = n < 0 ? b : [for (back = passages(b.x, b.y)) if (holds(layers[n], back)) back][0]) b];

// ---- The square grid ----

function first_row() = 1;
function row_length(y) = maze_columns;
function blocks_above(y) = (maze_rows - max(y, 0)) * maze_columns;
function center(x, y) = [x - 0.5, y - 0.5] * block_width;
function sides(x, y) = [RIGHT, UP, LEFT, DOWN];

function across(x, y, side) =
    side == RIGHT ? [x + 1, y] : side == UP ? [x, y + 1] : side == LEFT ? [x - 1, y] : [x, y - 1];

function side_line(x, y, side) = block_width * (
    side == RIGHT ? [[x, y - 1], [x, y]] : side == UP ? [[x, y], [x - 1, y]]
    : side == LEFT ? [[x - 1, y], [x - 1, y - 1]] : [[x - 1, y - 1], [x, y - 1]]);

// Draws the walls of one block in 2D.
module draw_block(x, y, wall_type) {
    if (wall_type == UP_WALL || wall_type == UP_RIGHT_WALL) draw_wall(x, y, UP);
    if (wall_type == RIGHT_WALL || wall_type == UP_RIGHT_WALL) draw_wall(x, y, RIGHT);
    if (wall_type == SOLID) draw_tile(x, y);
}

up_walls = [for (y = [0 : maze_rows]) [for (x = [0 : maze_columns + 1])
    wall_between(wall_types[y][x], wall_types[y + 1][x], UP_WALL, [x, y + 1, DOWN])]];
right_walls = [for (y = [0 : maze_rows + 1]) [for (x = [0 : maze_columns])
    wall_between(wall_types[y][x], wall_types[y][x + 1], RIGHT_WALL, [x + 1, y, LEFT])]];

function has_wall(x, y, side) =
    side == RIGHT ? right_walls[y][x] : side == UP ? up_walls[y][x]
    : side == LEFT ? right_walls[y][x - 1] : up_walls[y - 1][x];

function passages(x, y) = [
    if (!right_walls[y][x]) [x + 1, y], if (!up_walls[y][x]) [x, y + 1],
    if (!right_walls[y][x - 1]) [x - 1, y], if (!up_walls[y - 1][x]) [x, y - 1]];

// The plan as rows of levels, in which rooms alternate with the strips between
// them. The room of block (x, y) is entry 2x of row 2y.
function level_rows() = let (
    strip = function (wall, a, b) wall ? WALL : a == OUTSIDE && b == OUTSIDE ? VOID : FLOOR,
    ups = [for (y = [0 : maze_rows]) [for (x = [0 : maze_columns + 1])
        strip(up_walls[y][x], wall_types[y][x], wall_types[y + 1][x])]],
    rights = [for (y = [0 : maze_rows + 1]) [for (x = [0 : maze_columns])
        strip(right_walls[y][x], wall_types[y][x], wall_types[y][x + 1])]]
) [for (y = [0 : maze_rows + 1]) each [
    [for (x = [0 : maze_columns]) each [room_level(x, y), rights[y][x]], VOID],
    if (y <= maze_rows) [for (x = [0 : maze_columns])
        each [ups[y][x], max(ups[y][x], ups[y][x + 1], rights[y][x], rights[y + 1][x])], VOID]]];

// One polyhedron, which exports far faster than a union. Entry i of row j has
// its lower left corner at point j * width + i, plus a layer for each level.
module draw_solid() {
    rows = level_rows();
    width = len(rows[0]);
    layer = width * len(rows);
    function lines(count) = [for (i = [0 : count - 1])
        floor((i - 1) / 2) * block_width + (i % 2 == 1 ? -1 : 1) * wall_thickness / 2];

    // Where each row changes level, and where it or the row below does.
    changes = [for (row = rows) [for (i = [1 : width - 1]) if (row[i] != row[i - 1]) i]];
    corners = [[], for (j = [1 : len(rows) - 1]) let (a = rows[j - 1], b = rows[j])
        [false, for (i = [1 : width - 1]) a[i] != a[i - 1] || b[i] != b[i - 1]]];

    // Triangles between two lines of points, clockwise if the first is on the left.
    function fill(left, right) = [
        for (k = [1 : len(left) - 1]) [left[k - 1], left[k], right[0]],
        for (k = [1 : len(right) - 1]) [right[k], right[k - 1], left[len(left) - 1]]];

    // An upright face from point a to point b, between the levels on its two hands.
    function side(a, b, left, right) = left < right ? side(b, a, right, left)
        : [for (z = [right * layer : layer : (left - 1) * layer])
            each [[a + z, a + z + layer, b + z + layer], [a + z, b + z + layer, b + z]]];

    function tops(j) = [for (k = [1 : 1 : len(changes[j]) - 1])
        let (a = changes[j][k - 1], b = changes[j][k], at = rows[j][a] * layer + j * width)
        if (at >= layer) each fill([for (i = [a : b]) if (corners[j + 1][i]) at + width + i],
                                   [for (i = [a : b]) if (corners[j][i]) at + i])];

    // The underside needs only the corners on the solid's outline.
    function rim(j, a, b) = let (low = rows[j - 1], high = rows[j]) [for (i = [a : b])
        if (corners[j][i]) if (min(low[i - 1], low[i], high[i - 1], high[i]) == VOID) j * width + i];
    function bottoms(j) = let (ends = [for (i = changes[j]) if (min(rows[j][i - 1], rows[j][i]) == VOID) i])
        [for (k = [1 : 2 : len(ends) - 1])
            each fill(rim(j, ends[k - 1], ends[k]), rim(j + 1, ends[k - 1], ends[k]))];

    function sides_of(j) = let (low = rows[j - 1], row = rows[j], at = j * width,
                                stops = [for (i = [1 : width - 1]) if (corners[j][i]) i]) [
        for (i = changes[j]) each side(at + i, at + width + i, row[i - 1], row[i]),
        for (k = [1 : 1 : len(stops) - 1]) let (i = stops[k - 1])
            if (row[i] != low[i]) each side(at + i, at + stops[k], row[i], low[i])];

    polyhedron(
        let (xs = lines(width), ys = lines(len(rows))) [for (z = heights, y = ys, x = xs) [x, y, z]],
        [for (j = [1 : len(rows) - 1]) each concat(bottoms(j), tops(j), sides_of(j))],
        convexity = 10);
}
