// Package evidence writes bundles: the plan, each run's record, and the reports.
//
// What it is given has been redacted. It sees to it that text stays text.
package evidence

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"github.com/misfire-run/misfire/checksum"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/trace"
)

const defaultParent = ".misfire/runs"

// A Bundle is a folder of evidence that is being written. Only its owner can read it.
type Bundle struct{ dir, path string }

// Create starts a bundle in dir, which must be new or empty. With no dir it makes one under .misfire/runs.
func Create(dir string, plan *Plan) (bundle *Bundle, err error) {
	if dir == "" {
		dir, err = defaultDir()
	} else {
		err = claim(dir)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the output folder: %w", err)
	}
	bundle = &Bundle{dir: dir}
	if bundle.path, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	return bundle, bundle.write("plan.json", jsonOf(plan))
}

func defaultDir() (string, error) {
	if err := os.MkdirAll(defaultParent, 0o700); err != nil {
		return "", err
	}
	// Evidence is not source, and may hold what an agent printed.
	if err := os.WriteFile(filepath.Join(defaultParent, ".gitignore"), []byte("*\n"), 0o600); err != nil {
		return "", err
	}
	return os.MkdirTemp(defaultParent, time.Now().UTC().Format("20060102-150405-"))
}

func claim(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	if err == nil && len(entries) > 0 {
		return fmt.Errorf("%s is not empty", dir)
	}
	return err
}

// Path returns the absolute path of the bundle's folder.
func (b *Bundle) Path() string { return b.path }

// A Record is all the evidence of one run.
type Record struct {
	Run    *judge.Run
	Events []trace.Event
	// Logs maps the name of a file to the output that it holds.
	Logs map[string]string
}

// BaselineName names the n-th run of the baseline with a key.
func BaselineName(key string, n int) string { return fmt.Sprintf("baseline-%.10s-%d", key, n) }

var unsafeInName = regexp.MustCompile(`[^A-Za-z0-9_]+`)

// TrialName names a trial. The digest keeps apart names that a file system would not.
func TrialName(experiment string, trial int) string {
	sum := sha256.Sum256([]byte(experiment))
	return fmt.Sprintf("trial-%.40s-%x-%d", unsafeInName.ReplaceAllString(experiment, "-"), sum[:5], trial)
}

// WriteRun stores a run. Its run.json comes last, and so marks it as whole.
func (b *Bundle) WriteRun(record *Record) error {
	dir := filepath.Join("runs", record.Run.Name)
	if err := os.MkdirAll(filepath.Join(b.path, dir), 0o700); err != nil {
		return fmt.Errorf("cannot write the evidence: %w", err)
	}
	err := b.write(filepath.Join(dir, "trace.jsonl"), func(w io.Writer) error { return trace.Write(w, record.Events) })
	for name, text := range record.Logs {
		if err == nil && text != "" {
			err = b.write(filepath.Join(dir, name), func(w io.Writer) error {
				_, err := io.WriteString(w, text)
				return err
			})
		}
	}
	if err != nil {
		return err
	}
	return b.write(filepath.Join(dir, "run.json"), jsonOf(record.Run))
}

// Finish gives the report its verdict, and writes it and the digests of all files.
func (b *Bundle) Finish(ctx context.Context, report *Report) error {
	report.Dir = b.dir
	report.conclude()
	if err := errors.Join(b.write("report.json", report.WriteJSON), b.write("report.md", report.WriteMarkdown)); err != nil {
		return err
	}
	manifest, err := checksum.Tree(ctx, b.path)
	if err != nil {
		return fmt.Errorf("cannot digest the evidence: %w", err)
	}
	return b.write("SHA256SUMS", manifest.WriteSums)
}

// WriteJSON writes report.json.
func (r *Report) WriteJSON(w io.Writer) error { return jsonOf(r)(w) }

func (b *Bundle) write(name string, content func(io.Writer) error) error {
	file, err := os.OpenFile(filepath.Join(b.path, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		err = errors.Join(content(file), file.Close())
	}
	if err != nil {
		return fmt.Errorf("cannot write the evidence: %w", err)
	}
	return nil
}

func jsonOf(value any) func(io.Writer) error {
	return func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		return encoder.Encode(value)
	}
}
