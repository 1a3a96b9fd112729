// The square grid has tables of its walls. A call is slow, so only the rim makes one.
up_walls = [if (maze_grid == "square") for (y = [0 : maze_rows]) let (row = wall_types[y], above = wall_types[y + 1])
    [for (x = [0 : maze_columns + 1]) row[x] < SOLID && above[x] < SOLID ? row[x] % 2 == 1
        : wall_between(row[x], above[x], UP_WALL, [x, y + 1, DOWN])]];
right_walls = [if (maze_grid == "square") for (y = [0 : maze_rows + 1]) let (row = wall_types[y])
    [for (x = [0 : maze_columns]) row[x] < SOLID && row[x + 1] < SOLID ? row[x] >= 2
        : wall_between(row[x], row[x + 1], RIGHT_WALL, [x + 1, y, LEFT])]];

function has_wall(x, y, side) =
    side == RIGHT ? right_walls[y][x] : side == UP ? up_walls[y][x]
    : side == LEFT ? right_walls[y][x - 1] : up_walls[y - 1][x];

function passages(x, y) = [
    if (!right_walls[y][x]) [x + 1, y], if (!up_walls[y][x]) [x, y + 1],
    if (!right_walls[y][x - 1]) [x - 1, y], if (!up_walls[y - 1][x]) [x, y - 1]];

// The plan as rows of levels, in which rooms alternate with the strips between
// them. The room of block (x, y) is entry 2x of row 2y.
function level_rows() = let (
    ground = floor_level(),
    ups = [for (y = [0 : maze_rows]) [for (x = [0 : maze_columns + 1])
        up_walls[y][x] ? WALL : wall_types[y][x] == OUTSIDE && wall_types[y + 1][x] == OUTSIDE ? VOID : ground]],
    rights = [for (y = [0 : maze_rows + 1]) [for (x = [0 : maze_columns])
        right_walls[y][x] ? WALL : wall_types[y][x] == OUTSIDE && wall_types[y][x + 1] == OUTSIDE ? VOID : ground]]
) [for (y = [0 : maze_rows + 1]) each [
    [for (x = [0 : maze_columns]) each [room_level(x, y, ground), rights[y][x]], VOID],
    if (y <= maze_rows) [for (x = [0 : maze_columns])
        each [ups[y][x], max(ups[y][x], ups[y][x + 1], rights[y][x], rights[y + 1][x])], VOID]]];

// Where the entries of a row begin, or the rows.
function lines(count) = [for (i = [0 : count - 1])
    floor((i - 1) / 2) * block_mm() + (i % 2 == 1 ? -1 : 1) * wall_mm() / 2];

function wall_polygons() = let (rows = level_rows(), xs = lines(len(rows[0])), ys = lines(len(rows)))
    [for (j = [1 : len(rows) - 2], i = [1 : len(xs) - 2]) if (rows[j][i] == WALL)
        [[xs[i], ys[j]], [xs[i + 1], ys[j]], [xs[i + 1], ys[j + 1]], [xs[i], ys[j + 1]]]];

// One polyhedron, which exports far faster than a union. Entry i of row j has
// its lower left corner at point j * width + i, plus a layer for each level.
module draw_solid() {
    rows = level_rows();
    width = len(rows[0]);
    layer = width * len(rows);
    heights = level_heights();

    // Where each row changes level, and where it or the row below does.
    changes = [for (row = rows) [for (i = [1 : width - 1]) if (row[i] != row[i - 1]) i]];
    corners = [[], for (j = [1 : len(rows) - 1]) let (a = rows[j - 1], b = rows[j])
        [false, for (i = [1 : width - 1]) a[i] != a[i - 1] || b[i] != b[i - 1]]];

    // Triangles between two lines of points, clockwise if the first is on the left.
    function fill(left, right) = [
        for (k = [1 : len(left) - 1]) [left[k - 1], left[k], right[0]],
        for (k = [1 : len(right) - 1]) [right[k], right[k - 1], left[len(left) - 1]]];

    // An upright face from point a to point b, between the levels on its two hands.
    function side(a, b, left, right) = left < right ? side(b, a, right, left)
        : [for (z = [right * layer : layer : (left - 1) * layer]) if (heights[z / layer] < heights[z / layer + 1])
            each [[a + z, a + z + layer, b + z + layer], [a + z, b + z + layer, b + z]]];

    function tops(j) = [for (k = [1 : 1 : len(changes[j]) - 1])
        let (a = changes[j][k - 1], b = changes[j][k], at = rows[j][a] * layer + j * width)
        if (at >= layer && rows[j][a] != START)
            each fill([for (i = [a : b]) if (corners[j + 1][i]) at + width + i], [for (i = [a : b]) if (corners[j][i]) at + i])];

    // The underside needs only the corners on the solid's outline.
    function rim(j, a, b) = let (low = rows[j - 1], high = rows[j]) [for (i = [a : b])
        if (corners[j][i]) if (min(low[i - 1], low[i], high[i - 1], high[i]) == VOID) j * width + i];
    function bottoms(j) = let (ends = [for (i = changes[j]) if (min(rows[j][i - 1], rows[j][i]) == VOID) i])
        [for (k = [1 : 2 : len(ends) - 1])
            each fill(rim(j, ends[k - 1], ends[k]), rim(j + 1, ends[k - 1], ends[k]))];

    function sides_of(j) = let (low = rows[j - 1], row = rows[j], at = j * width,
                                stops = [for (i = [1 : width - 1]) if (corners[j][i]) i]) [
        for (i = changes[j]) each side(at + i, at + width + i, row[i - 1], row[i]),
        for (k = [1 : 1 : len(stops) - 1]) let (i = stops[k - 1])
            if (row[i] != low[i]) each side(at + i, at + stops[k], row[i], low[i])];

    xs = lines(width);
    ys = lines(len(rows));
    start = start_triangles([for (c = [[0, 0], [1, 0], [1, 1], [0, 1]]) [xs[2 * maze_start.x + c.x], ys[2 * maze_start.y + c.y]]]);
    polyhedron(
        [for (z = heights, y = ys, x = xs) [x, y, z], for (t = start) each t],
        [for (j = [1 : len(rows) - 1]) each concat(bottoms(j), tops(j), sides_of(j)),
         for (i = [0 : 1 : len(start) - 1]) let (at = len(heights) * layer + 3 * i) [at, at + 1, at + 2]],
        convexity = 10);
}
