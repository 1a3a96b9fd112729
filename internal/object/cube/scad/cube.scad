// A tunnel has a flat floor, upright sides and a gable that rises by this much for its reach.
steep = 1.25;
label_depth = 0.6;
lip = 1.2;

width = ball_diameter + max(1, 0.12 * ball_diameter);
pitch = width + wall_thickness;
ridge = width / 2 * (1 + norm([1, steep]));
eaves = ridge - steep * width / 2;
level_height = ridge + floor_thickness;
// The gables of the top level are cut short, and leave slots that are too narrow for the ball.
slot = 0.62 * ball_diameter;
slot_from = ridge - steep * slot / 2;

function floor_of(level) = label_depth + floor_thickness + (level - 1) * level_height;
body = [maze_columns * pitch + wall_thickness, maze_rows * pitch + wall_thickness,
    floor_of(maze_levels) + (blind ? ridge : slot_from) + lip];

// A place is [column, row, level], each from 1.
function place_of(block) = [block.x, (block.y - 1) % maze_rows + 1, ceil(block.y / maze_rows)];
function is_open(block, wall) = floor(block[2] / wall) % 2 == 0;
entrance = [1, 1, maze_levels];
over_exit = [maze_columns, maze_rows, 2];

// Moves to the middle of a room's floor, and turns x toward one of its sides.
module in_room(place, angle = 0)
    translate([(place.x - 0.5) * pitch + wall_thickness / 2, (place.y - 0.5) * pitch + wall_thickness / 2, floor_of(place.z)])
        rotate(angle) children();

// Draws an upright outline along x.
module along(length) rotate([90, 0, 90]) linear_extrude(length) children();

module pointed(half, bottom, shoulder)
    polygon([[-half, bottom], [half, bottom], [half, shoulder], [0, shoulder + steep * half], [-half, shoulder]]);

module tunnel(place, length) {
    along(length) pointed(width / 2, 0, eaves);
    if (place.z == maze_levels && !blind) translate([0, -slot / 2, eaves]) cube([length, slot, level_height]);
}

module room(place) {
    intersection_for (angle = [0, 90]) rotate(angle) translate([-width, 0, 0]) tunnel(place, 2 * width);
}

module window() along(pitch) pointed(ball_diameter / 4, 0.12 * ball_diameter, 0.37 * ball_diameter);

// An arrow points up at the way in, or down at the way out.
module arrow(points_up) {
    wide = (points_up ? 0.05 : 0.75) * width;
    narrow = (points_up ? 0.75 : 0.05) * width;
    tip = [0.12 * width, 0, (2 * wide + narrow) / 3];
    corners = [[0, -0.4 * width, wide], [0, 0.4 * width, wide], [0, 0, narrow]];
    // It begins inside the wall, so that the two surely join.
    points = [for (corner = corners) tip + 1.1 * (corner - tip), tip];
    translate([width / 2 + wall_thickness, 0, 0]) hull() polyhedron(points, [[0, 1, 2], [0, 3, 1], [1, 3, 2], [2, 3, 0]]);
}

module hollows(block) {
    place = place_of(block);
    in_room(place) {
        room(place);
        if (is_open(block, RIGHT_WALL)) tunnel(place, pitch);
        if (is_open(block, UP_WALL)) rotate(90) tunnel(place, pitch);
        if (is_open(block, ROOF)) translate([-width / 2, -width / 2, 0]) cube([width, width, level_height + 1]);
    }
    // These are the outer sides of the room, unless they have an arrow or the exit.
    windows = [
        if (place.x == maze_columns && place != over_exit) 0,
        if (place.y == maze_rows) 90,
        if (place.x == 1) 180,
        if (place.y == 1 && place != entrance) 270,
    ];
    if (!blind) for (angle = windows) in_room(place, angle) window();
}

module draw_solid() {
    assert(min(wall_thickness, floor_thickness) >= 1.2, "walls and floors must be 1.2 mm or more");
    difference() {
        union() {
            cube(body);
            in_room(entrance, 270) arrow(true);
            in_room(over_exit) arrow(false);
        }
        for (block = maze_blocks) hollows(block);
        if (label_points != []) translate([0, 0, -1]) linear_extrude(1 + label_depth) polygon(label_points, label_paths);
        if ($preview && cut_at_level > 0) translate([-5, -5, floor_of(cut_at_level) + width / 2]) cube(body + [10, 10, 0]);
    }
}
