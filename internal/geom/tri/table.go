package tri

// A Table maps hashes to values that mostly come and go within a few triangles.
// A Go map takes twice as long at that (BenchmarkTable), which check would feel.
// This one probes linearly, and closes the gap that a deletion leaves.
type Table[V any] struct {
	keys   []uint64 // 0 for an empty slot; as many as a power of two
	Values []V      // by slot
	Len    int
}

// Find returns the slot that holds a key, or else the one where it would go.
func (t *Table[V]) Find(key uint64) (slot int, found bool) {
	if t.keys == nil {
		t.grow()
	}
	key |= 1
	for slot = t.home(key); t.keys[slot] != key && t.keys[slot] != 0; {
		slot = (slot + 1) & (len(t.keys) - 1)
	}
	return slot, t.keys[slot] != 0
}

func (t *Table[V]) home(key uint64) int { return int(key>>33) & (len(t.keys) - 1) }

// Put adds a key that is not in the table.
func (t *Table[V]) Put(key uint64, value V) {
	// A sparse table has fewer probes that cannot be predicted, while it fits the cache.
	t.Len++
	if t.Len > len(t.keys)/4 && len(t.keys) < 1<<15 || t.Len > len(t.keys)/2 {
		t.grow()
	}
	slot, _ := t.Find(key)
	t.keys[slot], t.Values[slot] = key|1, value
}

func (t *Table[V]) grow() {
	keys, values, size := t.keys, t.Values, max(2*len(t.keys), 1024)
	t.keys = make([]uint64, size)
	t.Values = make([]V, size)
	for i, key := range keys {
		if key != 0 {
			slot, _ := t.Find(key)
			t.keys[slot] = key
			t.Values[slot] = values[i]
		}
	}
}

// Remove empties a slot. Other slots may change their keys.
func (t *Table[V]) Remove(slot int) {
	mask := len(t.keys) - 1
	for next := (slot + 1) & mask; t.keys[next] != 0; next = (next + 1) & mask {
		if (next-t.home(t.keys[next]))&mask >= (next-slot)&mask { // it may move back that far
			t.keys[slot] = t.keys[next]
			t.Values[slot] = t.Values[next]
			slot = next
		}
	}
	t.keys[slot] = 0
	t.Len--
}

// All yields the values in no set order.
func (t *Table[V]) All(yield func(V) bool) {
	for slot, key := range t.keys {
		if key != 0 && !yield(t.Values[slot]) {
			return
		}
	}
}
