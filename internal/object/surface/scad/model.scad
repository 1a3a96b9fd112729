// ---- The body: a model, whose cage is its surface ----

assert(maze_body == "model", "this file draws a model");
pieces = 1;
is_curved = false;

function sunk(p, down, depth) = p + depth * down;
function is_flat(tile) = !is_block(tile);
function is_door(tile) = false;

// The start is a stud, and the goal a pit.
function floor_depth(tile) = !is_block(tile) ? 0 :
    groove_depth * (tile + 1 == start_row ? -stud_height : tile + 1 == goal_row ? pit_depth : 1);

// The way into the body from each corner. Each tile counts by its angle there.
angles = [for (s = indices(nth)) let (p = corners[from[s]], ahead = corners[to[s]] - p, behind = corners[from[previous[s]]] - p)
    atan2(norm(cross(ahead, behind)), ahead * behind)];
corner_downs = [for (sides = search([each indices(corners)], from, 0)) sides == [] ? [0, 0, 0] :
    let (sum = total([for (s = sides) angles[s] * downs[tile_of[s]]])) sum * total([for (s = sides) angles[s]]) / (sum * sum)];

// How far along a side the groove beyond a bend reaches in. A wall's top is wider by that.
function undercut(corner, other) = groove_depth * max(corner_downs[corner] * unit(corners[other] - corners[corner]), 0);

// Shares of the side bound the margin, so that a triangle keeps a floor.
function margin(corner, other) = let (
    length = norm(corners[other] - corners[corner]),
    half = min(crest / 2, 0.14 * length),
    width = length - 2 * half - undercut(corner, other) - undercut(other, corner)
) [half + undercut(corner, other), min(0.6 * groove_depth, 0.2 * width)];

// The tiles leave nothing open.
function other_points() = [];
function other_faces() = [];

module check_body() assert(maze_columns == 1 && maze_rows <= len(tiles), "each row must be one tile");
