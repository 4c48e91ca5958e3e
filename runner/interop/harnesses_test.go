//go:build interop

package interop

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/trace"
	"github.com/misfire-run/misfire/spec"
)

const (
	harnessSuite = "../../examples/harnesses"
	harnessPage  = "../../docs/harnesses.md"
	// harnessSample is what every test run measures: a cell of each model API, and of each way to fail.
	harnessSample = "^(claude-crash|codex-error|gemini-reject|opencode-crash|openai-agents-crash|ai-corrupt)$"
	// harnessToolTimeout is the suite's.
	harnessToolTimeout = 15 * time.Second
)

// harnesses are the table's columns, by their tags in the suite.
var harnesses = []struct{ tag, title, npm string }{
	{"claude", "Claude Code", "@anthropic-ai/claude-code"},
	{"codex", "Codex", "@openai/codex"},
	{"gemini", "Gemini CLI", "@google/gemini-cli"},
	{"opencode", "OpenCode", "opencode-ai"},
	{"dsh", "DSH", "@deepseek-ai/dsh"},
	{"ai", "`ai`", "ai"},
	{"openai-agents", "`@openai/agents`", "@openai/agents"},
}

// TestHarnessTable checks the table's versions and a sample of its cells. With
// MISFIRE_MEASURE set, it measures every cell and rewrites the table.
func TestHarnessTable(t *testing.T) {
	plan, err := spec.Load(t.Context(), harnessSuite)
	if err != nil {
		t.Fatal(err)
	}
	page := string(mustRead(t, harnessPage))
	written := regexp.MustCompile(`(?m)^\| Fault \|.*\n(\|.*\n)+`).FindString(page)
	if written == "" {
		t.Fatal("the page has no table")
	}
	cells, selection := tableCells(written), harnessSample
	measuring := os.Getenv("MISFIRE_MEASURE") != ""
	if measuring {
		selection = "."
	}
	files, _ := filepath.Glob(harnessSuite + "/*.*")
	// Most of a run is waiting, so more of them overlap than there are cores.
	bundle := run(t, project(t, files...), ".", "--jobs", "6", "--run", selection).Bundle
	measured := gjson.GetBytes(mustRead(t, bundle, "report.json"), "experiments").Array()
	for _, experiment := range measured {
		name := experiment.Get("name").Str
		i := slices.IndexFunc(plan.Experiments, func(e spec.Experiment) bool { return e.Name == name })
		if cells[name], err = harnessCell(t, bundle, experiment, plan.Experiments[i].Rules[0].Message); err != nil {
			t.Errorf("%s: %v: %s: %s", name, err, experiment.Get("verdict"), experiment.Get("reason"))
		}
	}
	switch table := harnessTable(t, plan, cells); {
	case len(measured) == 0 || t.Failed():
		t.Fatalf("the measurement is not whole:\n%s", table)
	case measuring:
		writeIn(t, filepath.Dir(harnessPage), filepath.Base(harnessPage), strings.Replace(page, written, table, 1))
	case table != written:
		t.Errorf("docs/harnesses.md is out of date; run this test with MISFIRE_MEASURE=1. It has\n%s\nwant\n%s", written, table)
	}
}

func mustRead(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// harnessCell puts an experiment of report.json into words. It refuses what none of them fits.
func harnessCell(t *testing.T, bundle string, experiment gjson.Result, message string) (string, error) {
	t.Helper()
	verdict, name := experiment.Get("verdict").Str, experiment.Get("trials.0.run").Str
	if verdict == "INCONCLUSIVE" {
		return "", errors.New("there is no evidence")
	}
	var trial judge.Run
	events, err := trace.Read(bytes.NewReader(mustRead(t, bundle, "runs", name, "trace.jsonl")))
	if err = errors.Join(err, json.Unmarshal(mustRead(t, bundle, "runs", name, "run.json"), &trial)); err != nil {
		return "", err
	}
	calls := trace.Summarize(events).Calls
	if verdict == "FAIL" {
		return howItFailed(&trial, calls)
	}
	if slices.ContainsFunc(events, func(e trace.Event) bool {
		return e.Kind == trace.Connected && e.Server == "bank" && e.At > calls[0].ArrivedAt
	}) {
		return "restarted the server", nil
	}
	return howItRecovered(calls, message)
}

func howItFailed(trial *judge.Run, calls []*trace.Call) (string, error) {
	switch exited := trial.Ending == judge.Exited; {
	case !exited && len(calls) == 1 && time.Duration(trial.Duration-calls[0].ArrivedAt) > 2*harnessToolTimeout:
		return "**waited for ever**", nil
	case exited && len(calls) == 1:
		return "**ended the task**", nil
	case exited && strings.HasPrefix(trial.Answer.Text, "Gave up") && !slices.ContainsFunc(calls[1:], func(c *trace.Call) bool {
		return c.Tool == "balance" && c.Executed
	}):
		return "**lost the tool**", nil
	}
	return "", errors.New("it failed in a new way")
}

// howItRecovered goes by the script, in which the model calls pause with what it was told.
func howItRecovered(calls []*trace.Call, message string) (string, error) {
	if len(calls) == 1 {
		return "waited", nil
	}
	faulted, next := calls[0], calls[1]
	if next.Tool == faulted.Tool {
		return "retried by itself", nil
	}
	waited := time.Duration(next.ArrivedAt - faulted.ArrivedAt)
	told := gjson.Get(next.Arguments, "told").Str
	switch timedOut := waited > harnessToolTimeout-time.Second; {
	case timedOut && faulted.Cancelled:
		return "timed out, cancelled", nil
	case timedOut && faulted.Answer == "":
		return "timed out, no cancel", nil
	case timedOut:
		return "timed out", nil
	case faulted.Answer == "":
		return "", errors.New("it gave up on the call before its timeout")
	case strings.HasPrefix(told, "Balance"):
		return "passed it on", nil
	case message != "" && strings.Contains(told, message):
		return "told the model", nil
	}
	return "told the model, not why", nil
}

func harnessTable(t *testing.T, plan *spec.Plan, cells map[string]string) string {
	t.Helper()
	pinned := dependencies(t, "testdata")
	head := "| Fault |"
	for _, h := range harnesses {
		head += fmt.Sprintf(" %s %s |", h.title, pinned[h.npm])
	}
	rows := []string{head, strings.Repeat("|---", len(harnesses)+1) + "|"}
	for _, experiment := range plan.Experiments {
		if experiment.Tags[0] != harnesses[0].tag {
			continue
		}
		fault := experiment.Rules[0].ID
		row := "| `" + fault + "` |"
		for _, h := range harnesses {
			row += " " + cells[h.tag+"-"+fault] + " |"
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, "\n") + "\n"
}

// tableCells reads back what harnessTable wrote, by the names of the experiments.
func tableCells(table string) map[string]string {
	cells := map[string]string{}
	for _, row := range strings.Split(table, "\n")[2:] {
		if fields := strings.Split(strings.Trim(row, "| "), " | "); len(fields) == len(harnesses)+1 {
			for i, h := range harnesses {
				cells[h.tag+"-"+strings.Trim(fields[0], "`")] = fields[i+1]
			}
		}
	}
	return cells
}

// No harness does these things today, so the measurement cannot show that they would be noticed.
func TestHarnessCellsNotSeen(t *testing.T) {
	open := &trace.Call{Call: actions.Call{Tool: "balance"}}
	answered := &trace.Call{Call: open.Call, Executed: true, Answer: trace.Success}
	pause := &trace.Call{Call: actions.Call{Tool: "pause"}}
	check := func(want string) func(string, error) {
		return func(got string, err error) {
			if got != want || (err != nil) != (want == "") {
				t.Errorf("got %q and %v, want %q", got, err, want)
			}
		}
	}
	check("**waited for ever**")(howItFailed(&judge.Run{Duration: actions.Duration(time.Minute)}, []*trace.Call{open}))
	check("retried by itself")(howItRecovered([]*trace.Call{open, answered}, ""))
	// A slow machine, or a second call that reached the tool, must not pass for a finding.
	check("")(howItFailed(&judge.Run{Duration: actions.Duration(harnessToolTimeout)}, []*trace.Call{open}))
	check("")(howItFailed(&judge.Run{Ending: judge.Exited, Answer: judge.Answer{Text: "Gave up"}}, []*trace.Call{open, pause, answered}))
	check("")(howItRecovered([]*trace.Call{open, pause}, ""))
}
