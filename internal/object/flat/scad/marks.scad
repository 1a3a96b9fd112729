
// The start is a sunk ring, too narrow to trap a ball. Where there is no ball, the goal is a sunk spot.
module draw_marks() translate([0, 0, floor_mm() - mark_depth()]) linear_extrude(1, convexity = 4) {
    translate(center(maze_start.x, maze_start.y)) difference() { circle(ring()[0], $fn = 32); circle(ring()[1], $fn = 32); }
    if (ball_diameter == 0) translate(center(maze_goal.x, maze_goal.y)) circle(0.85 * free_radius(maze_goal), $fn = 32);
}
function mark_depth() = min(0.4, floor_mm() / 4);
function ring() = let (widest = 0.85 * free_radius(maze_start), outer = min(widest, 1.5 * ball_diameter)) // its two radii
    ball_diameter > 0 ? [outer, outer - min(0.6 * outer, ball_diameter / 4)] : [widest, widest / 2];
