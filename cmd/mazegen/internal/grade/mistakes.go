package grade

// A Mistake is a usual way to break the rules, in the words of the report.
type Mistake string

// One of these is named only where it is seen in the frames, or a stepper that makes it gives them.
const (
	Swapped          Mistake = "the stack and the queue are swapped"
	AddsOnce         Mistake = "it adds each square only once"
	KeepsMarked      Mistake = "it does not drop marked squares"
	Wraps            Mistake = "it has no bounds check"
	ShunsLastRow     Mistake = "it never enters the last row"
	ShunsLastColumn  Mistake = "it never enters the last column"
	ShunsFirstRow    Mistake = "it never enters the first row"
	ShunsFirstColumn Mistake = "it never enters the first column"
	WholeLayer       Mistake = "it marks a whole layer in each step"
	MarksEnds        Mistake = "it marks the start or the goal with @"
	MarksWhenAdding  Mistake = "it marks squares as it adds them"
	MarksSeveral     Mistake = "it marks several squares in a step"
	StopsOnSight     Mistake = "it stops when it first sees the goal"
	SkipsLast        Mistake = "it does not show its last step"
	OtherOrder       Mistake = "it uses another neighbour order"
	RowsForColumns   Mistake = "rows and columns are swapped"
)

// A Slip is a kind of wrong frame in a search that is right. Each kind costs points once.
type Slip string

// These are all the kinds.
const (
	SlipMarksStart     Slip = "marks_start"
	SlipIdleSteps      Slip = "idle_steps"
	SlipSeveralSquares Slip = "several_squares"
	SlipAddsOnce       Slip = "adds_once"
	SlipStopsEarly     Slip = "stops_early"
	SlipOtherFrames    Slip = "other_frames"
)

// slip returns the kind that a mistake counts as. One that has no name counts as other frames.
func (m Mistake) slip() Slip {
	switch m {
	case MarksEnds:
		return SlipMarksStart
	case KeepsMarked:
		return SlipIdleSteps
	case WholeLayer, MarksWhenAdding, MarksSeveral:
		return SlipSeveralSquares
	case AddsOnce:
		return SlipAddsOnce
	case StopsOnSight:
		return SlipStopsEarly
	}
	return SlipOtherFrames
}
