// ---- The body: a cube ----

assert(maze_body == "cube", "this file draws a cube");
half = body_across / 2;
pitch = (body_across - 2 * groove_depth) / maze_columns;
// The groove is a V with flanks at 45 degrees, which needs no support on any face.
crest = pitch - 2 * groove_depth - vee_floor;
pieces = 1;
is_curved = false;

// The blocks along each edge are larger by the depth, since the next face's groove reaches so far in.
function placed(p) = [for (share = p) share * (abs(share) == 1 ? half : half - groove_depth)] + [0, 0, half];
function sunk(p, down, depth) = p + depth * down;

function margin(corner, other) = let (is_at_edge = lattice[corner] * (lattice[corner] - lattice[other]) == 2 * n)
    [crest / 2 + (is_at_edge ? groove_depth : 0), groove_depth];

function has_room() = crest >= thinnest_crest - hair;
