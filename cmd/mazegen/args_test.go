package main

import (
	"slices"
	"strings"
	"testing"
)

func TestARepeatedFlagIsPassedOnOnce(t *testing.T) {
	c := command{name: "text", options: []option{{name: "toggle", value: "X,Y,SIDE", repeats: true}}}
	args, err := c.arrange(nil, slices.Repeat([]string{"--toggle", "3,3,right"}, 1000))
	if all := strings.Join(args, " "); err != nil || strings.Count(all, "3,3,right") != 1000 {
		t.Errorf("1000 toggles became %d bytes, with the error %v", len(all), err)
	}
}
