// The parts of a nested box side by side, and the shut box cut open.
// Each list has the core, the two sleeves and the lid.
files = ["core.stl", "sleeve1.stl", "sleeve2.stl", "lid.stl"];
colours = ["#e9b44c", "#50a2a7", "#9b7ede", "#d1603d"];
apart = [0, 38, 85, 137];
closed_ends = [0, 49.6, -2.3, 51.9];

for (i = [0 : 3]) color(colours[i]) translate([apart[i], 0, 0]) rotate(i == 3 ? 90 : 0) import(files[i]);

translate([192, 0, 2.3]) for (i = [0 : 3]) color(colours[i]) render() intersection() {
    translate([0, 0, closed_ends[i]]) rotate([180 * (i % 2), 0, 0]) import(files[i]);
    translate([-50, 0, -20]) cube(100);
}
