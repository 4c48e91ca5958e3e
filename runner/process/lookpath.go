package process

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// LookPath returns the absolute path of a program. A name without a slash is
// looked up in the PATH of env, whose relative entries are passed over.
func LookPath(program string, env []string) (string, error) {
	if program == "" {
		return "", errors.New("the program's name is empty")
	}
	if strings.Contains(program, "/") {
		if err := checkExecutable(program); err != nil {
			return "", err
		}
		return filepath.Abs(program)
	}
	var nearMiss error
	for _, dir := range searchPath(env) {
		if !filepath.IsAbs(dir) {
			continue
		}
		path := filepath.Join(dir, program)
		if _, err := os.Stat(path); err != nil {
			continue
		}
		err := checkExecutable(path)
		if err == nil {
			return path, nil
		}
		nearMiss = cmp.Or(nearMiss, err)
	}
	return "", cmp.Or(nearMiss, fmt.Errorf("program %q is not on PATH", program))
}

func searchPath(env []string) (dirs []string) {
	for _, entry := range env {
		if list, ok := strings.CutPrefix(entry, "PATH="); ok {
			dirs = filepath.SplitList(list)
		}
	}
	return dirs
}

func checkExecutable(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return fmt.Errorf("program %s does not exist", path)
	case err != nil:
		return fmt.Errorf("program %s: %w", path, errors.Unwrap(err))
	case info.IsDir():
		return fmt.Errorf("program %s is a folder", path)
	case !info.Mode().IsRegular() || unix.Access(path, unix.X_OK) != nil:
		return fmt.Errorf("program %s is not executable", path)
	}
	return nil
}
