// ---- The circle grid ----
// y is the ring, with 0 for the centre, and x counts anticlockwise from three
// o'clock. Sides 0 and 1 lead out, 2 anticlockwise, 3 in and 5 clockwise. All
// six sides of the centre lead out.

function first_row() = 0;

// A ring has twice the blocks of the one inside it where they would grow too wide.
function row_length(y, count = 6) =
    y == 0 ? 1 : 2 * PI * min(y, maze_rows) / count >= 1.5 ? row_length(y, 2 * count) : count;
function blocks_above(y, sum = 0) = y >= maze_rows ? sum : blocks_above(y + 1, sum + row_length(y + 1));
function split(y) = row_length(y + 1) / row_length(y);

function polar(r, angle) = [1, 1] * (maze_rows + 1) * block_mm() + [cos(angle), sin(angle)] * r;
function center(x, y) = polar(y == 0 ? 0 : (y + 0.5) * block_mm(), 360 * (x - 0.5) / row_length(y));
function sides(x, y) = y == 0 ? [0, 1, 2, 3, 4, 5] : [0, if (split(y) == 2) 1, 2, 3, 5];

// The block beyond a side, and its side that faces back.
function across(x, y, side) =
    y == 0 || side < 2 ? [(x - 1) * split(y) + side + 1, y + 1, 3]
    : side == 3 ? [floor((x - 1) / split(y - 1)) + 1, y - 1, (x - 1) % split(y - 1)]
    : side == 2 ? [x % row_length(y) + 1, y, 5]
    : [x == 1 ? row_length(y) : x - 1, y, 2];

// The bit of a wall type that stands for a side, or 0 if the neighbour owns it.
function wall_bit(y, side) = y == 0 ? 0 : [0, 0, ANTICLOCKWISE_WALL, INNER_WALL, 0, 0][side];

// The inner side of a block, moved outward by shift and shortened as much at each end.
function arc(x, y, shift) = let (
    r = y * block_mm() + shift, span = 360 / row_length(y), inset = asin(abs(shift) / r),
    steps = ceil(2 * PI / row_length(y) * sqrt(50 * y))
) [for (k = [0 : steps]) polar(r, span * (x - 1) + inset + (span - 2 * inset) * k / steps)];

function inset_side(x, y, side, inset) =
    y == 0 || side < 2 ? let (outer = across(x, y, side)) arc(outer.x, outer.y, -inset)
    : side == 3 ? reverse(arc(x, y, inset))
    : side == 2 ? [last(inset_side(x, y, split(y) - 1, inset)), last(arc(x, y, inset))]
    : [arc(x, y, inset)[0], inset_side(x, y, 0, inset)[0]];

function side_line(x, y, side) = inset_side(x, y, side, 0);
function face(x, y, side) = inset_side(x, y, side, wall_mm() / 2);
