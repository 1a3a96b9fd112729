// Package grade runs students' steppers on the mazes of a class pack, and says
// where and why they differ from the rules in docs/teaching.md.
package grade

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/classpack"
)

// A Pack is the mazes to grade on. It needs no answers.
type Pack struct {
	mazes []maze
	order string // that --strict demands
}

// ReadPack reads the text mazes of a folder. It returns nil if there are none.
func ReadPack(dir string) (*Pack, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	p := &Pack{order: classpack.UsualOrder}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if entry.Name() != classpack.OrderFile && (filepath.Ext(path) != ".txt" || strings.HasPrefix(entry.Name(), ".")) {
			continue
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if entry.Name() == classpack.OrderFile {
			p.order = strings.TrimSpace(string(data))
			if !slices.Contains(orders, p.order) {
				return nil, fmt.Errorf("%s holds no order; write one like URDL in it", path)
			}
			continue
		}
		m, err := readMaze(strings.TrimSuffix(entry.Name(), ".txt"), data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		p.mazes = append(p.mazes, m)
	}
	if p.mazes == nil {
		return nil, nil
	}
	return p, nil
}
