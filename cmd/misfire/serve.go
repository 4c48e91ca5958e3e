package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/misfire-run/misfire/runner/servers"
)

func newServeCommand() *cobra.Command {
	var opts servers.Options
	cmd := &cobra.Command{
		Use:   "serve workspace|checksum",
		Short: "Run a built-in MCP server on standard input and output",
		Long: `Run a built-in MCP server for any client. No tool can leave the root folder.

  workspace  list_directory, read_file, write_file, append_file, file_checksum
  checksum   file_checksum alone; it changes nothing and returns no content`,
		Example: `  misfire serve workspace --root ./scratch
  misfire serve checksum --root ./dist --max-bytes 1073741824`,
		ValidArgs: []string{servers.Workspace, servers.Checksum},
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one server: workspace or checksum")
			}
			if opts.MaxBytes < 1 {
				return errors.New("--max-bytes must be at least 1")
			}
			// An unset shell variable must not open up the current folder.
			if opts.Root == "" {
				return errors.New("--root is empty")
			}
			// The first signal lets a write to a file finish, and a second one kills.
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			context.AfterFunc(ctx, stop)
			err := servers.Serve(ctx, args[0], opts, os.Stdin, os.Stdout)
			if ctx.Err() != nil {
				return exitInterrupted
			}
			return err
		},
	}
	cmd.Flags().StringVar(&opts.Root, "root", ".", "the `folder` that the tools work in")
	cmd.Flags().Int64Var(&opts.MaxBytes, "max-bytes", servers.DefaultMaxBytes, "refuse to read a file of more than `N` bytes")
	_ = cmd.MarkFlagDirname("root")
	return cmd
}
