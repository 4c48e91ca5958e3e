package judge

import "github.com/misfire-run/misfire/actions"

// Verdict is the answer for an experiment or a suite.
type Verdict string

// The verdicts.
const (
	Pass         Verdict = "PASS"
	Fail         Verdict = "FAIL"
	Inconclusive Verdict = "INCONCLUSIVE"
)

// Combine returns the verdict of a suite. No verdicts at all are no evidence.
func Combine(verdicts []Verdict) Verdict {
	combined := Pass
	if len(verdicts) == 0 {
		return Inconclusive
	}
	for _, verdict := range verdicts {
		if verdict == Fail {
			return Fail
		}
		if verdict != Pass {
			combined = Inconclusive
		}
	}
	return combined
}

// Status is the outcome of one check on one run.
type Status string

// The statuses. An unobserved check looked at nothing, and did not hold.
const (
	Held       Status = "held"
	Failed     Status = "failed"
	Unobserved Status = "unobserved"
)

// A Check is one expectation, judged on one run.
type Check struct {
	// Name says what was expected, and Detail what was seen.
	Name   string `json:"check"`
	Status Status `json:"status"`
	Detail string `json:"detail"`
}

// A Result is the judgement of one experiment.
type Result struct {
	Name    string  `json:"name"`
	Verdict Verdict `json:"verdict"`
	// Reason is one line. Next says what to do about an INCONCLUSIVE.
	Reason string `json:"reason"`
	Next   string `json:"next,omitzero"`

	Rules    []RuleResult `json:"rules"`
	Baseline *RunResult   `json:"baseline,omitzero"`
	DryRun   *DryRun      `json:"dryRun,omitzero"`
	Trials   []RunResult  `json:"trials,omitempty"`
	// Statistics is set when more than one trial was planned.
	Statistics *Statistics `json:"statistics,omitzero"`
	// Control names the second baseline, which shows whether a difference from the first means anything.
	Control string `json:"control,omitzero"`

	// Needs is the phase of the run that would settle the verdict further, if any.
	Needs Phase `json:"-"`
	// Ahead is how many further trials are worth running at once, when a trial is needed.
	Ahead int `json:"-"`
	// StoppedAsAsked is set when the mode ended the experiment early, and all until then held.
	StoppedAsAsked bool `json:"-"`
}

// A RuleResult says how far a rule got.
type RuleResult struct {
	ID     string         `json:"id"`
	Action actions.Action `json:"action"`
	// Calls describes the rule's selector.
	Calls string `json:"calls"`
	// Fitted counts the baseline's calls that the selector picks, and Delivered the faults in all trials.
	Fitted    int `json:"fitted"`
	Delivered int `json:"delivered"`
}

// Outcome says how a trial ended.
type Outcome string

// The outcomes of a trial. Only the first two are counted.
const (
	TrialPassed     Outcome = "passed"
	TrialFailed     Outcome = "failed"
	TrialUnobserved Outcome = "unobserved"
	TrialBroken     Outcome = "broken"
	TrialNoFault    Outcome = "noFault"
)

// A RunResult is one run, judged by one experiment's checks.
type RunResult struct {
	Run string `json:"run"`
	// Outcome and Reason are for a trial.
	Outcome   Outcome            `json:"outcome,omitzero"`
	Reason    string             `json:"reason,omitzero"`
	Checks    []Check            `json:"checks,omitempty"`
	Decisions []actions.Decision `json:"decisions,omitempty"`

	next string
}

// A DryRun is the rules, evaluated over the baseline's trace.
type DryRun struct {
	// Passed is the gate: every rule without onRecovery fits a call.
	Passed    bool               `json:"passed"`
	Decisions []actions.Decision `json:"decisions,omitempty"`
}
