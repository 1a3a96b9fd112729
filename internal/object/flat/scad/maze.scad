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
