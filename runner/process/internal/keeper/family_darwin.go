package keeper

import (
	"os"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// macOS has no subreaper: an orphan becomes a child of launchd. So the keeper
// remembers the sessions in which it has seen a member, and looks often.
var sessions struct {
	sync.Mutex
	seen map[int]bool
}

func watchFamily() error {
	sessions.seen = map[int]bool{os.Getpid(): true}
	go func() {
		for range time.Tick(100 * time.Millisecond) {
			family()
		}
	}()
	return nil
}

func programAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// hasStrays reports whether members live on although the keeper has no child.
func hasStrays() bool { return len(livingNames()) > 0 }

func family() []member {
	sessions.Lock()
	defer sessions.Unlock()
	processes, err := unix.SysctlKinfoProcSlice("kern.proc.all")
	if err != nil {
		return nil
	}
	const zombie = 5
	self := os.Getpid()
	var all []member
	sessionOf := map[int]int{}
	for i := range processes {
		p := &processes[i]
		pid := int(p.Proc.P_pid)
		if pid == self || pid <= 1 {
			continue
		}
		if session, err := unix.Getsid(pid); err == nil && session > 1 {
			sessionOf[pid] = session
		}
		all = append(all, member{
			pid: pid, parent: int(p.Eproc.Ppid), group: int(p.Eproc.Pgid),
			name: unix.ByteSliceToString(p.Proc.P_comm[:]), dead: p.Proc.P_stat == zombie,
		})
	}
	members := withDescendants(all, func(m member) bool {
		return m.parent == self || sessions.seen[sessionOf[m.pid]]
	})
	// An empty session is forgotten, since its number can go to a stranger.
	sessions.seen = map[int]bool{self: true}
	for _, m := range members {
		if session, ok := sessionOf[m.pid]; ok {
			sessions.seen[session] = true
		}
	}
	return members
}
