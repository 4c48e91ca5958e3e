package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/spf13/cobra"

	"github.com/misfire-run/misfire/checksum"
)

func newChecksumCommand() *cobra.Command {
	var (
		opts   checksum.Options
		asJSON bool
	)
	cmd := &cobra.Command{
		Use:   "checksum FILE...",
		Short: "Print or verify the digests of files",
		Long: `Print the digest of each file as sha256sum does. A FILE of - is standard input.

Exit codes: 0 done, 1 a digest is not the expected one, 2 a file could not be read.`,
		Example: `  misfire checksum dist/* > SHA256SUMS
  misfire checksum --algorithm sha512 --json release.tar
  misfire checksum --expected "$DIGEST" release.tar`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				return errors.New("name a file, or - for standard input")
			}
			// An unset shell variable must not turn a verification into a success.
			if cmd.Flags().Changed("expected") && opts.Expected == "" {
				return errors.New("--expected is empty")
			}
			if cmd.Flags().Changed("max-bytes") && opts.MaxBytes == 0 {
				return errors.New("--max-bytes must be 1 or more")
			}
			if err := opts.Validate(); err != nil {
				return err
			}
			return printChecksums(cmd, checksumsOf(cmd.Context(), paths, cmd.InOrStdin(), opts), asJSON)
		},
	}
	flags := cmd.Flags()
	flags.StringVar((*string)(&opts.Algorithm), "algorithm", string(checksum.SHA256), "sha256 or sha512")
	flags.StringVar(&opts.Expected, "expected", "", "the digest that each file must have, in `hex`")
	flags.Int64Var(&opts.MaxBytes, "max-bytes", 0, "refuse a file of more than `N` bytes (default: no limit)")
	flags.BoolVar(&asJSON, "json", false, "print one JSON object a line")
	_ = cmd.RegisterFlagCompletionFunc("algorithm",
		cobra.FixedCompletions([]string{string(checksum.SHA256), string(checksum.SHA512)}, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

// checksumsOf is checksum.Files with "-" standing for stdin.
func checksumsOf(ctx context.Context, paths []string, stdin io.Reader, opts checksum.Options) iter.Seq2[checksum.Result, error] {
	return func(yield func(checksum.Result, error) bool) {
		for rest := paths; len(rest) > 0; {
			files := rest
			if dash := slices.Index(rest, "-"); dash >= 0 {
				files = rest[:dash]
			}
			for result, err := range checksum.Files(ctx, files, opts) {
				if !yield(result, err) {
					return
				}
			}
			if len(files) == len(rest) {
				return
			}
			rest = rest[len(files)+1:]
			result, err := checksum.Reader(ctx, stdin, opts)
			if err != nil {
				err = fmt.Errorf("checksum -: %w", err)
			}
			result.Path = "-"
			if !yield(result, err) {
				return
			}
		}
	}
}

func printChecksums(cmd *cobra.Command, results iter.Seq2[checksum.Result, error], asJSON bool) error {
	var code exitCode
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	for result, err := range results {
		if err != nil {
			cmd.PrintErrln(err)
			code = exitBadInput
			continue
		}
		if asJSON {
			err = encoder.Encode(result)
		} else {
			_, err = io.WriteString(cmd.OutOrStdout(), result.Line())
		}
		if err != nil {
			return err
		}
		if result.Verification == checksum.Mismatch {
			cmd.PrintErrf("checksum %s: not the expected digest\n", result.Path)
			code = max(code, exitFail)
		}
	}
	if code != 0 {
		return code
	}
	return nil
}
