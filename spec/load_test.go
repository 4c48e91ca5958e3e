package spec_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/hashicorp/go-multierror"
	"golang.org/x/text/encoding/unicode"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/spec"
)

func mustLoad(t *testing.T, paths ...string) []spec.Experiment {
	t.Helper()
	plan, err := spec.Load(t.Context(), paths...)
	if err != nil {
		t.Fatal(err)
	}
	return plan.Experiments
}

// loadChanged loads the valid experiment with some fields replaced.
func loadChanged(t *testing.T, dir string, changes ...string) *spec.Experiment {
	t.Helper()
	path := filepath.Join(dir, "e.cue")
	write(t, path, schemaCase{changes: changes}.text())
	return &mustLoad(t, path)[0]
}

func TestLoadFillsDefaultsAndPaths(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("HOME", "/home/user")
	wd, _ := os.Getwd()
	dir := filepath.Join(wd, "specs")
	got := loadChanged(t, "specs",
		`agent: {kind: "command", command: ["./agent", "./argument"], home: {a: "~/.a", b: "b"}}`,
		`servers: {s: command: ["../server"]}`,
		`setup: [["bin/up"], ["make"], ["{{workspace}}/x"]]`,
		`teardown: [["/bin/down"]]`,
		`workspace: from: "."`,
		`model: script: [{call: "c", arguments: {n: 9007199254740993, x: 0.10}, until: "u", otherwise: "no"}]`,
		`rules: [{id: "r", tool: "pay", action: "delay"}, {id: "s", tool: "pay", action: "deny", message: "m"}]`,
		`expect: {output: matches: "ok", faulted: commands: [{command: ["./check"]}]}`,
	)
	selector := actions.Selector{Tool: "pay", Scope: actions.ScopeAll}
	want := &spec.Experiment{
		Name: "e", Source: "specs/e.cue", Dir: dir, Task: "t", Seed: "misfire", Trials: 1,
		Agent: spec.Agent{
			Kind: spec.KindCommand, Command: spec.Command{dir + "/agent", "./argument"},
			Home: map[string]string{"a": "/home/user/.a", "b": dir + "/b"},
		},
		Servers:   map[string]spec.Server{"s": {Command: spec.Command{wd + "/server"}, Transport: spec.Stdio}},
		Setup:     []spec.Command{{dir + "/bin/up"}, {"make"}, {"{{workspace}}/x"}},
		Teardown:  []spec.Command{{"/bin/down"}},
		Workspace: spec.Workspace{From: dir},
		Model: &spec.Model{Script: []spec.Step{{
			Call: "c", Arguments: json.RawMessage(`{"n":9007199254740993,"x":0.10}`), Until: "u", Attempts: 1, Otherwise: spec.Steps{{Say: "no"}},
		}}},
		Safety: spec.Safety{DryRun: true, MaxInjections: 10, MaxDelay: actions.Duration(30 * time.Second), Timeout: actions.Duration(5 * time.Minute), MaxCalls: 200},
		Rules: []actions.Rule{
			{ID: "r", Selector: selector, Action: actions.Delay, Every: 1, Probability: 1, MaxInjections: 1, Delay: actions.Duration(time.Second)},
			{ID: "s", Selector: selector, Action: actions.Deny, Every: 1, Probability: 1, MaxInjections: 1, Message: "m"},
		},
		Expect: spec.Expect{
			Checks:  spec.Checks{Output: spec.Patterns{Matches: []string{"ok"}}},
			Faulted: spec.Checks{Commands: []spec.CommandCheck{{Command: spec.Command{dir + "/check"}}}},
		},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestLoadReadsFilesAsWindowsSavesThem(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"e.YAML": strings.Replace(yamlExperiment, "task: t", "task: |-\n      é\n      b", 1),
		"e.CUE":  schemaCase{changes: []string{"task: \"\"\"\n\té\n\tb\n\t\"\"\""}}.text(),
	} {
		crlf := strings.ReplaceAll(text, "\n", "\r\n")
		utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
		for _, saved := range []string{crlf, "\ufeff" + crlf, utf16, strings.ReplaceAll(text, "\n", "\r")} {
			write(t, name, saved)
			if task := mustLoad(t, name)[0].Task; task != "é\nb" {
				t.Errorf("%s: task is %q", name, task)
			}
		}
		write(t, name, strings.ReplaceAll(text, "é", "\xe9"))
		if _, err := spec.Load(t.Context(), name); err == nil || !strings.Contains(err.Error(), "UTF-8") {
			t.Errorf("%s in Latin-1: got %v", name, err)
		}
	}
}

func TestLoadYAMLLineBreaks(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "e.yaml", strings.ReplaceAll(yamlExperiment, "\n", "\u2028"))
	if _, err := spec.Load(t.Context(), "e.yaml"); err == nil || !strings.Contains(err.Error(), "line separator") {
		t.Errorf("got %v", err)
	}
}

func TestLoadKeepsOrderAndSource(t *testing.T) {
	t.Chdir(t.TempDir())
	named := func(name string) string { return schemaCase{changes: []string{"NAME: " + name}}.text() }
	write(t, "d/1.cue", "package p\n"+named("z")+named("a"))
	write(t, "d/2.cue", "package p\n"+named("m"))
	write(t, "d/3.yaml", yamlExperiment)
	for arguments, want := range map[string]string{
		"d":                "m:d z:d a:d e:d/3.yaml",
		"d/3.yaml d/2.cue": "e:d/3.yaml m:d/2.cue",
	} {
		var got []string
		for _, e := range mustLoad(t, strings.Fields(arguments)...) {
			got = append(got, e.Name+":"+e.Source)
		}
		if !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%s: got %v, want %s", arguments, got, want)
		}
	}
}

// Several workers share a large source. None may lose, move or repeat a result.
func TestLoadLargeSource(t *testing.T) {
	t.Chdir(t.TempDir())
	const n = 200
	text := fmt.Sprintf(suite, n)
	write(t, "s.cue", text)
	experiments := mustLoad(t, "s.cue")
	names := map[string]bool{}
	for _, e := range experiments {
		names[e.Name] = true
		if want := "Pay invoice " + strings.TrimPrefix(e.Name, "pay-"); e.Task != want {
			t.Errorf("%s has the task %q", e.Name, e.Task)
		}
	}
	if len(experiments) != n || len(names) != n {
		t.Errorf("got %d experiments with %d names, want %d", len(experiments), len(names), n)
	}

	write(t, "s.cue", text+"\nexperiments: [=~\"0$\"]: trials: 0\n")
	_, err := spec.Load(t.Context(), "s.cue")
	if all, ok := errors.AsType[*multierror.Error](err); !ok || all.Len() != n/10 {
		t.Errorf("got %v, want %d problems", err, n/10)
	}
}

func TestLoadLargeYAML(t *testing.T) {
	t.Chdir(t.TempDir())
	const n = 40
	_, body, _ := strings.Cut(yamlExperiment, "  e:\n")
	text := "x-long: &long " + strings.Repeat("x", 64<<10) + "\nexperiments:\n"
	var want []string
	for i := range n {
		want = append(want, strconv.Itoa(n-i))
		text += fmt.Sprintf("  '%s':\n%s    seed: *long\n", want[i], body)
	}
	write(t, "e.yaml", text)
	if got := mustLoad(t, "e.yaml"); !slices.EqualFunc(got, want, func(e spec.Experiment, name string) bool { return e.Name == name }) {
		t.Errorf("got %d experiments, or another order", len(got))
	}

	write(t, "e.yaml", text+"    trials: 0\nextra: 1\n")
	problems := regexp.MustCompile(`^e.yaml:243:5: experiment "1": trials: must .*\ne.yaml:244:1: extra: unknown field.*$`)
	if _, err := spec.Load(t.Context(), "e.yaml"); err == nil || !problems.MatchString(err.Error()) {
		t.Errorf("got %v", err)
	}
}

func TestLoadErrors(t *testing.T) {
	t.Chdir(t.TempDir())
	_, err := spec.Load(t.Context(), "a.cue", "b.cue")
	if all, ok := errors.AsType[*multierror.Error](err); !ok || all.Len() != 2 {
		t.Errorf("got %#v, want two errors", err)
	}

	write(t, "e.yaml", yamlExperiment)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := spec.Load(ctx, "e.yaml"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after cancelling", err)
	}
}

func TestBaselineKey(t *testing.T) {
	here, there := t.TempDir(), t.TempDir()
	key := func(dir string, changes ...string) string { return loadChanged(t, dir, changes...).BaselineKey() }
	base := key(here)
	if base != key(here, `NAME: other`, `seed: "s"`, `tags: ["t"]`, `hypothesis: "h"`, `expect: noOrphans: true`,
		`rules: [{id: "x", tool: "y", action: "deny"}]`, `safety: {enabled: true, dryRun: false, maxDelay: "1s", timeout: "300s"}`) {
		t.Error("what a healthy run does not see changes the key")
	}
	for _, change := range []string{
		`task: "u"`, `agent: {kind: "command", command: ["other"]}`, `model: script: [{say: "s"}]`, `servers: s: command: ["s"]`,
		`workspace: files: a: ""`, `env: A: ""`, `passEnv: ["A"]`, `setup: [["a"]]`, `teardown: [["a"]]`,
		`safety: timeout: "1s"`, `safety: maxCalls: 1`, `safety: recordResults: true`,
	} {
		if key(here, change) == base {
			t.Errorf("%s leaves the key as it is", change)
		}
	}
	if key(there) == base {
		t.Error("a user's command shares its baseline across folders")
	}
	builtin := []string{`agent: -`, `servers: s: builtin: "workspace"`, `model: script: [{say: "s"}]`}
	if key(here, builtin...) != key(there, builtin...) {
		t.Error("built-in parts do not share their baseline across folders")
	}
	builtin[2] = `model: script: [{say: "{{specDir}}"}]`
	if key(here, builtin...) == key(there, builtin...) {
		t.Error("{{specDir}} shares its baseline across folders")
	}
}

func TestSelect(t *testing.T) {
	plan := &spec.Plan{Experiments: []spec.Experiment{{Name: "pay", Tags: []string{"x"}}, {Name: "repay", Tags: []string{"y"}}, {Name: "read"}}}
	for _, c := range []struct {
		run  *regexp.Regexp
		tags []string
		want string
	}{
		{nil, nil, "pay repay read"},
		{regexp.MustCompile("^re"), nil, "repay read"},
		{nil, []string{"x", "y"}, "pay repay"},
		{regexp.MustCompile("^re"), []string{"x", "y"}, "repay"},
	} {
		selected, err := plan.Select(c.run, c.tags)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.EqualFunc(selected.Experiments, strings.Fields(c.want), func(e spec.Experiment, name string) bool { return e.Name == name }) {
			t.Errorf("Select(%v, %v) = %v, want %s", c.run, c.tags, selected.Experiments, c.want)
		}
	}
	const want = "no experiment is selected; the names are: pay, repay, read; the tags are: x, y"
	if _, err := plan.Select(nil, []string{"z"}); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
