// Draws the walls that one block owns, in 2D.
module draw_block(x, y, wall_type) {
    if (wall_type == UP_WALL || wall_type == UP_RIGHT_WALL) draw_wall(x, y, UP);
    if (wall_type == RIGHT_WALL || wall_type == UP_RIGHT_WALL) draw_wall(x, y, RIGHT);
    if (wall_type == SOLID) draw_tile(x, y);
}
