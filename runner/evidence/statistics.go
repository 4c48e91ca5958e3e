package evidence

import (
	"fmt"
	"strings"

	"github.com/misfire-run/misfire/runner/judge"
)

// A table has room for one pass^k: that of the largest k up to tableK.
const tableK = 5

var statisticsHeader = []string{"Experiment", "Trials passed", "95% interval", "pass^k", "Note"}

// statisticsRows has a row for each experiment with more than one trial.
func statisticsRows(experiments []*Experiment, escape func(string) string) (rows [][]string) {
	for _, e := range experiments {
		s := e.Statistics
		if s == nil {
			continue
		}
		passed, interval, passK := "none counted", "-", "-"
		if s.Counted > 0 {
			passed = fmt.Sprintf("%d of %d (%s)", s.Passed, s.Counted, judge.Percent(*s.PassRate))
			interval = judge.Percent(s.Interval.Low) + " to " + judge.Percent(s.Interval.High)
		}
		for _, p := range s.PassK {
			if p.K <= tableK {
				passK = describePassK(p)
			}
		}
		rows = append(rows, []string{escape(e.Name), passed, interval, passK, e.trialsNote()})
	}
	return rows
}

func describePassK(p judge.PassK) string {
	return fmt.Sprintf("pass^%d %s", p.K, judge.Percent(p.Rate))
}

var outcomeWords = map[judge.Outcome]string{
	judge.TrialPassed: "passed", judge.TrialFailed: "failed",
	judge.TrialNoFault: "without a fault", judge.TrialUnobserved: "unobserved", judge.TrialBroken: "broken",
}

// trialsNote accounts for the planned trials that are not in the pass rate.
func (e *Experiment) trialsNote() string {
	var notes, uncounted []string
	if s := e.Statistics; s.StoppedEarly {
		notes = append(notes, fmt.Sprintf("stopped early, after %d of %d", len(e.Trials), s.Planned))
	} else if len(e.Trials) < s.Planned {
		notes = append(notes, fmt.Sprintf("only %d of %d ran", len(e.Trials), s.Planned))
	}
	counts := map[judge.Outcome]int{}
	for i := range e.Trials {
		counts[e.Trials[i].Outcome]++
	}
	for _, outcome := range []judge.Outcome{judge.TrialNoFault, judge.TrialUnobserved, judge.TrialBroken} {
		if counts[outcome] > 0 {
			uncounted = append(uncounted, fmt.Sprintf("%d %s", counts[outcome], outcomeWords[outcome]))
		}
	}
	if uncounted != nil {
		notes = append(notes, "not counted: "+strings.Join(uncounted, ", "))
	}
	return strings.Join(notes, "; ")
}

// describeTrials gives all the statistics in one line.
func (e *Experiment) describeTrials() string {
	parts := []string{e.Statistics.String()}
	for _, p := range e.Statistics.PassK {
		parts = append(parts, describePassK(p))
	}
	if note := e.trialsNote(); note != "" {
		parts = append(parts, note)
	}
	return strings.Join(parts, "; ")
}
