//go:build !linux

package child

import "time"

func (*group) isOwedTime(time.Duration) bool { return false }
