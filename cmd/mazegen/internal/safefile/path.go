package safefile

import "path/filepath"

// Within reports whether a path, which need not exist, is a folder or lies in it.
func Within(path, dir string) bool {
	rel, err := filepath.Rel(RealPath(dir), RealPath(path))
	return err == nil && filepath.IsLocal(rel)
}

// RealPath follows the links in as much of a path as exists.
func RealPath(path string) string {
	path, _ = filepath.Abs(path)
	if real, err := filepath.EvalSymlinks(path); err == nil {
		return real
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(RealPath(parent), filepath.Base(path))
	}
	return path
}
