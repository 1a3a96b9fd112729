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
		outline: path(`M 8 0 Q 28 6 42 22 Q 56 18 70 22 Q 84 6 104 0 Q 108 22 104 40 C 116 64 106 86 86 96
			C 100 110 110 134 108 162 C 112 170 138 168 136 142 C 135 126 128 116 132 102 C 137 86 158 92 155 106
			C 153 118 160 128 160 146 C 160 178 140 192 110 192 L 20 192 C 4 192 0 176 0 160 C 2 132 12 110 26 96
			C 6 86 -4 64 8 40 Q 4 22 8 0`),
		holes: geom.Shape{oval(36, 56, 6, 8), oval(76, 56, 6, 8)},
		start: at(6, 20), goal: at(156, 100),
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
		outline: mirrored(`M 0 14 C 12 14 15 28 11 40 Q 16 42 20 36 C 32 12 50 0 68 0 C 80 0 82 12 79 28 C 76 50 68 64 52 72
			C 70 82 74 102 66 118 C 54 140 26 130 18 104 Q 14 98 11 104 C 12 118 8 130 0 130`),
		start: at(-78, 10), goal: at(62, 126),
	},
	{
		name: "apple", about: "from the leaf to the bottom",
		outline: path(`M -12 56 Q -14 34 -26 20 L -10 8 Q 0 20 4 34 C 12 8 36 -2 64 0 C 62 26 42 42 14 42 L 12 56
			C 46 44 80 60 80 106 C 80 150 54 190 26 190 C 14 190 10 184 0 184 C -10 184 -14 190 -26 190
			C -54 190 -80 150 -80 106 C -80 60 -46 44 -12 56`),
		start: at(44, 0), goal: at(-40, 186),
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
		outline: path(`M 0 66 Q 0 52 10 48 C 14 14 32 0 68 0 C 106 0 124 14 132 48 C 150 50 160 58 160 74 L 160 94
			L 144 94 C 144 124 102 124 102 94 L 58 94 C 58 124 16 124 16 94 L 0 94`),
		holes: geom.Shape{path("M 36 46 Q 38 22 60 21 L 60 46"), path("M 80 21 Q 100 22 104 46 L 80 46")},
		start: at(0, 76), goal: at(160, 80),
	},
	{
		name: "moon", about: "from horn to horn",
		outline: path(`M 108 0 C 48 -4 0 38 0 92 C 0 144 42 184 92 184 C 120 184 146 170 160 146
			C 118 152 78 124 78 74 C 78 44 88 18 108 0`),
		start: at(84, 0), goal: at(144, 166),
	},
	{
		name: "dinosaur", about: "from the head to the tail",
		outline: path(`M 0 22 C 0 8 14 0 30 0 C 48 0 54 12 54 28 C 54 44 54 56 62 58 C 72 48 86 44 98 47
			C 120 52 122 80 138 82 Q 150 82 160 68 C 162 102 148 118 128 122 L 128 150 L 100 150 L 99 128
			Q 84 132 69 128 L 68 150 L 40 150 L 38 122 C 24 106 22 72 24 38 C 10 40 0 34 0 22`),
		start: at(0, 18), goal: at(158, 92),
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
		outline: path(`M 30 64 C 14 46 8 16 18 2 C 38 4 50 30 52 54 L 60 55 C 62 30 76 6 96 4 C 104 22 94 54 78 72
			Q 84 82 84 94 C 114 92 134 112 136 140 C 166 128 170 176 134 172 Q 128 184 112 184 L 34 184
			C 18 184 18 164 36 162 Q 26 146 30 126 C 10 124 0 114 0 102 C 0 88 12 70 30 64`),
		holes: geom.Shape{oval(40, 94, 6, 6)},
		start: at(12, 14), goal: at(160, 154),
	},
}
