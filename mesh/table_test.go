package mesh

import (
	"testing"

	"github.com/mazegen/mazegen/internal/random"
)

func TestTableEqualsAMap(t *testing.T) {
	var got table[int]
	want := map[uint64]int{}
	rng := random.New(1)
	for step := range 100_000 {
		// Few homes, some at the end of the table, so that runs collide and wrap.
		key := uint64(rng.Intn(40)*53-20)<<33 | uint64(rng.Intn(30))<<1
		slot, found := got.find(key)
		if value, ok := want[key]; found != ok || found && got.values[slot] != value || got.used != len(want) {
			t.Fatalf("step %d: found is %v with %d keys, want %v with %d", step, found, got.used, ok, len(want))
		}
		if found {
			got.remove(slot)
			delete(want, key)
		} else {
			got.put(key, step)
			want[key] = step
		}
	}
}
