module draw_ring() translate([each center(maze_start.x, maze_start.y), floor_mm() - mark_depth()])
    linear_extrude(1, convexity = 4) difference() { circle(ring()[0], $fn = 32); circle(ring()[1], $fn = 32); }
function mark_depth() = min(0.4, floor_mm() / 4);
function ring(b = ball_diameter, r = 0.85 * free_radius(maze_start)) = // two radii, too near to trap a ball
    b > 0 ? let (outer = min(r, 1.5 * b)) [outer, outer - min(0.6 * outer, b / 4)] : [r, r / 2];
