package keeper

import (
	"os"
	"syscall"
)

// watchFamily makes the keeper a subreaper: an orphan below it becomes its
// child, so no descendant can cut the chain of parents that leads here.
func watchFamily() error {
	const setChildSubreaper = 36
	if _, _, errno := syscall.RawSyscall(syscall.SYS_PRCTL, setChildSubreaper, 1, 0); errno != 0 {
		return errno
	}
	return nil
}

func programAttributes() *syscall.SysProcAttr {
	// The death signal is tied to the forking thread, which during init is the main one.
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// hasStrays reports whether members live on although the keeper has no child.
func hasStrays() bool { return false }

func family() []member {
	proc, err := os.Open("/proc")
	if err != nil {
		return nil
	}
	defer proc.Close()
	entries, _ := proc.Readdirnames(-1)
	var all []member
	for _, entry := range entries {
		if m, ok := readStat(entry); ok {
			all = append(all, m)
		}
	}
	self := os.Getpid()
	return withDescendants(all, func(m member) bool { return m.parent == self })
}

// readStat parses "pid (name) state parent group ...", where the name may hold any byte.
func readStat(entry string) (m member, ok bool) {
	if m.pid = decimal(entry); m.pid == 0 {
		return m, false
	}
	fd, err := syscall.Open("/proc/"+entry+"/stat", syscall.O_RDONLY|syscall.O_CLOEXEC, 0)
	if err != nil {
		return m, false
	}
	var stat [512]byte
	n, _ := syscall.Read(fd, stat[:])
	_ = syscall.Close(fd)

	nameStart, nameEnd := len(entry)+len(" ("), n-1
	for nameEnd >= nameStart && stat[nameEnd] != ')' {
		nameEnd--
	}
	if nameEnd < nameStart {
		return m, false
	}
	const state, parent, group, threads = 1, 2, 3, 18
	fields := split(stat[nameEnd:n], ' ')
	if len(fields) <= threads {
		return m, false
	}
	m.name = string(stat[nameStart:nameEnd])
	m.parent, m.group = decimal(fields[parent]), decimal(fields[group])
	// A process whose first thread has ended looks like a zombie while the others run on.
	m.dead = (fields[state] == "Z" || fields[state] == "X") && decimal(fields[threads]) <= 1
	return m, true
}

// decimal returns 0 for anything but digits.
func decimal(s string) int {
	n := 0
	for _, c := range s {
		if c < '0' || c > '9' {
			return 0
		}
		n = 10*n + int(c-'0')
	}
	return n
}
