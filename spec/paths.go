package spec

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// commands returns every command of the experiment's healthy run.
func (e *Experiment) commands() []Command {
	var all []Command
	if len(e.Agent.Command) > 0 {
		all = append(all, e.Agent.Command)
	}
	for _, server := range e.Servers {
		if len(server.Command) > 0 {
			all = append(all, server.Command)
		}
	}
	return append(append(all, e.Setup...), e.Teardown...)
}

// resolvePaths makes absolute what is found from the spec's folder.
func (e *Experiment) resolvePaths() error {
	commands := e.commands()
	for _, checks := range []Checks{e.Expect.Checks, e.Expect.Baseline, e.Expect.Faulted} {
		for _, check := range checks.Commands {
			commands = append(commands, check.Command)
		}
	}
	var err error
	for _, command := range commands {
		// A bare name is for PATH, and a leading placeholder is absolute already.
		if program := command[0]; strings.Contains(program, "/") && !strings.HasPrefix(program, "{{") {
			if command[0], err = e.absolute(program); err != nil {
				return err
			}
		}
	}
	for target, from := range e.Agent.Home {
		if e.Agent.Home[target], err = e.absolute(from); err != nil {
			return err
		}
	}
	for i, patch := range e.Agent.Patches {
		if e.Agent.Patches[i], err = e.absolute(patch); err != nil {
			return err
		}
	}
	if e.Workspace.From != "" {
		e.Workspace.From, err = e.absolute(e.Workspace.From)
	}
	return err
}

func (e *Experiment) absolute(path string) (string, error) {
	if path == "~" || strings.HasPrefix(path, "~/") {
		home, err := os.UserHomeDir()
		if err != nil {
			return "", fmt.Errorf("%s: %w", path, err)
		}
		return filepath.Join(home, path[1:]), nil
	}
	if filepath.IsAbs(path) {
		return path, nil
	}
	return filepath.Join(e.Dir, path), nil
}
