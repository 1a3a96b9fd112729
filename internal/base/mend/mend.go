// Package mend lets a library say which setting would settle an error, and leaves it to the
// front to say how its user gives that.
package mend

import (
	"errors"
	"strings"
)

// A Setting is something that a caller can give when a file is read.
type Setting string

// The settings, in the words of a library's message.
const (
	Ends    Setting = "the two blocks where it starts and ends"
	Points  Setting = "the start and the goal in mm"
	Up      Setting = "the axis that points up"
	Ball    Setting = "the ball's diameter"
	Symbols Setting = "what its symbols mean"
	Model   Setting = "the OBJ file that it was made on"
	Shape   Setting = "the picture that it was shaped by"
	Whole   Setting = "a file of the whole maze"
	Render  Setting = "a renderer, so that OpenSCAD draws it"
)

// An Error is a cause with the setting that would mend it.
type Error struct {
	Cause   error
	Setting Setting
	Value   string // one that would do, or ""
	Unused  bool   // The setting was given and does not apply, so it is to be left out.
}

// Give returns an error that a setting would mend.
func Give(setting Setting, cause error) error { return &Error{Cause: cause, Setting: setting} }

// LeaveOut returns an error for a setting that does not apply.
func LeaveOut(setting Setting, cause error) error {
	return &Error{Cause: cause, Setting: setting, Unused: true}
}

func (e *Error) Unwrap() error { return e.Cause }

func (e *Error) Error() string {
	switch {
	case e.Unused:
		return e.Cause.Error() + "; do not give " + string(e.Setting)
	case e.Value != "":
		return e.Cause.Error() + "; give " + string(e.Setting) + ", such as " + e.Value
	}
	return e.Cause.Error() + "; give " + string(e.Setting)
}

// Reword returns an error with a front's own words for its mend. Any other is returned as it is.
func Reword(err error, words func(*Error) string) error {
	e, ok := errors.AsType[*Error](err)
	if !ok {
		return err
	}
	return reworded{err, strings.Replace(err.Error(), e.Error(), e.Cause.Error()+"; "+words(e), 1)}
}

type reworded struct {
	error
	message string
}

func (r reworded) Error() string { return r.message }
func (r reworded) Unwrap() error { return r.error }
