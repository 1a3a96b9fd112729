// ---- The sizes ----
// The parts are numbered from 0 for the core. Each stands on its closed end.

rings = part == "test"; // short, and open at both ends
lid = maze_levels;
rows = maze_rows / maze_levels;
columns = maze_columns * nubs;
core_foot = rings ? 2 : min(max(box_depth / 5, 6), 12);
grooved = (rings ? 14.6 : 1.6 + box_depth) - core_foot;
pitch = (grooved - 0.6) / rows;

function inside_r(p) = p == 0 ? box_diameter / 2 + 0.02 : crest_r(p - 1) + clearance;
function floor_r(p) = inside_r(p) + (p == 0 ? wall : max(wall, 2.2)); // of the groove
function crest_r(p) = floor_r(p) + 1.8;
function grip_r(p) = p >= lid - 1 ? inside_r(lid) + wall : inside_r(p + 1) + 0.6;

// A part covers the groove of the one before, and the foot of the one before that.
function base(p) = rings ? 0 : p == 0 ? 1.6 : 2;
function overhead(p) = rings || p == 0 ? 0 : clearance + base(p) + (p >= 2 ? foot(p - 2) : 0);
function foot(p) = max(overhead(p), core_foot);
function height(p) = grooved + (p == lid ? overhead(p) : foot(p));
function axis(p) = [p % 2 == 0 ? 0 : grip_r(p - 1) + grip_r(p) + 8.2, p < 2 ? 0 : grip_r(1) + grip_r(lid) + 8.2];

// Half the groove's width at its floor and at its mouth: along the tube, where it
// must slope to print, and round it. A nub is that less the clearance.
groove_along = [0.5, 2.4];
groove_round = [1, 1.8];
function nub(groove) = let (slope = (groove[1] - groove[0]) / 1.8)
    groove - [1, 1] * clearance * (sqrt(1 + slope * slope) - slope);

// ---- The mazes ----
// Columns count from 0 at the start of a part's maze, which lies over the exit of the one before.

function wall_type(x, y) = [for (b = maze_blocks) if (b.x == x && b.y == y) b.z][0];
types = [for (y = [1 : maze_rows]) [for (x = [1 : maze_columns]) wall_type(x, y)]];

function type_at(p, shift, column, y) = types[(lid - 1 - p) * rows + y - 1][(column + shift) % maze_columns];
function exit_after(p, shift) = [for (c = [0 : maze_columns - 1]) if (type_at(p, shift, c, rows) % 2 != UP_WALL) c, 0][0];
function shift(p) = p == lid - 1 ? 0 : let (before = shift(p + 1)) before + exit_after(p + 1, before);
function marked(p) = p == lid ? 0 : exit_after(p, shift(p));

// ---- A part, turned as on a lathe ----
// A meridian is a line along the tube: [its angle, its column, whether it runs through the
// column's rooms]. A ring is [its height, its radius on each meridian, those meridians].

function groove_angles(p) = p == lid ? nub_angles(p) : groove_round / floor_r(p) * 180 / PI;
function nub_angles(p) = p == 0 ? groove_angles(p) : nub(groove_round) / floor_r(p - 1) * 180 / PI;

function meridians(p, half) = let (
    step = 360 / columns, outer = groove_angles(p), inner = nub_angles(p),
    longest = 2 * acos(1 - 0.02 / inside_r(min(p + 1, lid))),
    room_cuts = ceil(2 * max(outer[0], inner[0]) / longest),
    wall_cuts = ceil((step - 2 * min(outer[1], inner[1])) / longest)
) [for (column = [0 : columns - 1], span = [[-half[0], half[0], room_cuts, true], [half[1], step - half[1], wall_cuts, false]])
    for (k = [0 : span[2]]) [column * step + span[0] + (span[1] - span[0]) * k / span[2], column, span[3]]];

function circle_at(lines, z, r) = [z, [for (m = lines) r], lines];

// Joins each ring to the next. A quad is split along the diagonal whose ends differ
// most in radius, which keeps the slopes on both sides of a corner.
module lathe(all) {
    n = len(all[0][1]);
    points = [for (ring = all, i = [0 : n - 1]) let (r = ring[1][i], angle = ring[2][i][0])
        r == 0 ? [0, 0, ring[0]] : [r * cos(angle), r * sin(angle), ring[0]]];
    faces = [for (k = [1 : len(all) - 1], i = [0 : n - 1]) let (
        j = (i + 1) % n, low = all[k - 1][1], high = all[k][1],
        a = (k - 1) * n + i, b = (k - 1) * n + j, c = k * n + j, d = k * n + i
    ) each abs(low[i] - high[j]) > abs(low[j] - high[i]) - 1e-6 ? [[c, b, a], [d, c, a]] : [[d, b, a], [d, c, b]]];
    polyhedron(points, [for (f = faces)
        if (points[f[0]] != points[f[1]] && points[f[1]] != points[f[2]] && points[f[2]] != points[f[0]]) f], convexity = 10);
}

// ---- The outside of a part ----

// Ribs all round, and a tall one for a mark. A foot has a wedge under each start, and a
// lid has a flat panel opposite its mark if there is a label for it.
panel_r = grip_r(lid) + 0.4;
panel_angle = acos(panel_r / (grip_r(lid) + 1.6));
function grip_at(p, lines, z) = let (r = grip_r(p), mark = marked(p)) [z, [for (m = lines)
    p == lid && side_points != [] && abs(m[0] - 180) <= panel_angle ? panel_r / cos(m[0] - 180)
    : !m[2] ? r + 0.6
    : m[1] == mark || p < lid && z > 0 && m[1] % maze_columns == 0 ? r + 1.6
    : r], lines];

// The ring between row y and the next, and one through row y.
function between(p, lines, z, y) = let (s = shift(p), low = floor_r(p), high = crest_r(p)) [z, [for (m = lines)
    y == 0 || !m[2] || type_at(p, s, m[1], y) % 2 == UP_WALL ? high : low], lines];

ridge = clearance + 0.2 + (nubs == 1 ? clearance : 0); // One nub alone could dodge a lower one.
function through(p, lines, z, y) = let (s = shift(p), low = floor_r(p), high = crest_r(p), start = p == lid - 1 ? maze_start : [1, 1])
    [z, [for (m = lines) let (x = m[1] % maze_columns + 1)
        m[2] ? low
        : type_at(p, s, m[1], y) >= RIGHT_WALL ? high
        : y == start.y && (x == start.x || x % maze_columns + 1 == start.x) ? low + ridge
        : low], lines];

function outside(p, lines) = p == lid ? [grip_at(p, lines, 0), grip_at(p, lines, height(p))] : [
    grip_at(p, lines, 0), grip_at(p, lines, foot(p)), circle_at(lines, foot(p), crest_r(p)),
    for (y = [1 : rows]) let (z = foot(p) + (y - 0.5) * pitch) each [
        between(p, lines, z - groove_along[1], y - 1), through(p, lines, z - groove_along[0], y),
        through(p, lines, z + groove_along[0], y), between(p, lines, z + groove_along[1], y)],
    between(p, lines, height(p), rows)];

// ---- The inside, and the whole ----

function nub_rings(p, lines) = let (
    z = height(p) - pitch / 2, half = nub(groove_along), r = inside_r(p), mark = marked(p),
    tips = [for (m = lines) m[2] && m[1] % maze_columns == mark ? r - 1.8 : r]
) [circle_at(lines, height(p) - 0.5, r), // the end of the lead-in
    circle_at(lines, z + half[1], r), [z + half[0], tips, lines], [z - half[0], tips, lines], circle_at(lines, z - half[1], r)];

module cup(p) {
    outer = meridians(p, groove_angles(p));
    inner = meridians(p, nub_angles(p));
    hollow = rings ? inside_r(p) : 0;
    lathe([
        circle_at(outer, 0, hollow), each outside(p, outer),
        circle_at(outer, height(p), inside_r(p) + (p == 0 ? 0 : 0.5)), if (p > 0) each nub_rings(p, inner),
        circle_at(inner, base(p), inside_r(p)), circle_at(inner, base(p), hollow)]);
}

module box_core() cup(0);

module box_lid() {
    if (label_points == [] && side_points == []) cup(lid);
    else difference() {
        cup(lid);
        if (label_points != []) translate([0, 0, -1]) linear_extrude(1.6) polygon(label_points, label_paths);
        // The letters on the side slant down as they go in, so that nothing overhangs.
        if (side_points != []) multmatrix([[0, 0, -1, -panel_r], [0, 1, 0, 0], [1, 0, 1.25, 0]])
            translate([0, 0, -0.4]) linear_extrude(0.8) polygon(side_points, side_paths);
    }
}

module draw_solid() {
    assert(clearance >= 0.1 && clearance <= 0.6, "clearance must be 0.1 to 0.6");
    assert(wall >= 1.2 && wall <= 8, "wall must be 1.2 to 8");
    assert(pitch > 5.999 && 2 * PI * (inside_r(0) + 1.25) / columns >= 4.8, "the maze does not fit: make the box larger");
    assert(len(maze_blocks) == maze_rows * maze_columns, "maze_blocks must list every block once");
    names = [for (p = [0 : lid]) p == 0 ? "core" : p == lid ? "lid" : str("sleeve", p)];
    is_alone = [for (name = names) if (name == part) name] != [];
    for (p = [0 : lid]) if (!is_alone || names[p] == part)
        translate(is_alone ? [0, 0] : axis(p)) if (p == lid) box_lid(); else cup(p);
}
