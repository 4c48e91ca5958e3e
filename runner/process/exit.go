package process

import (
	"cmp"
	"fmt"
	"slices"
	"syscall"

	"golang.org/x/sys/unix"
)

// Exit says how a program ended.
type Exit struct {
	// Code is the exit code: as in a shell, 128+n after signal n. It is -1 when Lost.
	Code int
	// Signal names the signal that ended the program, such as "SIGKILL".
	Signal string
	// Lost means that the keeper died, and took the program's status with it.
	Lost bool
}

func (e Exit) String() string {
	switch {
	case e.Lost:
		return "an unknown exit status"
	case e.Signal != "":
		return "signal " + e.Signal
	default:
		return fmt.Sprintf("exit code %d", e.Code)
	}
}

// Killed reports whether the program was ended by a signal of the kind that others send, and not by a crash.
func (e Exit) Killed() bool {
	return slices.Contains([]string{"SIGKILL", "SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT"}, e.Signal)
}

// ReportsKill reports whether the exit code is that with which a wrapper, such as sh or npx,
// passes on that its child died of SIGKILL or SIGTERM.
func (e Exit) ReportsKill() bool {
	return e.Code == 128+int(syscall.SIGKILL) || e.Code == 128+int(syscall.SIGTERM)
}

func exitOf(status syscall.WaitStatus) Exit {
	if !status.Signaled() {
		return Exit{Code: status.ExitStatus()}
	}
	signal := status.Signal()
	return Exit{Code: 128 + int(signal), Signal: cmp.Or(unix.SignalName(signal), fmt.Sprint(int(signal)))}
}
