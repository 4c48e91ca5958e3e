package observe_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/observe"
	"github.com/misfire-run/misfire/spec"
)

func probes(checks spec.Checks) *observe.Probes {
	return observe.NewProbes(judge.Injection, &spec.Experiment{Expect: spec.Expect{Checks: checks}})
}

func ExampleProbes_Answer() {
	p := probes(spec.Checks{Output: spec.Patterns{Matches: []string{"draft", "paid"}}})
	answer := p.Answer([]byte("ANSWER draft\nlog: retrying\nANSWER paid\n"), "ANSWER (.*)")
	fmt.Println(answer.Text, answer.Matches)
	// Output: paid map[draft:false paid:true]
}

func TestLinks(t *testing.T) {
	workspace, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for target, want := range map[string]judge.FileState{
		"nowhere":   {Kind: judge.Special},
		t.TempDir(): {Unread: "a link leads out of the workspace"},
	} {
		name := "to-" + filepath.Base(target)
		if err := os.Symlink(target, filepath.Join(workspace, name)); err != nil {
			t.Fatal(err)
		}
		p := probes(spec.Checks{Files: map[string]spec.FileCheck{name: {Unchanged: true}}})
		if got := p.Files(t.Context(), workspace, nil)[name].After; got != want {
			t.Errorf("a link to %s: got %+v, want %+v", target, got, want)
		}
	}
}
