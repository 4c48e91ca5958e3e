package judge

import (
	"cmp"
	"slices"

	"github.com/misfire-run/misfire/actions"
)

// A Memo keeps the judged trials of one experiment while more are added, so that
// each is judged once. It changes no result. The zero Memo is empty.
type Memo struct {
	// The trials stand as long as these two do, and no further run shows one of the unseen.
	baseline, control *Run
	unseen            map[upperBound]*actions.Matcher

	trials    []RunResult
	counts    map[Outcome]int
	delivered map[string]int
	// needs and usedControl are what the trials' checks have put into Result.Needs and Result.Control.
	needs       Phase
	usedControl string
}

type upperBound struct {
	selector actions.Selector
	limit    int
}

// judgeNewTrials brings the memo up to the evidence, and puts the trials into the result.
func (j *judgement) judgeNewTrials() {
	m := j.evidence.Memo
	if m.baseline != j.baseline || m.control != j.control || slices.ContainsFunc(j.evidence.Trials[len(m.trials):], m.isOutdatedBy) {
		*m = Memo{
			baseline: j.baseline, control: j.control,
			unseen: map[upperBound]*actions.Matcher{}, counts: map[Outcome]int{}, delivered: map[string]int{},
		}
	}
	for _, run := range j.evidence.Trials[len(m.trials):] {
		trial := j.judgeTrial(run)
		m.trials = append(m.trials, trial)
		m.counts[trial.Outcome]++
		for _, decision := range trial.Decisions {
			if decision.Injected {
				m.delivered[decision.RuleID]++
			}
		}
	}
	m.needs, m.usedControl = cmp.Or(j.result.Needs, m.needs), cmp.Or(j.result.Control, m.usedControl)
	j.result.Trials, j.result.Needs, j.result.Control = slices.Clip(m.trials), m.needs, m.usedControl
	for i := range j.result.Rules {
		j.result.Rules[i].Delivered = m.delivered[j.result.Rules[i].ID]
	}
}

// noteUnseen records that a trial may rest on no run having shown what a bound is about.
func (m *Memo) noteUnseen(matcher *actions.Matcher, limit int) {
	if m.unseen != nil {
		m.unseen[upperBound{matcher.Selector, limit}] = matcher
	}
}

func (m *Memo) isOutdatedBy(run *Run) bool {
	for bound, matcher := range m.unseen {
		if run.shows(matcher, bound.limit) {
			return true
		}
	}
	return false
}
