package main

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// An exitCode is returned by a command that has already said what there is to say.
type exitCode int

const (
	exitFail         exitCode = 1
	exitBadInput     exitCode = 2
	exitInconclusive exitCode = 3
	exitInterrupted  exitCode = 130
)

func (c exitCode) Error() string { return fmt.Sprintf("exit code %d", int(c)) }

func execute() int {
	root := newRootCommand()
	err := root.Execute()
	if err == nil {
		return 0
	}
	if code, ok := errors.AsType[exitCode](err); ok {
		return int(code)
	}
	root.PrintErrln(err)
	return int(exitBadInput)
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "misfire",
		Short: "Find out, with evidence, whether an AI agent recovers when a tool fails",
		Long: `Misfire runs an agent on its task, injects faults into its tool calls, checks
what it did, and writes the evidence.

Exit codes: 0 PASS, 1 FAIL, 2 bad input or usage, 3 INCONCLUSIVE, 130 interrupted.`,
		Example: `  misfire init demo --preset retry
  misfire run demo`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w\nRun '%s --help' for usage", err, cmd.CommandPath())
	})
	root.AddCommand(
		newInitCommand(),
		newVetCommand(),
		newPlanCommand(),
		newRunCommand(),
		newExploreCommand(),
		newReportCommand(),
		newVerifyCommand(),
		newImportCommand(),
		newDoctorCommand(),
		newChecksumCommand(),
		newServeCommand(),
	)
	return root
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
