package tri

import (
	"testing"

	"github.com/mazegen/mazegen/internal/base/random"
)

func TestTableEqualsAMap(t *testing.T) {
	var got Table[int]
	want := map[uint64]int{}
	rng := random.New(1)
	for step := range 100_000 {
		// Few homes, some at the end of the table, so that runs collide and wrap.
		key := uint64(rng.Intn(40)*53-20)<<33 | uint64(rng.Intn(30))<<1
		slot, found := got.Find(key)
		if value, ok := want[key]; found != ok || found && got.Values[slot] != value || got.Len != len(want) {
			t.Fatalf("step %d: found is %v with %d keys, want %v with %d", step, found, got.Len, ok, len(want))
		}
		if found {
			got.Remove(slot)
			delete(want, key)
		} else {
			got.Put(key, step)
			want[key] = step
		}
	}
}

// Keys come and go as the edges of a mesh do, with a row's worth waiting.
func BenchmarkTable(b *testing.B) {
	const waiting = 4000
	key := func(i int) uint64 { return At(float32(i), 0, 0).Hash() }
	b.Run("table", func(b *testing.B) {
		var t Table[[5]int]
		for i := 0; b.Loop(); i++ {
			if _, found := t.Find(key(i)); !found {
				t.Put(key(i), [5]int{})
			}
			if slot, found := t.Find(key(i - waiting)); found {
				t.Remove(slot)
			}
		}
	})
	b.Run("map", func(b *testing.B) {
		t := map[uint64][5]int{}
		for i := 0; b.Loop(); i++ {
			if _, found := t[key(i)]; !found {
				t[key(i)] = [5]int{}
			}
			delete(t, key(i-waiting))
		}
	})
}
