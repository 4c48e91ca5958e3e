package runner

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/misfire-run/misfire/runner/process"
	"github.com/misfire-run/misfire/runner/selfexec"
	"github.com/misfire-run/misfire/runner/workspace"
)

// maxSocketDir leaves room for a socket's name within the 104 bytes that macOS allows a path.
const maxSocketDir = 80

// scratch is the private folders that hold what a suite's runs need only while they last.
type scratch struct {
	runs, sockets string
	// discarding counts the folders that are being removed.
	discarding     errgroup.Group
	dismissJanitor func()
	dismissKeepers func()
}

// janitor removes the folders if the runner is killed before it can.
var janitor = selfexec.Register("janitor", func(dirs []string) int {
	_, _ = io.Copy(io.Discard, os.Stdin)
	// The keepers are ending the runs' processes at this moment, and those may still write.
	for range 20 {
		time.Sleep(100 * time.Millisecond)
		if errors.Join(workspace.Remove(dirs[0]), workspace.Remove(dirs[1])) == nil {
			return 0
		}
	}
	return 1
})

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
	s.discarding.SetLimit(4)
	command, err := janitor.Command(s.runs, s.sockets)
	if err == nil {
		s.dismissJanitor, err = process.StartHeir(command)
	}
	if err != nil {
		return nil, errors.Join(err, workspace.Remove(s.runs), workspace.Remove(s.sockets))
	}
	s.dismissKeepers = process.ReuseKeepers()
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

// discard removes a run's folder while the next run starts. What stays is left to remove.
func (s *scratch) discard(dir string) error {
	s.discarding.Go(func() error { return workspace.Remove(dir) })
	return nil
}

func (s *scratch) remove() error {
	s.dismissKeepers()
	_ = s.discarding.Wait()
	defer s.dismissJanitor()
	return errors.Join(workspace.Remove(s.runs), workspace.Remove(s.sockets))
}
