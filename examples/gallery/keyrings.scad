// Three keyrings in a row, each with its floor in another colour than its walls and letters.
floor_height = 2;
module layer(file, from, to) render() intersection() { import(file); translate([-500, -500, from]) cube([1000, 1000, to - from]); }
for (i = [0 : 2]) translate([49 * i, 0, 0]) {
    file = str("ring", i + 1, ".stl");
    color("#f4ead5") layer(file, 0, floor_height + 0.01);
    color("#d1603d") layer(file, floor_height + 0.01, 100);
}
