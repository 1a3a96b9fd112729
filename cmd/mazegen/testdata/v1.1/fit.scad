// A puzzle box from mazegen. It needs no library: open it in OpenSCAD, and move the
// sliders in Window > Customizer. Both parts print as they stand, with no support.
// Made with: mazegen scad --seed 1 --box 17x17 --part test

/* [Box] */
// The gap between the parts, in mm
clearance = 0.3; // [0.1:0.01:0.6]
part = "test"; // [test]

/* [Hidden] */
// The cavity in mm, and the nubs, for each of which the maze is repeated.
box_diameter = 17;
box_depth = 17;
nubs = 2;

draw_solid();

// A block owns its upper and its right wall, seen from outside. The columns wrap round.
NO_WALL = 0; UP_WALL = 1; RIGHT_WALL = 2; UP_RIGHT_WALL = 3; UP = 1; NO_DOOR = 6;
maze_grid = "tube";
maze_rows = 2;
maze_columns = 6;
maze_start = [1, 1, NO_DOOR];
maze_goal = [5, 2, UP];
// [x, y, wall_type] for each block, laid out like the maze.
maze_blocks = [
    [1,2,1], [2,2,1], [3,2,1], [4,2,1], [5,2,2], [6,2,1],
    [1,1,1], [2,1,1], [3,1,1], [4,1,1], [5,1,1], [6,1,2],
];

// The outlines of the label on the lid's end.
label_points = [];
label_paths = [];

// ---- The sizes ----
// Heights are those of the shut box, standing on its foot.

rings = part == "test"; // short, and open at both ends
wall = 1.25;
cavity_r = box_diameter / 2 + 0.02;
floor_r = cavity_r + wall; // of the groove
crest_r = floor_r + 1.8;
bore_r = crest_r + clearance;
grip_r = bore_r + wall;
foot = rings ? 2 : min(max(box_depth / 5, 6), 12);
top = rings ? 14.6 : 1.6 + box_depth;
pitch = (top - foot - 0.6) / maze_rows;
columns = maze_columns * nubs;

// Half the groove's width at its floor and at its mouth: along the tube, where it
// must slope to print, and round it. A nub is that less the clearance.
groove_along = [0.5, 2.4];
groove_round = [1, 1.8];
function nub(groove) = let (slope = (groove[1] - groove[0]) / 1.8)
    groove - [1, 1] * clearance * (sqrt(1 + slope * slope) - slope);

function wall_type(x, y) = [for (b = maze_blocks) if (b.x == x && b.y == y) b.z][0];
types = [for (y = [1 : maze_rows]) [for (x = [1 : maze_columns]) wall_type(x, y)]];

// ---- A part, turned as on a lathe ----
// A meridian is a line along the tube: [its angle, its column, whether it runs
// through the column's rooms]. A ring is [its height, its radius on each meridian].

function meridians(groove) = let (
    half = groove / floor_r * 180 / PI, step = 360 / columns, longest = 2 * acos(1 - 0.02 / bore_r)
) [for (column = [0 : columns - 1], span = [[-half[0], half[0], true], [half[1], step - half[1], false]])
    let (cuts = ceil((span[1] - span[0]) / longest)) for (k = [0 : cuts])
        [column * step + span[0] + (span[1] - span[0]) * k / cuts, column, span[2]]];

function circle_at(lines, z, r) = [z, [for (m = lines) r]];

// Ribs all round, and a higher one for a mark.
function grip_at(lines, z, marked) = [z, [for (m = lines) grip_r + (!m[2] ? 0.6 : m[1] == marked ? 1.6 : 0)]];

// Joins each ring to the next. A quad is split along the diagonal whose ends differ
// most in radius, which keeps the slopes on both sides of a corner.
module lathe(lines, all) {
    n = len(lines);
    points = [for (ring = all, i = [0 : n - 1]) let (r = ring[1][i])
        r == 0 ? [0, 0, ring[0]] : [r * cos(lines[i][0]), r * sin(lines[i][0]), ring[0]]];
    faces = [for (k = [1 : len(all) - 1], i = [0 : n - 1]) let (
        j = (i + 1) % n, low = all[k - 1][1], high = all[k][1],
        a = (k - 1) * n + i, b = (k - 1) * n + j, c = k * n + j, d = k * n + i
    ) each abs(low[i] - high[j]) > abs(low[j] - high[i]) - 1e-6 ? [[c, b, a], [d, c, a]] : [[d, b, a], [d, c, b]]];
    polyhedron(points, [for (f = faces)
        if (points[f[0]] != points[f[1]] && points[f[1]] != points[f[2]] && points[f[2]] != points[f[0]]) f], convexity = 10);
}

// ---- The two parts, each on its closed end ----

// The ring between row y and the next, and one through row y.
function between(lines, z, y) = [z, [for (m = lines)
    y == 0 || !m[2] || types[y - 1][m[1] % maze_columns] % 2 == UP_WALL ? crest_r : floor_r]];

function through(lines, z, y) = [z, [for (m = lines) let (x = m[1] % maze_columns + 1)
    m[2] ? floor_r
    : types[y - 1][x - 1] >= RIGHT_WALL ? crest_r
    : y == maze_start.y && (x == maze_start.x || x % maze_columns + 1 == maze_start.x) ? floor_r + clearance + 0.2 // the ridge
    : floor_r]];

module box_core() {
    lines = meridians(groove_round);
    hollow = rings ? cavity_r : 0;
    base = rings ? 0 : 1.6;
    lathe(lines, [
        circle_at(lines, 0, hollow), grip_at(lines, 0, maze_goal.x - 1), grip_at(lines, foot, maze_goal.x - 1),
        circle_at(lines, foot, crest_r),
        for (y = [1 : maze_rows]) let (z = foot + (y - 0.5) * pitch) each [
            between(lines, z - groove_along[1], y - 1), through(lines, z - groove_along[0], y),
            through(lines, z + groove_along[0], y), between(lines, z + groove_along[1], y)],
        between(lines, top, maze_rows), circle_at(lines, top, cavity_r),
        circle_at(lines, base, cavity_r), circle_at(lines, base, hollow)]);
}

module plain_lid() {
    lines = meridians(nub(groove_round));
    hollow = rings ? bore_r : 0;
    end = rings ? 0 : 2;
    mouth = top - foot + (rings ? 0 : clearance + end);
    z = mouth - pitch / 2;
    half = nub(groove_along);
    tips = [for (m = lines) m[2] && m[1] % maze_columns == 0 ? floor_r + clearance : bore_r];
    lathe(lines, [
        circle_at(lines, 0, hollow), grip_at(lines, 0, 0), grip_at(lines, mouth, 0), circle_at(lines, mouth, bore_r),
        circle_at(lines, z + half[1], bore_r), [z + half[0], tips], [z - half[0], tips], circle_at(lines, z - half[1], bore_r),
        circle_at(lines, end, bore_r), circle_at(lines, end, hollow)]);
}

module box_lid() {
    if (label_points == []) plain_lid();
    else difference() {
        plain_lid();
        translate([0, 0, -1]) linear_extrude(1.6) polygon(label_points, label_paths);
    }
}

module draw_solid() {
    assert(clearance >= 0.1 && clearance <= 0.6, "clearance must be 0.1 to 0.6");
    assert(pitch > 5.999 && 2 * PI * floor_r / columns >= 4.8, "the maze does not fit: make the box larger");
    assert(len(maze_blocks) == maze_rows * maze_columns, "maze_blocks must list every block once");
    if (part != "lid") box_core();
    if (part != "core") translate([part == "lid" ? 0 : 2 * (grip_r + 1.6) + 5, 0, 0]) box_lid();
}
