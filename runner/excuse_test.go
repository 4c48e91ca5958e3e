package runner_test

import (
	"strings"
	"testing"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner"
	"github.com/misfire-run/misfire/runner/internal/modeltest"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/spec"
)

func TestTimeoutIsTheAgentsUnlessItsModelStalls(t *testing.T) {
	for name, test := range map[string]struct {
		action  actions.Action
		message string
		verdict judge.Verdict
		reason  string
	}{
		"the model stalls": {actions.Error, "take your time", judge.Inconclusive, "the model's endpoint had not answered"},
		"a call hangs":     {actions.Hang, "", judge.Fail, "safety.timeout"},
		"the agent loops":  {actions.Error, "try again", judge.Fail, "safety.timeout"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			plan, err := spec.Load(t.Context(), "../examples/retry")
			if err != nil {
				t.Fatal(err)
			}
			e := &plan.Experiments[0]
			e.Model.Script[0].Attempts = 1 << 20
			e.Model = &spec.Model{URL: modeltest.Stalling(t, "take your time", e.Model.Script...), Name: "scripted"}
			e.Safety.Timeout, e.Safety.MaxCalls = actions.Duration(6*time.Second), 1<<20
			e.Rules[0].Action, e.Rules[0].Message, e.Rules[0].MaxInjections = test.action, test.message, 1<<20
			report, err := runner.Run(t.Context(), plan, runner.Options{Out: t.TempDir()})
			if err != nil {
				t.Fatal(err)
			}
			if got := report.Experiments[0]; got.Verdict != test.verdict || !strings.Contains(got.Reason, test.reason) {
				t.Errorf("%s: %s", got.Verdict, got.Reason)
			}
		})
	}
}
