package process

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/misfire-run/misfire/runner/process/internal/keeper"
)

// A Command says what to start.
type Command struct {
	// Args holds the program and its arguments. A bare name is looked up in
	// Env's PATH, and a relative path starts at Dir.
	Args []string
	// Dir is the working folder; if empty, the caller's.
	Dir string
	// Env is the whole environment. Of two entries for one name, the last counts.
	Env []string
	// A stream that is nil is /dev/null. The caller may close its own copies once Start returns.
	Stdin, Stdout, Stderr *os.File
}

// Start starts the program. One that cannot be started is an error here, not an exit code later.
func Start(c Command) (*Process, error) {
	path, err := c.resolve()
	if err != nil {
		return nil, err
	}
	p := &Process{
		name: c.Args[0],
		done: make(chan struct{}), gone: make(chan struct{}), over: make(chan struct{}),
		living: make(chan []string, 1),
	}
	null, err := os.OpenFile(os.DevNull, os.O_RDWR, 0)
	if err == nil {
		defer null.Close()
		// A keeper that is used again may have started in another folder.
		c.Dir, err = filepath.Abs(c.Dir)
	}
	if err == nil {
		p.keeper, err = keeperFor(cmp.Or(c.Stdin, null), cmp.Or(c.Stdout, null), cmp.Or(c.Stderr, null))
	}
	if err == nil {
		if p.pid, err = run(p.keeper.socket, path, c); err != nil {
			p.keeper.dismiss()
		}
	}
	if err != nil {
		return nil, fmt.Errorf("cannot start %s: %w", p.name, err)
	}
	go p.listen()
	return p, nil
}

// resolve checks the command and returns its program's absolute path.
func (c Command) resolve() (string, error) {
	if len(c.Args) == 0 {
		return "", errors.New("cannot start an empty command")
	}
	program := c.Args[0]
	hasNUL := func(s string) bool { return strings.ContainsRune(s, 0) }
	if slices.ContainsFunc(c.Args, hasNUL) || slices.ContainsFunc(c.Env, hasNUL) {
		return "", fmt.Errorf("cannot start %q: an argument or a variable holds a NUL character", program)
	}
	if _, err := os.Stat(cmp.Or(c.Dir, ".") + "/."); err != nil {
		return "", fmt.Errorf("cannot start %s in %s: %w", program, c.Dir, errors.Unwrap(err))
	}
	if strings.Contains(program, "/") && !filepath.IsAbs(program) {
		program = filepath.Join(c.Dir, program)
	}
	return LookPath(program, c.Env)
}

// run has the keeper start the program, and returns the program's process id.
func run(socket *os.File, path string, c Command) (int, error) {
	// Environ drops repeated names. Given nil, it would return our own environment.
	env := (&exec.Cmd{Env: append([]string{}, c.Env...)}).Environ()
	sendErr := keeper.Send(socket,
		keeper.Message{Kind: keeper.Args, Texts: c.Args},
		keeper.Message{Kind: keeper.Env, Texts: env},
		keeper.Message{Kind: keeper.Run, Texts: []string{path, c.Dir}})
	answer, err := keeper.Receive(socket)
	if err = cmp.Or(sendErr, err); err != nil {
		return 0, fmt.Errorf("the process that was to watch over it died: %w", err)
	}
	if answer.Kind == keeper.Started {
		return answer.Number, nil
	}
	switch errno := syscall.Errno(answer.Number); errno {
	case syscall.ENOENT:
		return 0, errors.New("its interpreter is missing (check the #! line, also for a Windows line ending)")
	case syscall.ENOEXEC:
		return 0, errors.New("it is neither a program for this machine nor a script with a #! line")
	case syscall.E2BIG:
		return 0, errors.New("an argument or a variable is too long for this system")
	default:
		return 0, errno
	}
}
