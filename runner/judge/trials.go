package judge

import (
	"fmt"
	"slices"

	"github.com/misfire-run/misfire/actions"
)

func (j *judgement) judgeTrials() {
	// Calls in a trial may be the first sight of a tool that the baseline's checks name.
	j.result.Baseline.Checks = j.check(j.baseline, j.experiment.Expect.For(false))
	j.judgeNewTrials()
	counts := j.evidence.Memo.counts
	policy := PolicyOf(j.experiment)
	passed, failed, left := counts[TrialPassed], counts[TrialFailed], max(0, policy.Trials-len(j.evidence.Trials))
	if policy.Trials > 1 {
		j.result.Statistics = newStatistics(policy.Trials, passed, failed)
	}

	// A trial that proved nothing gets the benefit of the doubt against a FAIL, and rules out a PASS.
	doubtful := counts[TrialUnobserved] + counts[TrialBroken]
	isFail := policy.Verdict(passed+doubtful+left, failed) == Fail
	mayFail := policy.Verdict(passed+doubtful, failed+left) == Fail
	mayPass := counts[TrialBroken] == 0 && policy.Verdict(passed+counts[TrialUnobserved]+left, failed) == Pass
	reason, next := j.shortOfPass()
	isPass := reason == "" && policy.Verdict(passed, failed+left) == Pass
	switch {
	case isFail:
		j.result.Verdict, j.result.Reason, j.result.Next = Fail, j.firstTrial(TrialFailed).Reason, ""
	case isPass:
		j.result.Verdict, j.result.Reason, j.result.Next = Pass, j.firstTrial(TrialPassed).Reason, ""
	case j.result.Needs == Baseline:
		j.inconclusive(reason, next)
		return
	case left > 0 && (mayFail || mayPass):
		j.result.Ahead = policy.ahead(passed, failed, left)
		j.need(Injection)
		return
	case reason != "":
		j.inconclusive(reason, next)
	default:
		j.inconclusive("the interval holds minPassRate "+Percent(policy.MinPassRate), "Raise trials to narrow the interval.")
	}
	if statistics := j.result.Statistics; statistics != nil {
		statistics.StoppedEarly = left > 0
		j.result.Reason = j.explainTrials(policy, left)
	}
}

func (j *judgement) firstTrial(outcomes ...Outcome) *RunResult {
	if i := slices.IndexFunc(j.result.Trials, func(trial RunResult) bool { return slices.Contains(outcomes, trial.Outcome) }); i >= 0 {
		return &j.result.Trials[i]
	}
	return nil
}

// shortOfPass says what, beside the counts, stands between the trials so far and a PASS.
func (j *judgement) shortOfPass() (reason, next string) {
	if trial := j.firstTrial(TrialBroken); trial != nil {
		return trial.Reason, trial.next
	}
	if reason, next = j.unfired(); reason != "" {
		return reason, next
	}
	if trial := j.firstTrial(TrialUnobserved); trial != nil {
		return trial.Reason, trial.next
	}
	if reason, next = j.baselineDoubt(); reason != "" {
		return reason, next
	}
	if j.firstTrial(TrialPassed) != nil {
		return "", ""
	}
	if trial := j.firstTrial(TrialFailed); trial != nil {
		return "no trial passed: " + trial.Reason, "Raise trials, or lower what may fail."
	}
	return "no fault was delivered", "Add a rule without onRecovery."
}

// unfired explains the rules that had to deliver a fault and did not.
func (j *judgement) unfired() (reason, next string) {
	var reasons []string
	for i, rule := range j.experiment.Rules {
		if rule.OnRecovery || j.result.Rules[i].Delivered > 0 {
			continue
		}
		reason, next = "rule "+rule.ID+" never fired", "Check its afterMatches, every and probability, and whether an earlier rule takes its calls."
		for _, trial := range slices.Backward(j.result.Trials) {
			if n := slices.IndexFunc(trial.Decisions, func(d actions.Decision) bool { return d.RuleID == rule.ID }); n >= 0 {
				reason = "rule " + rule.ID + " never fired: " + trial.Decisions[n].Obstacle
				next = choose(rule.Effect().Timing == actions.During,
					"Shorten the rule's delay, or aim it at a slower call.", "See the decisions in the trace of runs/"+trial.Run+".")
			}
		}
		reasons = append(reasons, reason)
	}
	return joinReasons(reasons), next
}

// explainTrials puts the counts before the reason of the decisive trial.
func (j *judgement) explainTrials(policy Policy, left int) string {
	text := j.result.Statistics.String()
	switch {
	case j.result.Verdict == Inconclusive:
	case policy.MinPassRate > 0:
		text += choose(j.result.Verdict == Pass, ", at or above", ", below") + " minPassRate " + Percent(policy.MinPassRate)
	default:
		text += choose(j.result.Verdict == Pass, ", within", ", past") + fmt.Sprintf(" maxFailures %d", policy.MaxFailures)
	}
	if j.result.Verdict != Pass {
		text += ": " + j.result.Reason
	}
	if left > 0 {
		text += fmt.Sprintf("; stopped early, as the other %s could not change the verdict", Plural(left, "trial"))
	}
	return text
}
