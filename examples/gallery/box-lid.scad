use <maze.scad>

wall = 2;
size = maze_size(block_width = 8);

// An open box as wide as the maze.
color("wheat") difference() {
    cube([size.x, size.y, 30]);
    translate([wall, wall, wall]) cube([size.x - 2 * wall, size.y - 2 * wall, 30]);
}

// Its lid, lifted: the maze, on a plug that leaves 0.2 mm all round.
translate([0, 0, 55]) {
    translate(-maze_corner(block_width = 8)) maze(block_width = 8);
    gap = wall + 0.2;
    translate([gap, gap, -3]) cube([size.x - 2 * gap, size.y - 2 * gap, 3.1]);
}
