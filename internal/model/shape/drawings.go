package shape

import "github.com/mazegen/mazegen/internal/geom"

// A drawing has y down, as in SVG. It is about 160 wide, so that a block is 10 at the usual 16 columns.
type drawing struct {
	name, about string
	outline     geom.Polygon
	holes       geom.Shape
	start, goal geom.XY
}

// A drawing never changes once it is released, since a seed keeps its maze.
var drawings = []drawing{
	{
		name: "heart", about: "from the top to the tip",
		outline: mirrored("M 0 30 C 8 10 22 0 40 0 C 64 0 80 18 80 44 C 80 84 36 112 0 146"),
		start:   at(-52, 0), goal: at(4, 146),
	},
	{
		name: "star", about: "from the top point to a bottom one",
		outline: mirrored("M 0 0 L 26 48 L 80 58 L 42 98 L 49 152 L 0 128"),
		start:   at(-4, 0), goal: at(49, 152),
	},
	{
		name: "fish", about: "from the mouth to the tail",
		outline: path(`M 0 52 C 10 32 26 20 48 18 Q 64 -2 96 0 Q 90 12 92 26 Q 108 33 120 46
			Q 134 24 160 18 Q 146 60 160 102 Q 134 96 120 74 Q 108 87 92 94 Q 90 106 94 118 Q 70 118 58 102
			C 34 102 12 90 2 72 L 16 63`),
		holes: geom.Shape{oval(36, 46, 7, 7)},
		start: at(4, 44), goal: at(154, 60),
	},
	{
		name: "cat", about: "from an ear to the tip of the tail",
		outline: path(`M 10 0 Q 28 6 40 22 Q 55 18 70 22 Q 82 6 100 0 Q 104 22 100 40 C 110 62 102 82 84 92
			C 102 108 114 136 112 166 C 128 168 138 158 136 140 C 134 124 128 114 132 100 C 136 86 156 90 154 104
			C 152 116 160 126 160 144 C 160 176 140 190 110 190 L 20 190 C 4 190 -2 174 0 156 C 2 128 12 106 26 92
			C 8 82 0 62 10 40 Q 6 22 10 0`),
		holes: geom.Shape{oval(35, 54, 6, 8), oval(75, 54, 6, 8)},
		start: at(8, 8), goal: at(150, 94),
	},
	{
		name: "tree", about: "a fir, from the trunk to the top",
		outline: mirrored(`M 0 0 Q 18 32 46 56 L 26 58 Q 42 84 64 102 L 40 105 Q 56 132 80 150 Q 50 160 18 160
			L 18 190 L 0 190`),
		start: at(-4, 190), goal: at(4, 0),
	},
	{
		name: "egg", about: "from the top to the bottom",
		outline: mirrored("M 0 0 C 42 0 80 72 80 128 C 80 178 46 210 0 210"),
		start:   at(-4, 0), goal: at(4, 210),
	},
	{
		name: "house", about: "from the door to the chimney",
		outline: path(`M 0 0 L 35 31 L 35 6 L 56 6 L 56 50 L 80 72 L 66 72 L 66 160 L 14 160 L 14 134 C 14 116 -14 116 -14 134
			L -14 160 L -66 160 L -66 72 L -80 72`),
		holes: pair(path("M 25 85 L 45 85 L 45 105 L 25 105")),
		start: at(-4, 126), goal: at(46, 6),
	},
	{
		name: "rocket", about: "from the flame to the nose",
		outline: mirrored(`M 0 0 C 34 26 50 66 50 110 Q 50 130 47 146 C 72 158 82 186 80 226 Q 60 202 34 198
			L 22 200 C 28 220 14 238 0 254`),
		holes: geom.Shape{oval(0, 82, 18, 18)},
		start: at(-4, 254), goal: at(4, 0),
	},
	{
		name: "butterfly", about: "from wing to wing",
		outline: mirrored(`M 0 16 C 8 16 13 24 11 38 C 24 12 48 0 68 0 C 80 0 82 12 79 28 C 76 50 68 64 52 72
			C 70 82 74 102 66 118 C 54 140 22 132 11 102 Q 10 122 0 124`),
		holes: pair(oval(50, 32, 9, 9)),
		start: at(-76, 4), goal: at(62, 126),
	},
	{
		name: "apple", about: "from the leaf to the bottom",
		outline: path(`M -8 50 Q -10 30 -22 16 L -10 8 Q 0 20 4 32 C 10 8 32 -2 58 0 C 54 24 36 36 10 40 L 10 50
			C 44 34 80 52 80 100 C 80 144 54 186 26 186 C 14 186 10 180 0 180 C -10 180 -14 186 -26 186
			C -54 186 -80 144 -80 100 C -80 52 -44 34 -8 50`),
		start: at(40, 0), goal: at(-36, 186),
	},
	{
		name: "duck", about: "from the beak to the tail",
		outline: path(`M 0 34 Q 14 36 24 30 C 26 12 40 0 58 0 C 78 0 92 16 92 34 C 92 48 86 58 78 66
			C 104 78 134 74 156 52 C 168 100 150 146 88 146 C 44 146 20 132 20 104 C 20 86 30 76 40 66 Q 34 62 30 56
			Q 4 56 0 34`),
		holes: geom.Shape{oval(54, 28, 6, 6)},
		start: at(4, 36), goal: at(158, 60),
	},
	{
		name: "car", about: "from the back to the front",
		outline: path(`M 0 56 Q 0 42 16 40 C 22 12 36 0 66 0 C 96 0 110 12 122 40 C 148 42 160 50 160 66 L 160 82
			L 144 82 C 144 110 104 110 104 82 L 56 82 C 56 110 16 110 16 82 L 0 82`),
		holes: geom.Shape{path("M 34 40 Q 38 18 60 17 L 60 40"), path("M 76 17 Q 96 18 103 40 L 76 40")},
		start: at(0, 64), goal: at(160, 68),
	},
	{
		name: "moon", about: "from horn to horn",
		outline: path(`M 104 0 C 46 -2 0 40 0 92 C 0 144 42 184 92 184 C 120 184 144 172 160 152
			C 112 162 66 132 66 78 C 66 46 80 18 104 0`),
		start: at(88, 0), goal: at(148, 166),
	},
	{
		name: "dinosaur", about: "from the head to the tail",
		outline: path(`M 0 22 C 0 8 14 0 28 0 C 44 0 50 12 50 28 C 50 46 52 60 62 60 C 72 52 84 50 94 52
			C 114 56 120 80 136 82 Q 150 82 160 66 C 162 98 146 112 122 114 L 122 144 L 98 144 L 96 122
			Q 82 126 68 122 L 66 144 L 42 144 L 42 112 C 26 98 24 70 24 36 C 10 38 0 34 0 22`),
		start: at(0, 18), goal: at(156, 92),
	},
	{
		name: "ghost", about: "from the head to the hem",
		outline: mirrored(`M 0 0 C 36 0 54 26 56 66 Q 66 64 72 56 C 88 56 80 92 58 106 Q 58 140 66 172
			Q 46 172 36 154 Q 30 170 20 176 Q 8 170 0 154`),
		holes: append(pair(oval(20, 50, 8, 12)), oval(0, 92, 10, 12)),
		start: at(-4, 0), goal: at(62, 164),
	},
	{
		name: "rabbit", about: "from an ear to the tail",
		outline: path(`M 36 62 C 20 44 14 16 24 2 C 42 4 54 30 56 52 C 58 28 70 6 88 2 C 98 20 88 50 72 68
			Q 78 78 78 90 C 110 86 134 108 136 138 C 166 128 168 172 134 168 Q 128 180 112 180 L 34 180
			C 20 180 20 162 36 160 Q 24 142 28 120 C 10 118 0 110 0 100 C 0 86 16 66 36 62`),
		holes: geom.Shape{oval(36, 88, 6, 6)},
		start: at(20, 8), goal: at(158, 152),
	},
}
