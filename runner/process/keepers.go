package process

import (
	"os"
	"sync"
	"syscall"

	"github.com/misfire-run/misfire/runner/process/internal/keeper"
)

// A keeperLink is this process's hold on a keeper.
type keeperLink struct {
	*os.Process
	socket *os.File
}

// idle holds keepers that have no program, for as long as it has users.
var idle struct {
	sync.Mutex
	users   int
	keepers []keeperLink
}

// ReuseKeepers lets a keeper whose program has ended, with all its descendants and
// unasked, take another. That spares a start about 2 ms. The idle ones end with stop.
func ReuseKeepers() (stop func()) {
	idle.Lock()
	defer idle.Unlock()
	idle.users++
	return sync.OnceFunc(func() {
		idle.Lock()
		defer idle.Unlock()
		idle.users--
		for _, k := range idle.keepers {
			k.dismiss()
		}
		idle.keepers = nil
	})
}

// keeperFor returns a keeper that holds the streams. One that died while idle is passed over.
func keeperFor(stdin, stdout, stderr *os.File) (k keeperLink, err error) {
	for {
		k, reused := takeIdle()
		if !reused {
			if k, err = startKeeper(); err != nil {
				return k, err
			}
		}
		if err = keeper.SendStreams(k.socket, stdin, stdout, stderr); err == nil {
			return k, nil
		}
		if k.dismiss(); !reused {
			return k, err
		}
	}
}

func takeIdle() (k keeperLink, found bool) {
	idle.Lock()
	defer idle.Unlock()
	if found = len(idle.keepers) > 0; found {
		k, idle.keepers = idle.keepers[0], idle.keepers[1:]
		// Some program may have suspended it.
		_ = k.Signal(syscall.SIGCONT)
	}
	return k, found
}

// park reports whether the keeper was kept for another program.
func (k keeperLink) park() bool {
	idle.Lock()
	defer idle.Unlock()
	if idle.users > 0 {
		idle.keepers = append(idle.keepers, k)
	}
	return idle.users > 0
}

// dismiss ends a keeper, which first kills any family that it has.
func (k keeperLink) dismiss() {
	_, _ = k.socket.Close(), k.Signal(syscall.SIGCONT)
	_, _ = k.Wait()
}

// startKeeper starts a keeper with no program. A command goes by the socket, so that its
// environment cannot affect the keeper and no search of command lines takes the keeper for the program.
func startKeeper() (k keeperLink, err error) {
	args, err := keeper.Helper.Command()
	if err != nil {
		return k, err
	}
	null, err := os.OpenFile(os.DevNull, os.O_RDWR, 0)
	if err != nil {
		return k, err
	}
	defer null.Close()
	ours, theirs, err := socketPair()
	if err != nil {
		return k, err
	}
	defer theirs.Close()

	started, err := os.StartProcess(args[0], args, &os.ProcAttr{
		Env:   []string{"GOMAXPROCS=2"},
		Files: []*os.File{null, null, null, theirs},
		Sys:   &syscall.SysProcAttr{Setsid: true},
	})
	if err != nil {
		_ = ours.Close()
	}
	return keeperLink{started, ours}, err
}

func socketPair() (ours, theirs *os.File, err error) {
	// macOS cannot set close-on-exec in the same call.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	fds, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err != nil {
		return nil, nil, os.NewSyscallError("socketpair", err)
	}
	syscall.CloseOnExec(fds[0])
	syscall.CloseOnExec(fds[1])
	// If this fails, reading merely takes a thread.
	_ = syscall.SetNonblock(fds[0], true)
	return os.NewFile(uintptr(fds[0]), "keeper"), os.NewFile(uintptr(fds[1]), "runner"), nil
}
