// A marble cube, and the same cut open at its second level.
color("SteelBlue") import("maze.stl", convexity = 20);
color("SteelBlue") translate([68, 22, 0]) render() intersection() {
    import("maze.stl");
    translate([-5, -5, 0]) cube([70, 70, 19]);
}
