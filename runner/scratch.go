package runner

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/misfire-run/misfire/runner/workspace"
)

// maxSocketDir leaves room for a socket's name within the 104 bytes that macOS allows a path.
const maxSocketDir = 80

// scratch is the private folders that hold what a suite's runs need only while they last.
type scratch struct{ runs, sockets string }

func newScratch() (*scratch, error) {
	runs, err := tempDir("")
	if err != nil {
		return nil, err
	}
	s := &scratch{runs: runs, sockets: runs}
	if len(runs) > maxSocketDir {
		if s.sockets, err = tempDir("/tmp"); err != nil {
			return nil, errors.Join(err, workspace.Remove(runs))
		}
	}
	return s, nil
}

// tempDir resolves links, so that a program's idea of its folder equals the path that it was given.
func tempDir(parent string) (string, error) {
	dir, err := os.MkdirTemp(parent, "misfire-")
	if err == nil {
		dir, err = filepath.Abs(dir)
	}
	if err != nil {
		return "", fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	return filepath.EvalSymlinks(dir)
}

func (s *scratch) remove() error {
	return errors.Join(workspace.Remove(s.runs), workspace.Remove(s.sockets))
}
