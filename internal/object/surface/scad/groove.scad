// ---- The groove, which is the same on every body ----
//
// Besides its cage, a body gives these:
//
//   sunk(p, down, depth)   a point of the cage, moved onto the true surface and then so far under it
//   floor_depth(tile)      how deep the middle of a tile lies
//   margin(corner, other)  the widths of half a wall's top and of the slope down from it, at one end of a side
//   is_door(tile)          whether a tile that is no block lets the groove through
//   is_flat(tile)          whether it is left just as the cage has it
//   pieces, is_curved      into how many pieces a floor is cut along a side, and whether a wall is cut too
//   other_points(), other_faces()   whatever closes the solid
//
// A tile has two rings inside its edge. The crest ring lies on the surface, and the floor ring below it.
//
//   +---a--b-----c--d---+   a side, with its mouth from a to d
//   |   +--+-----+--+   |   the crest ring
//   |   |  +-----+  |   |   the floor ring
//
// A passage only sinks the points from b to c, on the side and on the crest ring.

// The walls
function is_block(tile) = tile < maze_rows * maze_columns;
wall_types = let (listed = [for (block = maze_blocks) (block.y - 1) * maze_columns + block.x - 1])
    [for (i = search([each indices(listed)], listed)) maze_blocks[i][2]];
function wall_on(s) = (len(tiles[tile_of[s]]) == 4 ? [RIGHT_WALL, UP_WALL, 8, 16] : [RIGHT_WALL, UP_WALL, 4, 8, 16, 32])[nth[s]];
function lets_through(s) = is_block(tile_of[s]) ? floor(wall_types[tile_of[s]] / wall_on(s)) % 2 == 0 : is_door(tile_of[s]);
is_open = [for (s = indices(nth)) lets_through(s) && lets_through(twin[s])];

// Where a, b, c and d lie, as shares of the side's length
shares = [
    for (s = indices(nth)) let (
        length = norm(corners[to[s]] - corners[from[s]]),
        first = margin(from[s], to[s]) / length, last = margin(to[s], from[s]) / length
    ) [first[0], first[0] + first[1], 1 - last[0] - last[1], 1 - last[0]]
];
function has_floors() = min([for (share = shares) share[2] - share[1]]) >= 0.03 - hair;

// The corner of a ring at the start of a side. The crest is ring 0, and the floor ring 1.
function ring_corner(s, ring) = let (p = corners[from[s]], before = previous[s])
    p + (corners[to[s]] - p) * shares[s][ring] + (corners[from[before]] - p) * (1 - shares[before][3 - ring]);
crest_ring = [for (s = indices(nth)) ring_corner(s, 0)];
middles = [for (tile = indices(tiles))
    total([for (s = sides_of(tile)) is_flat(tile) ? corners[from[s]] : ring_corner(s, 1)]) / len(tiles[tile])];
floor_depths = [for (tile = indices(tiles)) floor_depth(tile)];
// A stud on a block is blunt even where the groove is a V.
floor_ring = [for (s = indices(nth)) let (tile = tile_of[s])
    is_block(tile) && floor_depths[tile] < 0 ? (crest_ring[s] + middles[tile]) / 2 : ring_corner(s, 1)];

// A side has three rows of points: its mouth, and its parts of the two rings without their last corners.
function side_points(s) = let (
    p = corners[from[s]], q = corners[to[s]], a = shares[s][0], d = shares[s][3],
    b_to_c = [for (i = [0 : pieces]) toward(shares[s][1], shares[s][2], i / pieces)],
    depth = is_open[s] ? groove_depth : 0,
    down = downs[tile_of[s]], beyond = downs[tile_of[twin[s]]],
    under_both = (down + beyond) / (1 + down * beyond)
) [
    sunk(toward(p, q, a), under_both, 0),
    for (share = b_to_c) sunk(toward(p, q, share), under_both, depth),
    sunk(toward(p, q, d), under_both, 0),

    sunk(crest_ring[s], down, 0),
    for (share = b_to_c) sunk(toward(crest_ring[s], crest_ring[next[s]], (share - a) / (d - a)), down, depth),

    for (i = [0 : pieces - 1]) sunk(toward(floor_ring[s], floor_ring[next[s]], i / pieces), down, floor_depths[tile_of[s]])
];

points_per_side = 3 * pieces + 5;
no_points = [for (i = [1 : points_per_side]) corners[0]]; // These only keep the count.
tile_points = [
    each corners,
    for (tile = indices(tiles)) sunk(middles[tile], downs[tile], floor_depths[tile]),
    for (s = indices(nth)) each is_flat(tile_of[s]) ? no_points : side_points(s)
];

// The numbers of those points
function middle_point(tile) = len(corners) + tile;
function mouth_start(s) = len(corners) + len(tiles) + s * points_per_side;
function crest_start(s) = mouth_start(s) + pieces + 3;
function floor_start(s) = mouth_start(s) + 2 * pieces + 5;

// A straight wall needs no points from b to c. Twins share the mouth of the first, so that no crack is left.
function is_cut(s) = is_curved || is_open[s] || twin[s] == s;
function mouth(s) = twin[s] < s ? reversed(mouth(twin[s])) :
    let (a = mouth_start(s)) is_cut(s) ? [each [a : a + pieces + 2]] : [a, a + pieces + 2];

// Triangles from a row to a point on its left, and to a row on its left, which may lack a point at each end
function fan(row, point) = [for (i = [1 : len(row) - 1]) [row[i], row[i - 1], point]];
function stitch(right, left) = let (skip = (len(right) - len(left)) / 2, last = len(left) - 1) [
    if (skip > 0) each [[right[1], right[0], left[0]], [right[last + 2], right[last + 1], left[last]]],
    for (i = [1 : last]) each [[right[skip + i], right[skip + i - 1], left[i]], [left[i], right[skip + i - 1], left[i - 1]]]
];

function side_faces(s) = let (
    edge_row = mouth(s), before = mouth(previous[s]),
    crest_row = [each [crest_start(s) : crest_start(s) + (is_cut(s) ? pieces + 1 : 0)], crest_start(next[s])],
    floor_row = [each [floor_start(s) : floor_start(s) + pieces - 1], floor_start(next[s])]
) concat(
    fan([before[len(before) - 1], from[s], edge_row[0]], crest_row[0]),
    stitch(edge_row, crest_row),
    stitch(crest_row, floor_row),
    fan(floor_row, middle_point(tile_of[s]))
);

// A flat tile has no rings, and has a mouth only beside a block.
function flat_faces(tile) = let (row = [for (s = sides_of(tile)) each [from[s], if (is_block(tile_of[twin[s]])) each mouth(s)]])
    len(row) == 3 ? [reversed(row)] : fan(closed(row), middle_point(tile));

function tile_faces(tile) = is_flat(tile) ? flat_faces(tile) : [for (s = sides_of(tile)) each side_faces(s)];

hair = 1e-9; // allows for rounding
no_room = "the groove is too deep for its blocks; make groove_depth smaller, or the body larger";

// One polyhedron alone exports in moments. Joining it to anything takes OpenSCAD 2021 much longer.
module maze() {
    assert(groove_depth >= least_depth, str("a pen needs a groove_depth of ", least_depth, " or more"));
    check_body();
    faces = [each other_faces(), for (tile = indices(tiles)) each tile_faces(tile)];
    polyhedron(concat(tile_points, other_points()), faces, convexity = 10);
}

module draw_solid() maze();
