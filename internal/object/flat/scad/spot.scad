// With no ball, the goal is a sunk spot.
module draw_marks() {
    draw_ring();
    if (ball_diameter == 0) translate([each center(maze_goal.x, maze_goal.y), floor_mm() - mark_depth()])
        cylinder(r = 0.85 * free_radius(maze_goal), h = 1, $fn = 32);
}
