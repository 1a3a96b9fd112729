assert(wall_thickness > 0 && wall_thickness < block_width, "make wall_thickness less than block_width");
assert(wall_height > 0 && floor_thickness >= 0, "make wall_height more than 0, and floor_thickness 0 or more");

// A rectangle from one corner of the grid to another, and half a wall more all round.
module draw_between(from, to) {
    translate(from * block_width - [1, 1] * wall_thickness / 2)
        square((to - from) * block_width + [1, 1] * wall_thickness);
}

// A block's upper right corner is [x, y].
module draw_tile(x, y) draw_between([x - 1, y - 1], [x, y]);
module draw_wall(x, y, side)
    draw_between([side == RIGHT ? x : x - 1, side == UP ? y : y - 1], [side == LEFT ? x - 1 : x, side == DOWN ? y - 1 : y]);
module draw_floor() for (b = maze_blocks) if (b[2] != OUTSIDE) draw_tile(b.x, b.y);

function is_outside(x, y) = x < 1 || y < 1 || search([[x, y, OUTSIDE]], maze_blocks) != [[]];
function is_door(x, y, side) = maze_start == [x, y, side] || maze_goal == [x, y, side];

// Each block's own walls, and then the left and lower edges, which no block owns.
module draw_maze() {
    for (b = maze_blocks) if (b[2] != OUTSIDE) {
        draw_block(b.x, b.y, b[2]);
        if (is_outside(b.x - 1, b.y) && !is_door(b.x, b.y, LEFT)) draw_wall(b.x, b.y, LEFT);
        if (is_outside(b.x, b.y - 1) && !is_door(b.x, b.y, DOWN)) draw_wall(b.x, b.y, DOWN);
    }
}
