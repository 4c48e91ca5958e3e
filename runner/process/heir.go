package process

import (
	"os/exec"
	"syscall"
)

// StartHeir starts a program that is meant to outlive this process, and so has no
// keeper. Its standard input ends when this process does, however that happens.
func StartHeir(args []string) (dismiss func(), err error) {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir, cmd.Env, cmd.SysProcAttr = "/", []string{}, &syscall.SysProcAttr{Setsid: true}
	if _, err := cmd.StdinPipe(); err != nil {
		return nil, err
	}
	return func() { _, _ = cmd.Process.Kill(), cmd.Wait() }, cmd.Start()
}
