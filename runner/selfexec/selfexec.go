// Package selfexec lets the running binary act as its own helper programs.
//
// A helper registers from its package's init function and, in a process that
// was started for it, runs there and never returns. So any program that imports
// the runner can run experiments with no set-up in main, and a helper with few
// imports starts before CUE's packages spend milliseconds initialising. Keep
// this package's imports minimal for that reason.
package selfexec

import (
	"os"
	"syscall"
)

const marker = "--misfire-helper"

// A Helper is a program inside the running binary.
type Helper struct{ name string }

// Register declares a helper. If this process was started as that helper, it
// runs main with the helper's arguments and exits with its result.
func Register(name string, main func(args []string) int) Helper {
	if len(os.Args) > 2 && os.Args[1] == marker && os.Args[2] == name {
		// os.Exit would make a race-enabled build sleep for a second.
		syscall.Exit(main(os.Args[3:]))
	}
	return Helper{name}
}

// Command returns the argument list that starts the helper.
func (h Helper) Command(args ...string) ([]string, error) {
	self, err := os.Executable()
	return append([]string{self, marker, h.name}, args...), err
}
