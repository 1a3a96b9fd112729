// A maze from mazegen. It needs no library: open it in OpenSCAD, and move the sliders
// in Window > Customizer. For a short file to learn from, run: mazegen scad --simple
// Made with: mazegen scad --seed 13 --grid triangle --rows 3 --cols 5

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
ball_diameter = 0; // more than 0 makes a marble maze

// Another file can "use" this one, and call maze(wall_height = 9), maze_size() or maze_walls_2d().
maze();

// A block owns its right wall, and its upper one if it points down. Block (1, 1) is the lower left.
NO_WALL = 0; UP_WALL = 1; RIGHT_WALL = 2; UP_RIGHT_WALL = 3; SOLID = 8; OUTSIDE = 9;
RIGHT = 0; UP = 1; LEFT = 3; DOWN = 4; NO_DOOR = 6; // the side of a door
maze_grid = "triangle";
maze_rows = 3;
maze_columns = 5;
maze_start = [1, 1, LEFT];
maze_goal = [maze_columns, maze_rows, RIGHT];
// [x, y, wall_type] for each block, laid out like the maze.
maze_blocks = [
    [1,3,0], [2,3,1], [3,3,0], [4,3,1], [5,3,0],
    [1,2,0], [2,2,0], [3,2,1], [4,2,0], [5,2,3],
    [1,1,0], [2,1,2], [3,1,0], [4,1,0], [5,1,2],
];

// ---- The maze as a part ----
// Each size is this file's own unless it is given.

module maze(block_width = block_width, wall_thickness = wall_thickness,
            wall_height = wall_height, floor_thickness = floor_thickness) {
    $maze_sizes = checked(block_width, wall_thickness, wall_height, floor_thickness);
    if (round_ends) draw_rounded();
    else draw_solid();
    if (show_solution && $preview) draw_solution();
}

// The walls in 2D, for a DXF or to cut into something.
module maze_walls_2d(block_width = block_width, wall_thickness = wall_thickness,
                     wall_height = wall_height, floor_thickness = floor_thickness) {
    $maze_sizes = checked(block_width, wall_thickness, wall_height, floor_thickness);
    if (round_ends) draw_maze();
    else for (points = wall_polygons()) polygon(points);
}

// The solid reaches from maze_corner() to maze_corner() + maze_size(), each as [x, y, z].
function maze_corner(block_width = block_width, wall_thickness = wall_thickness,
                     wall_height = wall_height, floor_thickness = floor_thickness) =
    let ($maze_sizes = checked(block_width, wall_thickness, wall_height, floor_thickness), points = outer_points())
    [min([for (p = points) p.x]), min([for (p = points) p.y]), 0];

function maze_size(block_width = block_width, wall_thickness = wall_thickness,
                   wall_height = wall_height, floor_thickness = floor_thickness) =
    let ($maze_sizes = checked(block_width, wall_thickness, wall_height, floor_thickness), points = outer_points())
    [for (axis = [0, 1]) let (all = [for (p = points) p[axis]]) max(all) - min(all), floor_thickness + wall_height];

function checked(width, thickness, height, floor) =
    assert(thickness > 0 && thickness < width, "wall_thickness must be more than 0 and less than block_width")
    assert(first_row() > 0 || thickness <= width / 2, "wall_thickness must be at most half of block_width")
    assert(height > 0, "wall_height must be more than 0")
    assert(floor >= 0, "floor_thickness must be 0 or more")
    assert(ball_diameter == 0 || floor > 0, "a ball needs a floor_thickness of more than 0")
    assert(ball_diameter < width - thickness, "the ball would not pass: make block_width larger")
    assert(len(maze_blocks) == blocks_above(-1), "maze_blocks must list every block once")
    [width, thickness, height, floor];

// The sizes that the code below draws with.
function block_mm() = is_undef($maze_sizes) ? block_width : $maze_sizes[0];
function wall_mm() = is_undef($maze_sizes) ? wall_thickness : $maze_sizes[1];
function height_mm() = is_undef($maze_sizes) ? wall_height : $maze_sizes[2];
function floor_mm() = is_undef($maze_sizes) ? floor_thickness : $maze_sizes[3];

// ---- The blocks ----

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

// Every spot of the solid is at one of these levels. A marble maze has its
// start sunk a little, and a hole for a goal.
VOID = 0;
FLOOR = ball_diameter > 0 ? 2 : 1;
WALL = FLOOR + 1;
function dip() = min(0.4, floor_mm() / 4, max(ball_diameter / 59, (floor_mm() + height_mm()) / 1e5)); // left at a tilt of 15 degrees
function level_heights() = [0, if (ball_diameter > 0) floor_mm() - dip(), floor_mm(), floor_mm() + height_mm()];
function floor_level() = floor_mm() > 0 ? FLOOR : VOID;

function room_level(x, y, ground) =
    wall_types[y][x] == OUTSIDE ? VOID
    : wall_types[y][x] == SOLID ? WALL
    : ball_diameter == 0 ? ground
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

module draw_wall(x, y, side) draw_line(side_line(x, y, side), wall_mm());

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
    translate([0, 0, floor_mm()]) linear_extrude(height_mm()) draw_maze();
    if (floor_mm() > 0) color("wheat") difference() {
        linear_extrude(floor_mm()) for (b = maze_blocks) if (b.z != OUTSIDE) draw_tile(b.x, b.y);
        if (ball_diameter > 0) for (cut = [[maze_start, floor_mm() - dip()], [maze_goal, -1]])
            translate([0, 0, cut[1]]) linear_extrude(floor_mm() + 2)
                offset(delta = -0.51 * wall_mm()) polygon(outline(cut[0].x, cut[0].y));
    }
}

// ---- The solution ----

// The % keeps the route, and the pale floor that sets it off, out of every export.
module draw_solution() %translate([0, 0, floor_mm()]) {
    route = solution();
    if (route == []) echo("The maze has no route from its start to its goal.");
    else color("orangered") linear_extrude(0.5 * height_mm())
        draw_line([for (b = [route[0], each route]) center(b.x, b.y)], (block_mm() - wall_mm()) / 3);
    color("wheat") linear_extrude(0.01 * height_mm())
        for (b = maze_blocks) if (room_level(b.x, b.y, floor_level()) == FLOOR) polygon(outline(b.x, b.y));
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

// ---- Walls and the solid, from the grid's sides and faces ----
// A face is the edge of a block's room along one side, anticlockwise.

// Draws the walls of one block in 2D.
module draw_block(x, y, wall_type) {
    if (wall_type == SOLID) draw_tile(x, y);
    for (side = sides(x, y)) let (bit = wall_bit(y, side))
        if (bit > 0 && floor(wall_type / bit) % 2 == 1) draw_wall(x, y, side);
}

function has_wall(x, y, side) = let (next = across(x, y, side), bit = wall_bit(y, side))
    bit == 0 ? has_wall(next.x, next.y, next.z)
    : wall_between(wall_types[y][x], wall_types[next.y][next.x], bit, next);

function passages(x, y) = [for (side = sides(x, y))
    if (!has_wall(x, y, side)) let (next = across(x, y, side)) [next.x, next.y]];

function reverse(list) = [for (i = [len(list) - 1 : -1 : 0]) list[i]];
function last(list) = list[len(list) - 1];
function next_side(x, y, side) = [for (s = sides(x, y)) if (s > side) s, 0][0];
function inside(b) = let (type = wall_types[b.y][b.x]) type != undef && type != OUTSIDE;

// A strip or a post is drawn by the first block that touches it.
function before(a, b) = inside(a) && (a.y < b.y || a.y == b.y && a.x < b.x);

function strip_level(x, y, side) =
    !inside([x, y]) && !inside(across(x, y, side)) ? VOID : has_wall(x, y, side) ? WALL : $ground;

function lift(p, level) = [p.x, p.y, $heights[level]];

// The top and underside of an anticlockwise triangle.
function flat(a, b, c, level) = level == VOID ? []
    : [[lift(a, VOID), lift(b, VOID), lift(c, VOID)], [lift(c, level), lift(b, level), lift(a, level)]];

// The upright face from a to b, if the level on its left is the higher one.
function step(a, b, left, right) = [for (z = [right : 1 : left - 1]) if ($heights[z] < $heights[z + 1])
    each [[lift(a, z), lift(a, z + 1), lift(b, z + 1)], [lift(a, z), lift(b, z + 1), lift(b, z)]]];

function room(x, y) = let (rim = [for (side = sides(x, y)) each face(x, y, side)], n = len(rim))
    [for (i = [0 : n - 1]) if (rim[i] != rim[(i + 1) % n])
        each flat(center(x, y), rim[i], rim[(i + 1) % n], room_level(x, y, $ground))];

function strip(x, y, side) = let (next = across(x, y, side)) before(next, [x, y]) ? []
    : let (near = face(x, y, side), far = reverse(face(next.x, next.y, next.z)), level = strip_level(x, y, side))
      [for (i = [1 : len(near) - 1]) each concat(
          flat(near[i], near[i - 1], far[i - 1], level), flat(near[i], far[i - 1], far[i], level),
          step(near[i], near[i - 1], level, room_level(x, y, $ground)),
          step(far[i - 1], far[i], level, room_level(next.x, next.y, $ground)))];

// The sides that end at one post, clockwise round it.
function around(s, first) = let (next = across(s.x, s.y, next_side(s.x, s.y, s.z)))
    [s, if (next != first) each around(next, first)];

function post(x, y, side) = let (all = around([x, y, side], [x, y, side]))
    [for (s = all) if (before(s, [x, y])) s] != [] ? []
    : let (
        // Each corner, with the level beyond the edge to the next one.
        corners = [for (s = all) let (next = next_side(s.x, s.y, s.z),
                                      end = last(face(s.x, s.y, s.z)), start = face(s.x, s.y, next)[0])
            each [if (end != start) [end, room_level(s.x, s.y, $ground)], [start, strip_level(s.x, s.y, next)]]],
        n = len(corners), level = max([for (c = corners) c[1]])
    ) [for (i = [2 : n - 1]) each flat(corners[0][0], corners[i][0], corners[i - 1][0], level),
       for (i = [0 : n - 1]) each step(corners[(i + 1) % n][0], corners[i][0], level, corners[i][1])];

function solid_triangles() = let ($heights = level_heights(), $ground = floor_level())
    [for (b = maze_blocks) if (b.z != OUTSIDE) each [
        each room(b.x, b.y),
        for (side = sides(b.x, b.y)) each concat(strip(b.x, b.y, side), post(b.x, b.y, side))]];

function outer_points() = [for (t = solid_triangles()) each t];

function wall_polygons() = let (top = level_heights()[WALL])
    [for (t = solid_triangles()) if (min([for (p = t) p.z]) == top) [for (p = t) [p.x, p.y]]];

// One polyhedron, which exports far faster than a union.
module draw_solid() {
    triangles = solid_triangles();
    polyhedron([for (t = triangles) each t],
               [for (i = 0; i < 3 * len(triangles); i = i + 3) [i, i + 1, i + 2]], convexity = 10);
}
