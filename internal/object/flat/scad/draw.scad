// Draws all the walls in 2D: each block's own, and then the outer wall, of which not all belongs to a block.
module draw_maze() for (b = maze_blocks) if (b.z != OUTSIDE) { // b.z is the third number: the wall type
    draw_block(b.x, b.y, b.z);
    for (side = sides(b.x, b.y)) let (next = across(b.x, b.y, side))
        if (wall_types[next.y][next.x] == OUTSIDE && has_wall(b.x, b.y, side)) draw_wall(b.x, b.y, side);
}

// Every wall is a line between two posts, so a change here changes them all.
module draw_wall(x, y, side) draw_line(side_line(x, y, side), wall_mm());
module draw_line(points, width) for (ends = [for (i = [1 : len(points) - 1]) [points[i - 1], points[i]]])
    hull() for (p = ends) translate(p) if (round_ends) circle(d = width, $fn = 24); else square(width, center = true);

// A tile is a whole block in 2D, out to the far face of its walls.
module draw_tile(x, y) { polygon(outline(x, y)); for (side = sides(x, y)) draw_wall(x, y, side); }
function outline(x, y) = [for (side = sides(x, y)) each side_line(x, y, side)];

// These two raise the drawing into 3D. A marble maze has a ring at its start, and a hole for a goal.
module draw_walls() translate([0, 0, floor_mm()]) linear_extrude(height_mm()) draw_maze();
module draw_floor() if (floor_mm() > 0) color("wheat") difference() {
    linear_extrude(floor_mm()) for (b = maze_blocks) if (b.z != OUTSIDE) draw_tile(b.x, b.y);
    if (ball_diameter > 0) draw_ring();
    if (ball_diameter > 0) translate([0, 0, -1]) linear_extrude(floor_mm() + 2)
        offset(delta = (round_ends ? -0.51 : -0.5) * wall_mm()) polygon(outline(maze_goal.x, maze_goal.y));
}
