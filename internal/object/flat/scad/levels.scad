// ---- One polyhedron ----
// Every spot of the solid is at one of these levels.
VOID = 0;
FLOOR = ball_diameter > 0 ? 2 : 1;
WALL = FLOOR + 1;
function level_heights() = [0, if (ball_diameter > 0) floor_mm() - dip(), floor_mm(), floor_mm() + height_mm()];
function floor_level() = floor_mm() > 0 ? FLOOR : VOID;

function room_level(x, y, ground) =
    wall_types[y][x] == OUTSIDE ? VOID
    : wall_types[y][x] == SOLID ? WALL
    : ball_diameter == 0 ? ground
    : [x, y] == [maze_goal.x, maze_goal.y] ? VOID
    : [x, y] == [maze_start.x, maze_start.y] ? FLOOR - 1
    : FLOOR;

// A polyhedron has one colour, so this sets the floor off in the preview of a small maze.
module draw_pale_floor() if (len(maze_blocks) <= 900 && floor_mm() > 0)
    %color("wheat") translate([0, 0, floor_mm()]) linear_extrude(0.01 * height_mm())
        for (b = maze_blocks) if (room_level(b.x, b.y, FLOOR) == FLOOR) polygon(outline(b.x, b.y));
