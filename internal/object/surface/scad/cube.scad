// ---- The body: a cube ----

assert(maze_body == "cube", "this file draws a cube");
half = body_across / 2;
pitch = (body_across - 2 * groove_depth) / maze_columns;
// The groove is a V, which needs no support on any face. On the sides it leans, with a long flank above.
crest = pitch - 2 * vee_flank * groove_depth - vee_floor;
pieces = 1;
is_curved = false;

// The blocks along each edge are larger by the depth, since the next face's groove reaches so far in.
function placed(p) = [for (share = p) share * (abs(share) == 1 ? half : half - groove_depth)] + [0, 0, half];
function sunk(p, down, depth) = p + depth * down;

function margin(corner, other) = let (step = lattice[corner] - lattice[other], is_at_edge = lattice[corner] * step == 2 * n)
    [crest / 2 + (is_at_edge ? groove_depth : 0), (vee_flank + sign(step.z) * (vee_upper_flank - vee_flank)) * groove_depth];

module check_blocks() assert(crest >= least_crest - hair, no_room);
