package scan

import (
	"cmp"
	"fmt"
)

func (k *ink) checkClean() error {
	switch {
	case k.mixed > manyShades:
		return errPhoto
	case k.grey > someGrey:
		return errGrey
	}
	return cmp.Or(k.checkContrast(), k.checkNotCutOff(3))
}

// checkNotCutOff looks for a side on which so many walls end in the open, and no wall joins them.
func (k *ink) checkNotCutOff(stubs int) error {
	x, y, ok := k.axes()
	if !ok {
		return nil
	}
	left, top := x.origin, y.origin
	right, bottom := left+int(x.span())-1, top+int(y.span())-1
	for _, side := range []struct {
		name   string
		length int
		ink    func(along, inward int) uint8
	}{
		{"right", bottom, func(i, d int) uint8 { return k.at(right-d, i) }},
		{"lower", right, func(i, d int) uint8 { return k.at(i, bottom-d) }},
		{"left", bottom, func(i, d int) uint8 { return k.at(left+d, i) }},
		{"upper", right, func(i, d int) uint8 { return k.at(i, top+d) }},
	} {
		if countStubs(side.length, side.ink) >= stubs {
			return fmt.Errorf("the maze has no wall along its %s side, as if that were cut off; "+
				"give the whole picture", side.name)
		}
	}
	return nil
}

// countStubs counts the thin walls that meet an edge squarely, with nothing beside them.
func countStubs(length int, ink func(along, inward int) uint8) (stubs int) {
	for _, run := range runs(length+1, func(i int) bool { return ink(i, 0) >= inked }) {
		isStub := true
		for inward := 0; inward < 3*run.len()+2 && isStub; inward++ {
			isStub = ink(run.middle(), inward) >= inked &&
				ink(run.from-2, inward) < inked && ink(run.to+1, inward) < inked
		}
		if isStub {
			stubs++
		}
	}
	return stubs
}
