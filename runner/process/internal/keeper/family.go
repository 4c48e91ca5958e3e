package keeper

import (
	"syscall"
	"time"
)

// A member is one process of the family.
type member struct {
	pid, parent, group int
	name               string
	// dead marks a process that only waits to be collected.
	dead bool
}

// withDescendants returns the processes that isRoot accepts, and all below them.
func withDescendants(all []member, isRoot func(member) bool) []member {
	var found []member
	children := map[int][]member{}
	for _, m := range all {
		if isRoot(m) {
			found = append(found, m)
		} else {
			children[m.parent] = append(children[m.parent], m)
		}
	}
	for i := 0; i < len(found); i++ {
		found = append(found, children[found[i].pid]...)
	}
	return found
}

func livingNames() []string {
	var names []string
	for _, m := range family() {
		if !m.dead {
			names = append(names, m.name)
		}
	}
	return names
}

// signalFamily signals each member once. It goes by process group, which also
// reaches a child forked since the listing. A group cannot span sessions, so
// the only outsider that can share one with a member is the keeper.
func signalFamily(signals ...syscall.Signal) {
	own := syscall.Getpgrp()
	signalled := map[int]bool{}
	for _, m := range family() {
		target := -m.group
		// A process in its last moment shows no group.
		if m.group == own || m.group <= 1 {
			target = m.pid
		}
		if signalled[target] {
			continue
		}
		signalled[target] = true
		for _, s := range signals {
			_ = syscall.Kill(target, s)
		}
	}
}

// killFamily kills again and again, since members may fork while they are listed.
func killFamily() {
	deadline := time.Now().Add(Patience)
	for pause := time.Millisecond; time.Now().Before(deadline); pause = min(2*pause, 50*time.Millisecond) {
		signalFamily(syscall.SIGKILL)
		time.Sleep(pause)
	}
}
