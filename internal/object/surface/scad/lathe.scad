// ---- The body: a cup, a vase or a ring, turned as on a lathe ----

assert(maze_body == "cup" || maze_body == "vase" || maze_body == "ring", "this file draws a cup, a vase or a ring");
has_base = maze_body != "ring";
outside = body_across / 2 + (has_base ? 0 : under_groove + groove_depth);
// A vase's neck is narrower than its belly by this share.
waist = maze_body == "vase" ? min(0.32, 0.3 * body_high / (PI * outside)) : 0;
// The maze lies between two plain bands, and a door crosses each.
band = min(has_base ? 5 : 3.5, body_high / 6);

function radius(z) = outside * (1 - waist * (1 - cos(360 * (z / body_high - belly))) / 2);
// How far the wall goes out for each mm that it rises
function lean(z) = -outside * waist * PI / body_high * sin(360 * (z / body_high - belly));
function inside(z) = radius(z) - groove_depth - under_groove * norm([1, lean(z)]);

function at_radius(p, r, z) = let (scale = r / norm([p.x, p.y])) [scale * p.x, scale * p.y, z];
function sunk(p, down, depth) = at_radius(p, radius(p.z) - depth, p.z);

row_height = (body_high - 2 * band) / maze_rows;
narrowest = outside * (1 - waist);
pitch = min(row_height, 2 * narrowest * sin(180 / maze_columns));
crest = crest_for(pitch);
flank = groove_depth / usual_slope;
tightest = waist > 0 ? min(narrowest, body_high * body_high / (2 * PI * PI * outside * waist)) : narrowest;
longest = max(row_height, 2 * outside * sin(180 / maze_columns));
pieces = pieces_for(longest - crest - 2 * flank, tightest);
is_curved = pieces_for(longest - crest, tightest) > 1;

// The middle of the first column faces the front.
corners = [
    for (z = [0, for (row = [0 : maze_rows]) band + row * row_height, body_high], column = [0 : maze_columns - 1])
        let (angle = 360 * (column - 0.5) / maze_columns - 90) [radius(z) * cos(angle), radius(z) * sin(angle), z]
];
function corner_at(row, column) = row * maze_columns + column % maze_columns;

// After the blocks come the band at the foot and the one at the rim.
tiles = [
    for (row = [each [1 : maze_rows], 0, maze_rows + 1], x = [0 : maze_columns - 1])
        [corner_at(row, x + 1), corner_at(row + 1, x + 1), corner_at(row + 1, x), corner_at(row, x)]
];
first_of_foot = maze_rows * maze_columns;
first_of_rim = first_of_foot + maze_columns;
goal_column = floor(maze_columns / 2);
function is_flat(tile) = false;
function is_door(tile) = tile == first_of_foot || tile == first_of_rim + goal_column;

// What hangs over must slope more gently where the wall leans outward, to print with no support.
function overhang(low, high) = 0.95 - max(lean(low), lean(high), 0);
band_margin = [0.1, 0.3] * band;
mark_height = 0.75 * band_margin[1];

// Studs stand beside the start's door, and pits lie beside the goal's.
function floor_depth(tile) =
    is_block(tile) || is_door(tile) ? groove_depth :
    tile == first_of_foot + 1 || tile == first_of_rim - 1 ? -min(groove_depth, mark_height * overhang(0, band)) :
    abs(tile - first_of_rim - goal_column) == 1 ? min(groove_depth, mark_height * overhang(body_high - band, body_high)) :
    0;

function margin(corner, other) = let (z = corners[corner].z, other_z = corners[other].z)
    z == other_z ? [crest / 2, flank] :
    min(z, other_z) == 0 || max(z, other_z) == body_high ? band_margin :
    [crest / 2, z > other_z ? max(flank, groove_depth / overhang(other_z, z)) : flank];

module check_body() {
    assert(body_across >= least_across && body_high >= least_high,
        str("the least size is ", least_across, " by ", least_high));
    assert(max(body_across, body_high) <= most_across, str("the greatest size is ", most_across));
    assert(maze_rows >= 2 && maze_columns >= 8, "there must be at least 2 rows of 8 blocks");
    assert(inside(body_high * (belly + 0.5)) >= 3 - hair && has_floors(), no_room);
    assert(follows_curve(longest, tightest), too_coarse);
}

// The tiles leave the underside, the rim and the inside open. These rows go round anticlockwise from above.
function foot_row() = [for (x = [0 : maze_columns - 1])
    let (s = 4 * (first_of_foot + x) + 3) each [from[s], each mouth(s)]];
function rim_row() = [for (x = [0 : maze_columns - 1])
    let (s = 4 * (first_of_rim + x) + 1) each [to[s], each reversed(mouth(s))]];

inner_steps = waist > 0 ? vase_steps : 1;
bottom = has_base ? base_height : 0;
// The plate is the middle of the underside, and has the label.
plate_radius = 0.9 * (radius(0) - groove_depth);

// The plate's corners and its label, the middle of the inner floor, and the rings of the inner wall
function other_points() = let (rim = rim_row(), scale = plate_radius / label_radius) [
    for (i = [0 : plate_corners - 1]) plate_radius * [sin(360 * i / plate_corners), -cos(360 * i / plate_corners), 0],
    for (p = label_points) [scale * p.x, scale * p.y, p.z],
    [0, 0, bottom],
    for (step = [0 : inner_steps]) let (z = toward(bottom, body_high, step / inner_steps), r = inside(z))
        for (i = rim) at_radius(tile_points[i], r, z)
];

function other_faces() = let (
    foot = closed(foot_row()), rim = rim_row(),
    plate = len(tile_points), middle = plate + plate_corners + len(label_points),
    rings = [for (step = [0 : inner_steps]) closed([for (i = indices(rim)) middle + 1 + step * len(rim) + i])]
) [
    each has_base ? concat(underside(foot, plate), fan(rings[0], middle)) : stitch(rings[0], foot),
    for (step = [1 : inner_steps]) each stitch(rings[step], rings[step - 1]),
    each stitch(closed(rim), rings[inner_steps])
];

// Each point of the foot is joined to the nearest corner of the plate.
function underside(foot, plate) = let (
    nearest = [for (i = foot) let (p = tile_points[i])
        plate + (round(atan2(p.x, -p.y) / 360 * plate_corners) + plate_corners) % plate_corners]
) [
    for (i = [1 : len(foot) - 1]) each [
        [foot[i - 1], foot[i], nearest[i - 1]],
        if (nearest[i] != nearest[i - 1]) [nearest[i - 1], foot[i], nearest[i]]
    ],
    for (face = plate_faces) face + [plate, plate, plate]
];
