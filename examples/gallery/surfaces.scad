// The five bodies that need no file.
color("SteelBlue") import("on-cup.stl");
color("Peru") translate([92, 0, 0]) import("on-vase.stl");
color("MediumSeaGreen") translate([180, 0, 0]) import("on-ring.stl");
color("IndianRed") translate([268, 0, 0]) rotate(32) import("on-cube.stl");
color("MediumPurple") translate([356, 0, 0]) import("on-sphere.stl");
