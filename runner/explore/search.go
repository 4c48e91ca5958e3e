package explore

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/trace"
)

// Status says what came of a candidate.
type Status string

// The statuses.
const (
	Held  Status = "held"
	Broke Status = "broke"
	// Undelivered means that a fault did not reach the agent, so there was nothing to hold.
	Undelivered Status = "not delivered"
	Undecided   Status = "undecided"
	// Screened is the status of a run that looked at several candidates, and decided none.
	Screened Status = "screened"
)

// An outcome is what one run of a candidate showed.
type outcome struct {
	status Status
	reason string
	// checks names those that failed.
	checks string
	// cutShort is set if the agent did not exit by itself, or not with 0.
	cutShort bool
	timedOut bool
	// crowded is set for a screen that timed out while the agent may still have been working through its faults.
	crowded bool
	trace   *trace.Summary
}

// A search decides what to try next. It runs nothing itself.
type search struct {
	baseline *trace.Summary
	bounds   bounds
	depth    int
	seed     string
	// allows reports whether the user and the call's tap allow a rule.
	allows func(call *trace.Call, rule *actions.Rule) bool
	// try runs a candidate. It returns nil if no more runs can be made.
	try      func(candidate) *outcome
	runsLeft func() int
	// pick returns the index of the untried candidate that comes next.
	pick func() int

	// untried is what is still to be tried, and spared what would only stall the agent once more.
	untried, spared []candidate
	outcomes        map[string]*outcome
	// offered holds the recovery that has been made candidates of.
	offered map[recovery]bool
	// struck holds what has been tried, and breaks what fails by itself.
	struck, breaks map[strike]bool
	failures       []*failure

	// screen, unless nil, runs up to maxFaults faults together, as try does a candidate.
	screen    func(candidate) *outcome
	maxFaults int
	// screens counts those of each tactic. screened holds the candidates that held in one, and suspects those that one points to.
	screens      map[*tactic]int
	unscreenable map[*tactic]bool
	screened     map[string]bool
	suspects     []candidate
	// screenings holds the outcomes of screens, and lead the one that broke and is yet to be accounted for.
	screenings map[string]*outcome
	lead       *lead
}

// A strike is a tactic at a site, wherever in the trace.
type strike struct {
	site   site
	tactic *tactic
}

// A recovery is a point that an agent gets to after faults. Faults that struck the
// same sites, and had the same effect on the tools, have led it to the same state.
type recovery struct {
	history     string
	site, after site
}

func (s *search) start() {
	s.outcomes, s.offered = map[string]*outcome{}, map[recovery]bool{}
	s.screens, s.unscreenable, s.screened = map[*tactic]int{}, map[*tactic]bool{}, map[string]bool{}
	s.struck, s.breaks, s.screenings = map[strike]bool{}, map[strike]bool{}, map[string]*outcome{}
	for _, p := range pointsOf(s.baseline.Calls, func(int) bool { return true }) {
		s.offer(nil, p, s.baseline)
	}
}

func (s *search) offer(before candidate, p point, seen *trace.Summary) {
	for _, tactic := range tactics {
		if f := s.aim(tactic, p, seen); f != nil {
			s.untried = append(s.untried, before.then(f))
		}
	}
}

// run tries candidates until none is left, or no run.
func (s *search) run() {
	for s.prune(); s.step(); {
		s.prune()
	}
}

func (s *search) step() (more bool) {
	switch {
	// A lead waits for its suspects, but not until the last run is gone.
	case s.lead != nil && (len(s.suspects) == 0 || s.runsLeft() < 2):
		s.pursue()
		return s.lead == nil
	case len(s.untried) == 0:
		return false
	}
	return s.screenNext() || s.examine(s.untried[s.pick()]) != nil
}

// prune drops what has been tried, and what would only show a known failure again.
func (s *search) prune() {
	done := func(c candidate) bool {
		return s.outcomes[c.key()] != nil || len(c) > 1 && slices.ContainsFunc(c, func(f *fault) bool { return s.breaks[strike{f.site, f.tactic}] })
	}
	s.untried = slices.DeleteFunc(s.untried, func(c candidate) bool {
		_, needless := s.wouldStall(c)
		if needless {
			s.spared = append(s.spared, c)
		}
		return needless || done(c)
	})
	s.spared = slices.DeleteFunc(s.spared, done)
	s.suspects = slices.DeleteFunc(s.suspects, func(c candidate) bool {
		return !slices.ContainsFunc(s.untried, func(open candidate) bool { return open.key() == c.key() })
	})
}

// attempt runs a candidate once, and learns from it.
func (s *search) attempt(c candidate) *outcome {
	if known := s.outcomes[c.key()]; known != nil {
		return known
	}
	result := s.try(c)
	if result == nil {
		return nil
	}
	s.outcomes[c.key()] = result
	s.struck[strike{c.last().site, c.last().tactic}] = true
	if result.status == Broke && len(c) == 1 {
		s.breaks[strike{c[0].site, c[0].tactic}] = true
	}
	if (result.status == Held || result.status == Undecided) && len(c) < s.depth && len(result.trace.Faults()) == len(c) {
		s.follow(c, result.trace)
	}
	return result
}

// follow makes candidates of the calls that the agent made only because of the faults.
func (s *search) follow(c candidate, seen *trace.Summary) {
	history := ""
	for _, f := range c {
		toolRuns := f.rule.Effect().Timing != actions.Instead
		history += fmt.Sprintf("%v %v %t;", f.site, f.after, toolRuns && f.nature != reads)
	}
	isRecovery := recoveryIn(seen.Calls, s.baseline.Calls)
	for _, p := range pointsOf(seen.Calls, func(i int) bool { return isRecovery[i] }) {
		if key := (recovery{history, p.site, p.after}); !s.offered[key] {
			s.offered[key] = true
			s.offer(c, p, seen)
		}
	}
}

// likeliest picks a suspect, or else the candidate of the lowest rank.
func (s *search) likeliest() int {
	best := 0
	for i, c := range s.untried {
		if len(s.suspects) > 0 && c.key() == s.suspects[0].key() {
			return i
		}
		if s.compare(c, s.untried[best]) < 0 {
			best = i
		}
	}
	return best
}

// compare lets the seed decide between equal ranks.
func (s *search) compare(a, b candidate) int {
	if order := cmp.Compare(s.rank(a), s.rank(b)); order != 0 {
		return order
	}
	return cmp.Compare(s.lot(a), s.lot(b))
}

func (s *search) isKnownSite(at site) bool {
	return slices.ContainsFunc(s.failures, func(known *failure) bool { return known.candidate.last().site == at })
}

func (s *search) lot(c candidate) string {
	sum := sha256.Sum256([]byte(s.seed + "\x00" + c.key()))
	return string(sum[:])
}

// These are added to a tactic's rank.
const (
	// Recovery by another tool is code that rarely runs. A plain retry has just been seen to work.
	afterFault, afterFaultInRetry = 3, 6
	// The same fault at the same site, in another place or after other faults, mostly meets the same code.
	repeated = 3
	// A candidate that held in a screen can wait, unless its run would show how the agent recovers from an error.
	heldInScreen = 8
	// What is left of the budget is better spent on another flaw than on more of a known one.
	knownSite, knownTactic = 10, 4
	// What will probably last until the timeout comes after all else.
	likelyStall = 1000
)

func (s *search) rank(c candidate) float64 {
	f := c.last()
	rank := f.tactic.rank[f.nature]
	for i := 1; i < len(c); i++ {
		if c[i].site == c[i-1].site {
			rank += afterFaultInRetry
		} else {
			rank += afterFault
		}
	}
	opensRecovery := len(c) < s.depth && f.rule.Effect().Reply == actions.ToolError
	if s.screened[c.key()] && !opensRecovery {
		rank += heldInScreen
	}
	if s.struck[strike{f.site, f.tactic}] {
		rank += repeated
	}
	if likely, _ := s.wouldStall(c); likely {
		rank += likelyStall
	}
	for _, known := range s.failures {
		if cause := known.candidate.last(); cause.site == f.site {
			rank += knownSite
		} else if cause.tactic == f.tactic {
			rank += knownTactic
		}
	}
	return rank
}
