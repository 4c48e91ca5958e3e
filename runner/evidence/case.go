package evidence

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/misfire-run/misfire/runner/judge"
)

// A Case gathers the runs that one experiment is judged by. A suite that runs and
// a bundle that is read back both go through it, so both come to the same verdict.
type Case struct {
	*Planned
	overrides Overrides
	evidence  judge.Evidence
	// Result is the judgement of the runs gathered so far.
	Result judge.Result
}

// NewCase returns the case of one of the plan's experiments, with no run yet.
func (p *Plan) NewCase(planned *Planned) *Case {
	return &Case{Planned: planned, overrides: p.Overrides, evidence: judge.Evidence{Mode: p.Mode, Memo: &judge.Memo{}}}
}

// Advance gives the judge each run that it asks for, in turn. It stops at one that
// find does not have, and returns its number within Result.Needs; or 0, if the judge needs no more.
func (c *Case) Advance(find func(name string) *judge.Run) (missing int) {
	for {
		c.Result = judge.Experiment(&c.Experiment, c.evidence)
		runs := &c.evidence.Trials
		switch c.Result.Needs {
		case judge.Baseline:
			runs = &c.evidence.Baselines
		case judge.Injection:
		default:
			return 0
		}
		run := find(c.RunName(c.Result.Needs, len(*runs)+1))
		if run == nil {
			return len(*runs) + 1
		}
		*runs = append(*runs, run)
	}
}

// Close gives the verdict on the runs that find has. Stopped says why there are no more.
func (c *Case) Close(find func(name string) *judge.Run, stopped string) Experiment {
	c.evidence.Stopped = stopped
	c.Advance(find)
	return c.Describe()
}

// Describe joins the result to what a reader needs to know of the experiment.
func (c *Case) Describe() Experiment {
	result := c.Result
	if result.Rules == nil { // the baseline of a patch needs none
		result.Rules = []judge.RuleResult{}
	}
	return Experiment{
		Result: result, Hypothesis: c.Hypothesis, Tags: c.Tags, Task: c.Task,
		Agent: c.Agent.Kind, ScriptedModel: c.Model.Scripted(), Reproduce: c.reproduce(),
	}
}

func (c *Case) reproduce() string {
	words := append([]string{"misfire", "run"}, c.SourceFlags...)
	if source := c.Source; len(c.SourceFlags) == 0 {
		if strings.HasPrefix(source, "-") {
			source = "./" + source
		}
		words = append(words, source, "--run", "^"+regexp.QuoteMeta(c.Name)+"$")
	}
	if c.overrides.Trials != 0 {
		words = append(words, "--trials", strconv.Itoa(c.overrides.Trials))
	}
	if c.overrides.Seed != "" {
		words = append(words, "--seed", c.overrides.Seed)
	}
	return shellWords(words...)
}
