package scad

import (
	"fmt"
	"math"

	"github.com/mazegen/mazegen/internal/object"
)

// The methods here make a source the object.Variables from which a kind reads its sizes.

func (s *source) Read(sizes ...object.Size) error {
	for _, size := range sizes {
		switch v, assigned, err := s.get(size.Name); {
		case err != nil:
			return err
		case !assigned, s.ours && !s.mentions[size.Name]:
		case v.kind == isUnknown:
			s.unread = append(s.unread, size.Name)
		case v.kind == isString:
			return s.places[size.Name].errorf("%s is a string; remove the quotes", size.Name)
		case v.kind != isNumber:
			return s.places[size.Name].errorf("%s is not a number; make it one", size.Name)
		case !(v.number > 0 || v.number == 0 && size.MayBeZero) || math.IsInf(v.number, 0):
			return s.places[size.Name].errorf("%s is %v; make it more than 0", size.Name, v.number)
		default:
			*size.MM = v.number
		}
	}
	return nil
}

func (s *source) Expect(name string, want float64) {
	if s.mentions[name] && !s.values[name].equals(numberValue(want)) {
		s.unread = append(s.unread, name)
	}
}

func (s *source) Table(name string) ([][]float64, error) {
	v, assigned, err := s.get(name)
	if err != nil {
		return nil, err
	} else if !assigned {
		return nil, fmt.Errorf("%s is never assigned; put it back", name)
	}
	isPlain := v.kind == isList
	rows := make([][]float64, len(v.list))
	for i, row := range v.list {
		isPlain = isPlain && row.kind == isList
		for _, item := range row.list {
			isPlain = isPlain && item.kind == isNumber
			rows[i] = append(rows[i], item.number)
		}
	}
	if !isPlain {
		return nil, s.places[name].errorf("%s is not a plain list of lists of numbers; write it out", name)
	}
	return rows, nil
}

func (s *source) Count(name string, otherwise int) (int, error) {
	n, err := s.count(name, int64(otherwise))
	return int(min(n, math.MaxInt32)), err
}

func (s *source) Text(name string) (string, error) {
	v, assigned, err := s.get(name)
	if assigned && v.kind == isUnknown {
		s.unread = append(s.unread, name)
	}
	return v.text, err
}

func (s *source) IsTrue(name string) bool { return s.values[name].truth() }

// HasOutlines takes a list that is too long to work out for one with points.
func (s *source) HasOutlines(name string) bool {
	points, assigned := s.values[name+"_points"]
	return len(points.list) > 0 || assigned && points.kind == isUnknown
}

func (s *source) Blame(name string, err error) error { return s.places[name].errorf("%w", err) }

func (s *source) Defines(module string) bool { return s.modules[module] }

func (s *source) ReadFrom(list string, sizes ...object.Size) error {
	if all, assigned := s.values[list]; assigned && s.isLive() {
		for i, size := range sizes {
			if s.values[size.Name] = unknown; len(all.list) == len(sizes) {
				s.values[size.Name] = all.list[i]
			}
		}
	}
	return s.Read(sizes...)
}
