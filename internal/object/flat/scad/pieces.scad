// ---- Walls and the solid, from the grid's sides and faces ----
// A face is the edge of a block's room along one side, anticlockwise.

// Draws the walls of one block in 2D.
module draw_block(x, y, wall_type) {
    if (wall_type == SOLID) draw_tile(x, y);
    for (side = sides(x, y)) let (bit = wall_bit(y, side))
        if (bit > 0 && floor(wall_type / bit) % 2 == 1) draw_wall(x, y, side);
}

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
    : [[lift(a, VOID), lift(b, VOID), lift(c, VOID)],
       if (level != START) [lift(c, level), lift(b, level), lift(a, level)]];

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
    [each start_triangles([for (side = sides(maze_start.x, maze_start.y)) each face(maze_start.x, maze_start.y, side)]),
     for (b = maze_blocks) if (b.z != OUTSIDE) each [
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
