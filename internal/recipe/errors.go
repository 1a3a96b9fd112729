package recipe

import (
	"errors"
	"fmt"

	"github.com/mazegen/mazegen/mazefile"
)

// An OptionError is an error that one option is to blame for, so that a front can
// show it beside that field.
type OptionError struct {
	Option string
	Err    error
}

func (e *OptionError) Error() string { return e.Err.Error() }
func (e *OptionError) Unwrap() error { return e.Err }

// refusal returns an OptionError whose message begins with the option's flag.
func refusal(option, format string, args ...any) error {
	return &OptionError{option, fmt.Errorf("--"+option+" "+format, args...)}
}

// blame puts an error down to the first of the suspects that is given, or to the
// last of them if none is.
func (r *Recipe) blame(err error, suspects ...string) error {
	if err == nil {
		return nil
	}
	if name := r.firstGiven(suspects); name != "" {
		return &OptionError{name, err}
	}
	return &OptionError{suspects[len(suspects)-1], err}
}

// A Failure says that the recipe was in order, but the maze has no solution or
// failed a check.
type Failure struct{ Err error }

func (f Failure) Error() string { return f.Err.Error() }
func (f Failure) Unwrap() error { return f.Err }

// OwnFault makes a Failure of a file that did not pass its own proof, and returns
// any other error as it is.
func OwnFault(err error) error {
	if errors.Is(err, mazefile.ErrRefuted) {
		return Failure{fmt.Errorf("%w; this is a fault in mazegen, so please report the command", err)}
	}
	return err
}
