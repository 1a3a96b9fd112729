package text

// A stroke is the arms that a character of a drawing has.
type stroke uint8

const (
	up stroke = 1 << iota
	down
	left
	right
	post // it stands only where lines of the lattice cross
	box  // its arms show which walls meet there
)

var strokes = func() map[rune]stroke {
	all := map[rune]stroke{'|': up | down, '-': left | right, '_': left | right, '+': post}
	for arms, symbols := range map[stroke]string{
		left | right: "─━═┄┅┈┉╌╍╼╾", up | down: "│┃║┆┇┊┋╎╏╽╿",
		left: "╴╸", up: "╵╹", right: "╶╺", down: "╷╻",
		down | right: "┌┍┎┏╒╓╔╭", down | left: "┐┑┒┓╕╖╗╮", up | right: "└┕┖┗╘╙╚╰", up | left: "┘┙┚┛╛╜╝╯",
		up | down | right: "├┝┞┟┠┡┢┣╞╟╠", up | down | left: "┤┥┦┧┨┩┪┫╡╢╣",
		left | right | down: "┬┭┮┯┰┱┲┳╤╥╦", left | right | up: "┴┵┶┷┸┹┺┻╧╨╩",
		up | down | left | right: "┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬",
	} {
		if arms != left|right && arms != up|down {
			arms |= post
		}
		for _, r := range symbols {
			all[r] = arms | box
		}
	}
	return all
}()

// strokeOf returns 0 for a character that draws no line, and leaves out the box bit.
func strokeOf(r rune) stroke { return strokes[r] &^ box }
