package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/judge"
)

func printReport(cmd *cobra.Command, report *evidence.Report, asJSON bool) error {
	write := report.WriteSummary
	if asJSON {
		write = report.WriteJSON
	}
	if err := write(cmd.OutOrStdout()); err != nil {
		return fmt.Errorf("cannot print the report: %w", err)
	}
	return nil
}

// exitCodeOf prints what could not be written. With evidence missing, the code is never 0.
func exitCodeOf(cmd *cobra.Command, verdict judge.Verdict, unwritten error) error {
	if unwritten != nil {
		cmd.PrintErrln(unwritten)
	}
	switch {
	case verdict == judge.Fail:
		return exitFail
	case verdict == judge.Pass && unwritten == nil:
		return nil
	}
	return exitInconclusive
}

// untilInterrupted returns a context that ends at the first Ctrl-C. A second ends Misfire at once.
func untilInterrupted(cmd *cobra.Command) (context.Context, func()) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	// Asking for SIGHUP would undo nohup.
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), signals...)
	// The pause lets pass a signal that was sent twice.
	context.AfterFunc(ctx, func() { time.AfterFunc(time.Second, stop) })
	// A reader that has gone, as in `| head`, must not end a suite that is being paid for.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	return ctx, stop
}
