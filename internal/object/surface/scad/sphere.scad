// ---- The body: a sphere ----

assert(maze_body == "sphere", "this file draws a sphere");
radius = body_across / 2;
centre = [0, 0, radius];
pitch = 0.85 * PI * radius / 2 / maze_columns;
crest = crest_for(pitch);
flank = 0.7 * groove_depth;
pieces = pieces_for(pitch - crest - 2 * flank, radius);
is_curved = pieces_for(pitch - crest, radius) > 1;

// It is a cube blown up. The blocks get equal angles, so that they are about even.
function placed(p) = centre + radius * unit([for (share = p) tan(45 * share)]);
function sunk(p, down, depth) = centre + (radius - depth) * unit(p - centre);

function margin(corner, other) = [crest / 2, flank];

module check_blocks() {
    assert(5 * groove_depth <= radius && has_floors(), no_room);
    assert(follows_curve(pitch, radius), too_coarse);
}
