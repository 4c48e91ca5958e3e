// Package evidence writes and reads bundles: the plan, each run's record, and the reports.
//
// What it is given has been redacted. It sees to it that text stays text.
package evidence

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/misfire-run/misfire/checksum"
)

const (
	defaultParent = ".misfire/runs"
	planFile      = "plan.json"
	reportFile    = "report.json"
	sumsFile      = "SHA256SUMS"
	// partialFile is a file of the bundle's top that is not whole yet.
	partialFile = ".partial"
)

// renderings are the forms of a report, by their files.
var renderings = []struct {
	file  string
	write func(*Report, io.Writer) error
}{
	{reportFile, (*Report).WriteJSON},
	{"report.md", (*Report).WriteMarkdown},
	{"report.html", (*Report).WriteHTML},
	{"junit.xml", (*Report).WriteJUnit},
}

// A Bundle is a folder of evidence. Only its owner can read one that Misfire made.
type Bundle struct {
	Plan      *Plan
	dir, path string
	// lock is held while the bundle is being written.
	lock *os.File
}

// Create starts a bundle in dir, which must be new or empty. With no dir it makes one under .misfire/runs.
func Create(dir string, plan *Plan) (b *Bundle, err error) {
	if dir == "" {
		dir, err = defaultDir()
	} else {
		err = os.MkdirAll(dir, 0o700)
	}
	if err == nil {
		b, err = newBundle(dir)
	}
	if err == nil {
		err = b.claim()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the output folder: %w", err)
	}
	b.Plan = plan
	if err := b.WritePlan(); err != nil {
		return nil, errors.Join(err, b.lock.Close())
	}
	return b, nil
}

func newBundle(dir string) (*Bundle, error) {
	path, err := filepath.Abs(dir)
	return &Bundle{dir: dir, path: path}, err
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

func (b *Bundle) claim() error {
	if err := b.takeLock(); err != nil {
		return err
	}
	entries, err := b.lock.ReadDir(2)
	if len(entries) == 1 && entries[0].Name() == partialFile { // A suite was killed as it wrote its plan.
		entries, err = nil, os.Remove(filepath.Join(b.path, partialFile))
	}
	if len(entries) == 0 && (err == nil || errors.Is(err, io.EOF)) {
		// A mounted volume may be someone else's. What is written into it is private all the same.
		_ = b.lock.Chmod(0o700)
		return nil
	}
	if len(entries) > 0 {
		err = fmt.Errorf("%s is not empty", b.dir)
	}
	return errors.Join(err, b.lock.Close())
}

// takeLock keeps two processes from writing one bundle. A file system without locks does without.
func (b *Bundle) takeLock() (err error) {
	if b.lock, err = os.Open(b.path); err != nil {
		return err
	}
	if errors.Is(syscall.Flock(int(b.lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK) {
		return errors.Join(fmt.Errorf("another process is writing %s", b.dir), b.lock.Close())
	}
	return nil
}

// Open reads the plan of a bundle.
func Open(dir string) (*Bundle, error) {
	b, err := newBundle(dir)
	if err == nil {
		err = b.readJSON(planFile, &b.Plan)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist), err == nil && (b.Plan == nil || b.Plan.SchemaVersion < 1):
		return nil, fmt.Errorf("%s is not a bundle: it has no %s of Misfire's", dir, planFile)
	case err != nil:
		return nil, fmt.Errorf("cannot read the bundle %s: %w", dir, err)
	case b.Plan.SchemaVersion > SchemaVersion:
		return nil, fmt.Errorf("the bundle %s has format %d, which needs a newer Misfire", dir, b.Plan.SchemaVersion)
	case slices.ContainsFunc(b.Plan.Experiments, func(e Planned) bool { return e.MaxFailures < 0 || e.MinPassRate > 1 }):
		return nil, fmt.Errorf("cannot read the bundle %s: its %s has a maxFailures or minPassRate that no spec can have", dir, planFile)
	}
	return b, nil
}

// Path returns the absolute path of the bundle's folder.
func (b *Bundle) Path() string { return b.path }

// Dir returns the bundle's folder, as it was given.
func (b *Bundle) Dir() string { return b.dir }

// WriteText stores a further file.
func (b *Bundle) WriteText(name, text string) error { return b.writeWhole(name, textOf(text)) }

// WritePlan stores the plan again, after experiments have been added to it.
func (b *Bundle) WritePlan() error { return b.writeWhole(planFile, jsonOf(b.Plan)) }

// Finish gives the report its verdict, and writes it and the digests of all files.
func (b *Bundle) Finish(ctx context.Context, report *Report) error {
	defer b.lock.Close()
	report.Dir = b.dir
	report.conclude(b.Plan)
	for _, rendering := range renderings {
		if err := b.writeWhole(rendering.file, func(w io.Writer) error { return rendering.write(report, w) }); err != nil {
			report.unwritten = true
			return err
		}
	}
	manifest, err := checksum.Tree(ctx, b.path)
	if err != nil {
		return fmt.Errorf("cannot digest the evidence: %w", err)
	}
	return b.writeWhole(sumsFile, manifest.WriteSums)
}
