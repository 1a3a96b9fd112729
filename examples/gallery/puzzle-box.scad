// Both parts, and the shut box cut open. Needs core.stl and lid.stl.
module lid_on() translate([0, 0, 53.9]) rotate([0, 180, 0]) import("lid.stl");
module back_half() render() intersection() { children(); translate([-50, 0, -1]) cube(100); }

color("Goldenrod") rotate(140) import("core.stl");
color("SteelBlue") translate([50, 0, 43.9]) rotate([0, 180, 0]) import("lid.stl");
translate([100, 0, 0]) {
    color("Goldenrod") back_half() import("core.stl");
    color("SteelBlue") back_half() lid_on();
}
