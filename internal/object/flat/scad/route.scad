// ---- The solution. The % keeps it out of every export. ----
module draw_solution() %translate([0, 0, floor_mm()]) let (route = solution())
    if (route == []) echo("The maze has no route from its start to its goal.");
    else color("orangered") linear_extrude(0.5 * height_mm())
        draw_line([for (b = [route[0], each route]) center(b.x, b.y)], (block_mm() - wall_mm()) / 3);
// A breadth-first search: layer n holds the blocks that are n moves from the start.
function holds(list, item) = search([item], list) != [[]];
function next_layer(layer, last) = let (found = [for (b = layer, next = passages(b.x, b.y))
        if (wall_types[next.y][next.x] < SOLID && !holds(last, next) && !holds(layer, next)) next])
    len(found) < 2 ? found : [for (i = [0 : len(found) - 1]) if (search([found[i]], found) == [i]) found[i]];
function search_layers(start, goal) = [for (last = [], layer = [start]; layer != [] && !holds(last, goal);
    next = next_layer(layer, last), last = layer, layer = next) layer];
// A shortest route from the goal back to the start, or [] if there is none.
function solution() = let (goal = [maze_goal.x, maze_goal.y], layers = search_layers([maze_start.x, maze_start.y], goal))
    !holds(layers[len(layers) - 1], goal) ? [] : [for (n = len(layers) - 1, b = goal; n >= 0;
        n = n - 1, b = n < 0 ? b : [for (back = passages(b.x, b.y)) if (holds(layers[n], back)) back][0]) b];
