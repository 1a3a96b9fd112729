// ---- One polyhedron ----
// Every spot of the solid is at one of these levels.
VOID = 0;
START = ball_diameter > 0 ? 1 : -1; // as high as the floor, but filled by start_triangles
FLOOR = ball_diameter > 0 ? 2 : 1;
WALL = FLOOR + 1;
function level_heights() = [0, if (ball_diameter > 0) floor_mm(), floor_mm(), floor_mm() + height_mm()];
function floor_level() = floor_mm() > 0 ? FLOOR : VOID;

function room_level(x, y, ground) =
    wall_types[y][x] == OUTSIDE ? VOID
    : wall_types[y][x] == SOLID ? WALL
    : ball_diameter == 0 ? ground
    : [x, y] == [maze_goal.x, maze_goal.y] ? VOID
    : [x, y] == [maze_start.x, maze_start.y] ? START
    : FLOOR;

function bearing(v) = atan2(v.y, v.x);

// The floor of the start's room with its ring, from the corners of the room, which run anticlockwise.
function start_triangles(rim) = room_level(maze_start.x, maze_start.y, FLOOR) != START ? [] : let (
    c = center(maze_start.x, maze_start.y), r = ring(), top = floor_mm(), bottom = top - mark_depth(),
    profile = [[r[0], top], [r[0], bottom], [r[1], bottom], [r[1], top]]
) [for (i = [0 : len(rim) - 1]) let (a = rim[i], b = rim[(i + 1) % len(rim)]) if (a != b) let (
    turn = (bearing(b - c) - bearing(a - c) + 540) % 360 - 180, steps = 2 * max(1, round(turn / 22.5)),
    angles = [for (k = [0 : steps - 1]) bearing(a - c) + turn * k / steps, bearing(b - c)],
    arcs = [for (p = profile) [for (angle = angles) [each c + p.x * [cos(angle), sin(angle)], p.y]]]
) each [
    [[each b, top], [each a, top], arcs[0][steps / 2]],
    for (k = [0 : steps - 1]) each [
        [arcs[0][k + 1], [each 2 * k < steps ? a : b, top], arcs[0][k]],
        for (n = [0 : 2]) each [[arcs[n + 1][k + 1], arcs[n][k + 1], arcs[n][k]], [arcs[n + 1][k], arcs[n + 1][k + 1], arcs[n][k]]],
        [[each c, top], arcs[3][k + 1], arcs[3][k]]]]];

// A polyhedron has one colour, so this sets the floor off in the preview of a small maze.
module draw_pale_floor() if (len(maze_blocks) <= 900 && floor_mm() > 0)
    %color("wheat") translate([0, 0, floor_mm()]) linear_extrude(0.01 * height_mm())
        for (b = maze_blocks) if (room_level(b.x, b.y, FLOOR) == FLOOR) polygon(outline(b.x, b.y));
