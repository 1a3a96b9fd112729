// Shows maze.stl with a ball, in the colours of a two-filament print.
color("#2f6fc0") import("maze.stl", convexity = 10);
color("#f2dfb4") translate([0, 0, 1.6]) linear_extrude(0.45)
    offset(delta = -0.1) projection(cut = true) translate([0, 0, -1]) import("maze.stl");
color("#d62828") translate([7.52, 7.52, 7.6]) sphere(d = 12, $fn = 64);
