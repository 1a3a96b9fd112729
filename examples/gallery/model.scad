// Shows maze.stl with its floor in another colour, so that the walls stand out.
floor_height = 2;
module layer(from, to) render() intersection() { import("maze.stl"); translate([-500, -500, from]) cube([1000, 1000, to - from]); }
color("Wheat") layer(0, floor_height + 0.01);
color("SteelBlue") layer(floor_height + 0.01, 100);
