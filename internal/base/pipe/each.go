package pipe

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"
)

// Each does jobs 0 to n-1 on all cores, and returns the error of the first that fails.
func Each(n int, do func(i int) error) error {
	errs := make([]error, n)
	var next atomic.Int64
	var hasFailed atomic.Bool
	var workers sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for !hasFailed.Load() {
				i := int(next.Add(1)) - 1
				if i >= n {
					return
				}
				if errs[i] = do(i); errs[i] != nil {
					hasFailed.Store(true)
				}
			}
		})
	}
	workers.Wait()
	return cmp.Or(errs...)
}
