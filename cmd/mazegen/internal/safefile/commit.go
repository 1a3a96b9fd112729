package safefile

import "os"

// Commit puts the file in its place.
func (f *File) Commit() error {
	_, err := CommitAll([]*File{f})
	return err
}

// CommitAll puts all files in their places. Whatever a full disk can fail comes before the first
// of them appears, and AbandonAll waits for the last. With an error it returns the file that had it.
func CommitAll(files []*File) (*File, error) {
	for _, f := range files {
		if f.replaces { // a crash must not take the old file and leave an empty one
			if err := f.Sync(); err != nil {
				return f, err
			}
		}
	}
	unfinished.Lock()
	defer unfinished.Unlock()
	for _, f := range files {
		if f.unnamed { // a link cannot replace a file, so it is renamed like any other
			if err := name(f.File, f.temp); err != nil {
				return f, err
			}
		}
		if err := f.Close(); err != nil {
			return f, err
		}
	}
	for i, f := range files {
		if f.target == "" {
			continue
		}
		if err := os.Rename(f.temp, f.target); err != nil {
			for _, done := range files[:i] {
				if !done.replaces && done.target != "" {
					os.Remove(done.target)
				}
			}
			return f, err
		}
	}
	for _, f := range files {
		delete(unfinished.paths, f.temp)
		f.target = ""
	}
	return nil, nil
}
