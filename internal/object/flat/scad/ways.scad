function has_wall(x, y, side) = let (next = across(x, y, side), bit = wall_bit(y, side))
    bit == 0 ? has_wall(next.x, next.y, next.z) : wall_between(wall_types[y][x], wall_types[next.y][next.x], bit, next);
function passages(x, y) = [for (s = sides(x, y)) if (!has_wall(x, y, s)) let (next = across(x, y, s)) [next.x, next.y]];
