// ---- The cage ----
//
// Every body is a cage of polygons, here called tiles, between the points of `corners`. Each entry of `tiles`
// numbers the corners of one, anticlockwise from outside. The blocks come first, in the order of their rows.

function indices(list) = [0 : 1 : len(list) - 1];
function reversed(list) = [for (i = [len(list) - 1 : -1 : 0]) list[i]];
function closed(row) = [each row, row[0]];
function total(list) = [for (item = list) 1] * list;
function unit(v) = v / norm(v);
function toward(a, b, share) = a + (b - a) * share;

// The sides of all tiles are numbered in a row. Each of these lists has an entry for each side.
tile_of = [for (tile = indices(tiles), corner = tiles[tile]) tile];
nth = [for (tile = tiles, k = indices(tile)) k];
next = [for (s = indices(nth)) s - nth[s] + (nth[s] + 1) % len(tiles[tile_of[s]])];
previous = [for (s = indices(nth)) nth[s] > 0 ? s - 1 : s + len(tiles[tile_of[s]]) - 1];
from = [for (tile = tiles) each tile];
to = [for (s = next) from[s]];
// A side's twin runs the other way, on the tile beyond. Where there is no tile, the side is its own twin.
twin = let (found = search(to * len(corners) + from, from * len(corners) + to))
    [for (s = indices(nth)) found[s] == [] ? s : found[s]];

first_side = [for (s = indices(nth)) if (nth[s] == 0) s];
function sides_of(tile) = [first_side[tile] : first_side[tile] + len(tiles[tile]) - 1];

// The way into the body from each tile
downs = [for (tile = indices(tiles)) let (p = corners[tiles[tile][0]])
    -unit(total([for (s = sides_of(tile)) cross(corners[from[s]] - p, corners[to[s]] - p)]))];
