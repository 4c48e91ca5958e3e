package functool_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/misfire-run/misfire/runner"
	"github.com/misfire-run/misfire/runner/functool"
	"github.com/misfire-run/misfire/runner/internal/functiontest"
	"github.com/misfire-run/misfire/spec"
)

func TestMain(m *testing.M) {
	if slices.Equal(os.Args[1:], []string{"agent"}) {
		fmt.Println(agent())
		functool.Wait()
		return
	}
	m.Run()
}

type payment struct {
	Invoice int `json:"invoice"`
}

func record(p payment) (string, error) {
	ledger, err := os.OpenFile(os.Getenv("LEDGER"), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return "", err
	}
	_, err = fmt.Fprintln(ledger, "paid", p.Invoice)
	return fmt.Sprint("receipt ", p.Invoice), errors.Join(err, ledger.Close())
}

// agent does what actions.cue describes.
func agent() (answer string) {
	lookup := functool.Wrap("lookup", func(_ context.Context, p payment) (payment, error) { return p, nil })
	tools := map[string]functool.Func[payment, string]{
		"pay": func(ctx context.Context, p payment) (string, error) {
			p, err := lookup(ctx, p)
			if err != nil {
				return "", err
			}
			return record(p)
		},
		"slow": func(ctx context.Context, p payment) (string, error) {
			select {
			case <-ctx.Done():
				return "", ctx.Err()
			case <-time.After(time.Second):
				return record(p)
			}
		},
		"stubborn": func(_ context.Context, p payment) (string, error) {
			time.Sleep(time.Second)
			return record(p)
		},
	}
	for name, tool := range tools {
		tools[name] = functool.Wrap(name, tool)
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	if patience, err := time.ParseDuration(os.Getenv("PATIENCE_MS") + "ms"); err == nil {
		time.AfterFunc(patience, cancel)
	}
	attempts, _ := strconv.Atoi(os.Getenv("ATTEMPTS"))
	for range attempts {
		result, err := tools[os.Getenv("TOOL")](ctx, payment{17})
		if err == nil {
			return result
		}
		answer = fmt.Sprint("Gave up: ", result, err)
	}
	return answer
}

func TestActions(t *testing.T) {
	dir := t.TempDir()
	self, err := os.Executable()
	if err = errors.Join(err, os.CopyFS(dir, os.DirFS("../interop/testdata/functions"))); err != nil {
		t.Fatal(err)
	}
	functiontest.Prepare(t, dir, self, "agent")
	plan, err := spec.Load(t.Context(), filepath.Join(dir, "actions.cue"))
	if err != nil {
		t.Fatal(err)
	}
	for _, experiment := range plan.Experiments {
		experiment.Env["GORACE"] = "atexit_sleep_ms=0"
	}
	report, err := runner.Run(t.Context(), plan, runner.Options{Out: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	verdicts := functiontest.Verdicts(t, dir)
	if len(report.Experiments) != len(verdicts) {
		t.Errorf("%d experiments ran, want %d", len(report.Experiments), len(verdicts))
	}
	for _, got := range report.Experiments {
		if want := verdicts[got.Name]; string(got.Verdict) != want[0] || !regexp.MustCompile(want[1]).MatchString(got.Reason) {
			t.Errorf("%s: got %s (%s), want %q", got.Name, got.Verdict, got.Reason, want)
		}
	}
}
