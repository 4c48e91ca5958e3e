package evidence

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/trace"
)

const (
	runsDir   = "runs"
	runFile   = "run.json"
	traceFile = "trace.jsonl"
)

// A Record is all the evidence of one run.
type Record struct {
	Run    *judge.Run
	Events []trace.Event
	// Logs maps the name of a file to the output that it holds.
	Logs map[string]string
}

// A storedRun is run.json. It vouches for itself and its trace, which a bundle that was never finished does not.
type storedRun struct {
	*judge.Run
	TraceSHA256 string `json:"traceSha256"`
	// RunSHA256 is the digest of the file with this field empty. Without it, a lost exitCode would read as 0.
	RunSHA256 string `json:"runSha256"`
}

// WriteRun stores a run. Its run.json comes last, and so marks it as whole.
// It is safe for concurrent use.
func (b *Bundle) WriteRun(record *Record) error {
	dir := filepath.Join(runsDir, record.Run.Name)
	digest := sha256.New()
	err := os.MkdirAll(filepath.Join(b.path, dir), 0o700)
	if err == nil {
		err = b.write(filepath.Join(dir, traceFile), func(w io.Writer) error { return trace.Write(io.MultiWriter(w, digest), record.Events) })
	}
	for name, text := range record.Logs {
		if err == nil && text != "" {
			err = b.write(filepath.Join(dir, name), textOf(text))
		}
	}
	var text bytes.Buffer
	if err == nil {
		err = jsonOf(storedRun{Run: record.Run, TraceSHA256: fmt.Sprintf("%x", digest.Sum(nil))})(&text)
	}
	if err != nil {
		return fmt.Errorf("cannot write the evidence: %w", err)
	}
	unsealed := text.Bytes()
	at := bytes.LastIndexByte(unsealed, '"')
	return b.writeWhole(filepath.Join(dir, runFile), textOf(fmt.Sprintf("%s%x%s", unsealed[:at], sha256.Sum256(unsealed), unsealed[at:])))
}

// ReadRun returns a stored run, with its trace.
func (b *Bundle) ReadRun(name string) (*judge.Run, error) {
	stored := storedRun{Run: &judge.Run{}}
	text, err := b.read(filepath.Join(runsDir, name, runFile))
	if err != nil {
		return nil, err
	}
	if json.Unmarshal(text, &stored) != nil || fmt.Sprintf("%x", sha256.Sum256(bytes.Replace(text, []byte(stored.RunSHA256), nil, 1))) != stored.RunSHA256 {
		return nil, fmt.Errorf("its %s is not the one that was recorded", runFile)
	}
	if stored.Name != name {
		return nil, fmt.Errorf("its %s is that of the run %q", runFile, stored.Name)
	}
	if text, err = b.read(filepath.Join(runsDir, name, traceFile)); err != nil {
		return nil, err
	}
	if fmt.Sprintf("%x", sha256.Sum256(text)) != stored.TraceSHA256 {
		return nil, fmt.Errorf("its %s is not the one that was recorded", traceFile)
	}
	events, err := trace.Read(bytes.NewReader(text))
	stored.Trace = trace.Summarize(events)
	return stored.Run, err
}

// runNames lists the folders of runs, whole or not.
func (b *Bundle) runNames() (names []string, err error) {
	entries, err := os.ReadDir(filepath.Join(b.path, runsDir))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names, err
}
