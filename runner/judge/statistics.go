package judge

import (
	"fmt"
	"math"
	"sort"

	"github.com/misfire-run/misfire/spec"
)

// z is the quantile of a two-sided 95% interval. The schema has the same figure.
const z = 1.96

// An Interval is a range of rates.
type Interval struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Wilson returns the 95% Wilson score interval of a pass rate.
func Wilson(passed, failed int) Interval {
	n := float64(passed + failed)
	if n == 0 {
		return Interval{0, 1}
	}
	centre, spread := float64(passed)+z*z/2, z*math.Sqrt(float64(passed)*float64(failed)/n+z*z/4)
	return Interval{choose(passed == 0, 0, (centre-spread)/(n+z*z)), choose(failed == 0, 1, (centre+spread)/(n+z*z))}
}

// A Policy turns counts of trials into a verdict.
type Policy struct {
	Trials, MaxFailures int
	// MinPassRate, unless zero, takes the place of MaxFailures.
	MinPassRate float64
}

// PolicyOf returns an experiment's policy.
func PolicyOf(experiment *spec.Experiment) Policy {
	return Policy{max(1, experiment.Trials), experiment.MaxFailures, experiment.MinPassRate}
}

// Verdict judges the counts as if no trial were left.
func (p Policy) Verdict(passed, failed int) Verdict {
	interval := Wilson(passed, failed)
	switch {
	case p.MinPassRate == 0 && failed > p.MaxFailures, interval.High < p.MinPassRate:
		return Fail
	case passed > 0 && interval.Low >= p.MinPassRate:
		return Pass
	}
	return Inconclusive
}

// Settled reports whether the trials that are left give the same verdict, however they end.
// Stopping then is no peeking: the error rates are those of running them all.
func (p Policy) Settled(passed, failed, left int) bool {
	return p.Verdict(passed+left, failed) == p.Verdict(passed, failed+left)
}

// Tolerance returns the most trials that may fail in a PASS.
func (p Policy) Tolerance() int {
	return sort.Search(p.Trials, func(failed int) bool { return p.Verdict(p.Trials-failed-1, failed+1) != Pass })
}

// Check says why the policy could never give both a PASS and a FAIL.
func (p Policy) Check() error {
	switch {
	case p.MaxFailures >= p.Trials:
		return fmt.Errorf("maxFailures (%d) must be less than trials (%d), or nothing could fail", p.MaxFailures, p.Trials)
	case p.Verdict(p.Trials, 0) != Pass:
		return fmt.Errorf("minPassRate %g cannot be shown in %d trials; it needs at least %.0f", p.MinPassRate, p.Trials, math.Ceil(z*z*p.MinPassRate/(1-p.MinPassRate)))
	}
	return nil
}

// ahead returns how many trials to run at once: all that are needed however they
// end, and for an agent that keeps passing as many more as it has passed. So an
// agent that always fails costs no more runs in parallel than in turn.
func (p Policy) ahead(passed, failed, left int) int {
	untilSettled := func(pass, fail int) int {
		return 1 + sort.Search(left-1, func(i int) bool { return p.Settled(passed+pass*(i+1), failed+fail*(i+1), left-i-1) })
	}
	return min(untilSettled(1, 0), max(untilSettled(0, 1), passed-failed))
}

// Statistics describes an experiment's trials.
type Statistics struct {
	Planned int `json:"planned"`
	// Counted are the trials that delivered a fault, and then passed or failed.
	Counted int `json:"counted"`
	Passed  int `json:"passed"`
	Failed  int `json:"failed"`
	// StoppedEarly is set when the remaining trials could not have changed the verdict.
	StoppedEarly bool `json:"stoppedEarly"`

	// These are set once a trial has counted.
	PassRate *float64  `json:"passRate,omitzero"`
	Interval *Interval `json:"interval,omitzero"`
	PassK    []PassK   `json:"passK,omitempty"`
}

// PassK is pass^k: the chance that K trials all pass, estimated without bias.
type PassK struct {
	K    int     `json:"k"`
	Rate float64 `json:"rate"`
}

func newStatistics(planned, passed, failed int) *Statistics {
	s := &Statistics{Planned: planned, Counted: passed + failed, Passed: passed, Failed: failed}
	if s.Counted == 0 {
		return s
	}
	s.PassRate, s.Interval = new(float64(passed)/float64(s.Counted)), new(Wilson(passed, failed))
	rate := 1.0
	for k := 1; k <= min(s.Counted, 100); k++ {
		rate *= float64(max(0, passed-k+1)) / float64(s.Counted-k+1)
		if k <= 3 || k == 5 || k == 10 || k == 20 || k == 50 || k == 100 {
			s.PassK = append(s.PassK, PassK{k, rate})
		}
	}
	return s
}

// String gives the rate and its interval, such as "9 of 10 trials passed (90%; 95% interval 60% to 98%)".
func (s *Statistics) String() string {
	if s.Counted == 0 {
		return "no trial counted"
	}
	return fmt.Sprintf("%d of %s passed (%s; 95%% interval %s to %s)", s.Passed, Plural(s.Counted, "trial"),
		Percent(*s.PassRate), Percent(s.Interval.Low), Percent(s.Interval.High))
}

// Percent writes a rate to a tenth of a percent, with no trailing zero.
func Percent(rate float64) string { return fmt.Sprintf("%g%%", math.Round(rate*1000)/10) }
