package mesh

// A table maps hashes to values that mostly come and go within a few triangles.
// A Go map is several times slower at that, as each deletion leaves a tombstone.
// This one probes linearly, and closes the gap that a deletion leaves.
type table[V any] struct {
	keys   []uint64 // 0 for an empty slot; as many as a power of two
	values []V
	used   int
}

// find returns the slot that holds a key, or else the one where it would go.
func (t *table[V]) find(key uint64) (slot int, found bool) {
	if t.keys == nil {
		t.grow()
	}
	key |= 1
	for slot = t.home(key); t.keys[slot] != key && t.keys[slot] != 0; {
		slot = (slot + 1) & (len(t.keys) - 1)
	}
	return slot, t.keys[slot] != 0
}

func (t *table[V]) home(key uint64) int { return int(key>>33) & (len(t.keys) - 1) }

// put adds a key that is not in the table.
func (t *table[V]) put(key uint64, value V) {
	if t.used++; t.used > len(t.keys)/2 {
		t.grow()
	}
	slot, _ := t.find(key)
	t.keys[slot], t.values[slot] = key|1, value
}

func (t *table[V]) grow() {
	keys, values, size := t.keys, t.values, max(2*len(t.keys), 1024)
	t.keys, t.values = make([]uint64, size), make([]V, size)
	for i, key := range keys {
		if key != 0 {
			slot, _ := t.find(key)
			t.keys[slot], t.values[slot] = key, values[i]
		}
	}
}

// remove empties a slot. Other slots may change their keys.
func (t *table[V]) remove(slot int) {
	mask := len(t.keys) - 1
	for next := (slot + 1) & mask; t.keys[next] != 0; next = (next + 1) & mask {
		if (next-t.home(t.keys[next]))&mask >= (next-slot)&mask { // it may move back that far
			t.keys[slot], t.values[slot] = t.keys[next], t.values[next]
			slot = next
		}
	}
	t.keys[slot] = 0
	t.used--
}
