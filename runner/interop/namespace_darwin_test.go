//go:build interop

package interop

import (
	"errors"
	"os/exec"
)

var errNoNamespaces = errors.New("macOS has none; use a Linux machine or container")

func startIsolated(*exec.Cmd) error { return errNoNamespaces }

func raiseLoopback() error { return errNoNamespaces }
