// ---- Extras ----

module draw_extras() {
    if (floor_mm() > 0 && (label != "" || keyring)) draw_plate();
    if (ball_diameter > 0 && finish != "open") draw_finish();
}

// Fills the goal's floor but for a round hole, which a cup closes from below.
module draw_finish() color("wheat") {
    hole = min(1.06 * ball_diameter + 0.5, block_mm() - wall_mm() - 0.1);
    cup_depth = max(ball_diameter / 4, min(0.3 * floor_mm(), 0.45 + 0.11 * height_mm()));
    linear_extrude(floor_mm()) difference() {
        polygon(outline(maze_goal.x, maze_goal.y));
        translate(center(maze_goal.x, maze_goal.y)) circle(d = hole, $fn = 48);
    }
    if (finish == "cup") linear_extrude(max(floor_mm() - cup_depth, 0.4))
        offset(delta = -wall_mm() / 4) polygon(outline(maze_goal.x, maze_goal.y));
}

// The plate reaches in under the lowest blocks, so that it holds on to any outline.
module draw_plate() {
    points = [for (b = maze_blocks) if (b.z != OUTSIDE) each outline(b.x, b.y)];
    xs = [for (p = points) p.x];
    front = min([for (p = points) p.y]) - wall_mm() / 2;
    width = max(max(xs) - min(xs), 20);
    depth = min(max(width / 5, 10), 24);
    left = (min(xs) + max(xs) - width) / 2;
    reach = maze_grid == "circle" ? (maze_rows + 1) * block_mm() / 3 : wall_mm() + (maze_grid == "square" ? 0.2 : 0.6) * block_mm();
    color("wheat") linear_extrude(floor_mm()) difference() {
        translate([left, front - depth]) offset(r = 2, $fn = 24) offset(delta = -2) square([width, depth + reach + 2]);
        translate([left - 1, front + reach]) square([width + 2, 3]);
        offset(delta = -wall_mm() / 8) offset(delta = wall_mm() / 4) for (b = maze_blocks)
            if (b.z != OUTSIDE && center(b.x, b.y).y < front + reach + 3 * block_mm()) polygon(outline(b.x, b.y));
        if (keyring) translate([left + 5, front - depth / 2]) circle(d = 5, $fn = 32);
    }

    // OpenSCAD cannot measure text, so this guesses its width from the letters.
    margin = keyring ? 10 : 2;
    letters = len(str(label)) + 0.45 * len([for (letter = str(label)) if (search(letter, "MWmw@%") != []) letter]);
    if (label != "") translate([left + (width + margin - 2) / 2, front - depth / 2, floor_mm() / 2])
        linear_extrude(floor_mm() / 2 + min(1, height_mm() / 3)) intersection() {
            text(str(label), size = min(0.55 * depth, (width - margin - 2) / letters), font = "Liberation Sans:style=Bold",
                 halign = "center", valign = "center", $fn = 16);
            square([width - margin - 1, depth - 2], center = true);
        }
}
