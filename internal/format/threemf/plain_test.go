package threemf

import (
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

func FuzzDecimal(f *testing.F) {
	for _, text := range []string{"0", "-0.8", "9999.2", "16777217", "0.000001", "1.", "1.00000005960465", "123456789012345678"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var got float32
		if l := (line{text: []byte(text)}); l.decimal(&got) {
			if want, err := strconv.ParseFloat(text[:l.at], 32); err != nil || float32(want) != got {
				t.Fatalf("%q is %v, not %v", text, got, want)
			}
		}
	})
}

func TestAnIndexListGivesBackWhatWentIn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var list indexList
		want := rapid.SliceOf(rapid.Custom(func(t *rapid.T) [3]uint32 { return [3]uint32(rapid.SliceOfN(rapid.Uint32(), 3, 3).Draw(t, "ids")) })).Draw(t, "all")
		for _, ids := range want {
			list.add(ids)
		}
		for i, ids := range list.all {
			if ids != want[i] || list.len() != len(want) {
				t.Fatal(i, ids)
			}
		}
	})
}
