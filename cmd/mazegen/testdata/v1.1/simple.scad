// A maze from mazegen, to learn from and to change. Its sliders are in Window > Customizer.
// It exports more slowly than the file that mazegen scad writes without --simple.
// Made with: mazegen scad --seed 14 --rows 3 --cols 4 --simple

/* [Sizes in mm] */
// From the middle of one wall to the middle of the next
block_width = 10; // [1:0.1:50]
wall_thickness = 1.6; // [0.4:0.1:10]
// Above the floor
wall_height = 6; // [0.2:0.1:50]
// 0 for walls alone
floor_thickness = 2; // [0:0.1:10]

/* [Hidden] */
// A block owns its upper and its right wall. Block (1, 1) is the lower left.
NO_WALL = 0;
UP_WALL = 1;
RIGHT_WALL = 2;
UP_RIGHT_WALL = 3;
SOLID = 8; // a block filled with wall
OUTSIDE = 9; // no block at all

// Where the route begins and ends, and the side of each door.
RIGHT = 0; UP = 1; LEFT = 3; DOWN = 4; NO_DOOR = 6;
maze_start = [1, 1, LEFT];
maze_goal = [4, 3, RIGHT];

// The floor, and the walls on it.
if (floor_thickness > 0) linear_extrude(floor_thickness) draw_floor();
translate([0, 0, floor_thickness]) linear_extrude(wall_height) draw_maze();

// [x, y, wall_type] for each block, laid out like the maze.
maze_blocks = [
    [1,3,1], [2,3,1], [3,3,1], [4,3,1],
    [1,2,2], [2,2,1], [3,2,1], [4,2,2],
    [1,1,1], [2,1,2], [3,1,1], [4,1,2],
];

assert(wall_thickness > 0 && wall_thickness < block_width, "make wall_thickness less than block_width");
assert(wall_height > 0 && floor_thickness >= 0, "make wall_height more than 0, and floor_thickness 0 or more");

// A rectangle from one corner of the grid to another, and half a wall more all round.
module draw_between(from, to) {
    translate(from * block_width - [1, 1] * wall_thickness / 2)
        square((to - from) * block_width + [1, 1] * wall_thickness);
}

module draw_floor() {
    for (b = maze_blocks) if (b[2] != OUTSIDE) draw_between([b.x - 1, b.y - 1], [b.x, b.y]);
}

// The walls of one block. Its upper right corner is [x, y].
module draw_block(x, y, wall_type) {
    if (wall_type == UP_WALL || wall_type == UP_RIGHT_WALL) draw_between([x - 1, y], [x, y]);
    if (wall_type == RIGHT_WALL || wall_type == UP_RIGHT_WALL) draw_between([x, y - 1], [x, y]);
    if (wall_type == SOLID) draw_between([x - 1, y - 1], [x, y]);
}

function is_outside(x, y) = x < 1 || y < 1 || search([[x, y, OUTSIDE]], maze_blocks) != [[]];
function is_door(x, y, side) = maze_start == [x, y, side] || maze_goal == [x, y, side];

// Each block's own walls, and then the left and lower edges, which no block owns.
module draw_maze() {
    for (b = maze_blocks) if (b[2] != OUTSIDE) {
        draw_block(b.x, b.y, b[2]);
        if (is_outside(b.x - 1, b.y) && !is_door(b.x, b.y, LEFT)) draw_between([b.x - 1, b.y - 1], [b.x - 1, b.y]);
        if (is_outside(b.x, b.y - 1) && !is_door(b.x, b.y, DOWN)) draw_between([b.x - 1, b.y - 1], [b.x, b.y - 1]);
    }
}
