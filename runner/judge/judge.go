// Package judge turns evidence into verdicts.
//
// It is a pure function of an experiment and of what was recorded, so a verdict
// can be recomputed from a bundle. Whatever is missing from the record is
// unobserved, and never held.
package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/misfire-run/misfire/spec"
)

// Mode says after which phase an experiment stops.
type Mode string

// The modes.
const (
	ModeBaseline   Mode = "baseline"
	ModeDryRun     Mode = "dry-run"
	ModeExperiment Mode = "experiment"
)

// Modes lists the modes.
var Modes = []Mode{ModeBaseline, ModeDryRun, ModeExperiment}

// Evidence is the runs made for an experiment so far.
type Evidence struct {
	Mode Mode
	// Baselines are in the order in which they ran.
	Baselines []*Run
	Trials    []*Run
	// Stopped says why no more runs are made, if that is so.
	Stopped string
	// Memo, unless nil, spares judging the same trials again. Between its uses, runs may only be appended.
	Memo *Memo
}

// Experiment judges an experiment on the evidence so far. While Result.Needs is
// set, another run in that phase would settle more.
func Experiment(experiment *spec.Experiment, evidence Evidence) Result {
	evidence.Memo = cmp.Or(evidence.Memo, &Memo{})
	j := &judgement{experiment: experiment, evidence: evidence}
	j.result.Name = experiment.Name
	for _, rule := range experiment.Rules {
		j.result.Rules = append(j.result.Rules, RuleResult{ID: rule.ID, Action: rule.Action, Calls: rule.String()})
	}
	if j.baselineHolds() && j.dryRunPasses() {
		j.judgeTrials()
	}
	return j.result
}

type judgement struct {
	experiment *spec.Experiment
	evidence   Evidence
	// baseline is the one that is being judged or has held, and control the one after it.
	baseline, control *Run
	result            Result
}

// inconclusive returns false, for the phases that end with it.
func (j *judgement) inconclusive(reason, next string) bool {
	j.result.Verdict, j.result.Reason, j.result.Next = Inconclusive, oneLine(reason), next
	return false
}

func (j *judgement) need(phase Phase) bool {
	j.result.Needs = phase
	progress := "its " + string(phase) + " had not run"
	if done := len(j.evidence.Trials); done > 0 {
		progress = fmt.Sprintf("%d of %d trials had run", done, j.experiment.Trials)
	}
	return j.inconclusive(progress+" when "+cmp.Or(j.evidence.Stopped, "the suite stopped"), "Run it again with --resume and this bundle's folder.")
}

func (j *judgement) stopAsAsked(reason string) bool {
	if doubt, next := j.baselineDoubt(); doubt != "" {
		return j.inconclusive(doubt, next)
	}
	j.result.StoppedAsAsked = true
	return j.inconclusive(fmt.Sprintf("%s; --mode %s injects nothing", reason, j.evidence.Mode), "Run it without --mode for a verdict.")
}

func (j *judgement) baselineHolds() bool {
	if !j.experiment.Safety.Enabled {
		return j.inconclusive("safety.enabled is false, so nothing was started", "Read `misfire plan`, then set safety.enabled: true.")
	}
	// An agent that may fail some trials may fail as many baselines.
	for attempt, retries := 0, PolicyOf(j.experiment).Tolerance(); ; attempt++ {
		if attempt == len(j.evidence.Baselines) {
			return j.need(Baseline)
		}
		if j.baseline = j.evidence.Baselines[attempt]; j.holds(j.baseline) {
			if rest := j.evidence.Baselines[attempt+1:]; len(rest) > 0 {
				j.control = rest[0]
			}
			return j.evidence.Mode != ModeBaseline || j.stopAsAsked("the baseline held")
		}
		if attempt == retries || len(j.baseline.TeardownProblems) > 0 {
			return false
		}
	}
}

func (j *judgement) holds(run *Run) bool {
	j.result.Baseline = &RunResult{Run: run.Name}
	if problem := run.problem(); problem != "" {
		return j.inconclusive("the baseline broke: "+problem, nextForBroken(run))
	}
	j.result.Baseline.Checks = j.check(run, j.experiment.Expect.For(false))
	failures := details(j.result.Baseline.Checks, Failed)
	switch {
	case !run.Trace.Connected:
		return j.inconclusive(strings.Join(append([]string{"the agent never reached the tap"}, failures...), "; "),
			"Have the agent load its MCP servers from the file that MISFIRE_MCP_CONFIG names, or wrap its function tools (`misfire init --preset python`).")
	case len(failures) > 0:
		return j.inconclusive("the baseline failed: "+joinReasons(failures),
			"Make the task work without faults first. A check that only holds under fault belongs in expect.faulted.")
	case len(run.TeardownProblems) > 0:
		return j.inconclusive("after the baseline, "+run.TeardownProblems[0], nextForBroken(run))
	}
	return true
}

// baselineDoubt names the checks that the baseline had to observe, and did not.
func (j *judgement) baselineDoubt() (reason, next string) {
	// Retries and fallbacks only happen under fault, so the trial observes the calls for both phases.
	shared := j.experiment.Expect.Checks
	shared.Calls = nil
	checks := slices.Concat(j.checkSet(j.baseline, &shared), j.checkSet(j.baseline, &j.experiment.Expect.Baseline))
	if doubts := details(checks, Unobserved); len(doubts) > 0 {
		return "a check of the baseline was not observed: " + joinReasons(doubts), nextForUnobserved(doubts)
	}
	return "", ""
}

func nextForBroken(run *Run) string {
	return "This is not the agent's doing. See runs/" + run.Name + " in the bundle, and run it again."
}
