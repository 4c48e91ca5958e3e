package explore

import (
	"slices"

	"github.com/misfire-run/misfire/runner/trace"
)

// Confirmation says what a second run made of a failure.
type Confirmation string

// The confirmations.
const (
	Confirmed Confirmation = "confirmed"
	// Unconfirmed means that no run was left for it.
	Unconfirmed Confirmation = "not confirmed"
	// Flaky means that the second run did not fail.
	Flaky Confirmation = "flaky"
)

// A failure is the smallest candidate that shows a cause, and the others that show it too.
type failure struct {
	candidate candidate
	*outcome
	confirmation Confirmation
	also         []candidate
	// ofScreen is set if the faults of several candidates add up to it, so that it is no one tool's.
	ofScreen bool
}

// sameCause holds when the same checks fail after a fault in the same tool, or when like faults stall the agent.
func (f *failure) sameCause(c candidate, result *outcome) bool {
	return f.checks == result.checks && (f.candidate.last().sharesTool(c.last()) || len(f.stallsLike(c)) > 0)
}

// confirmationBy takes a failure's second run, or nil.
func confirmationBy(again *outcome) Confirmation {
	switch {
	case again == nil:
		return Unconfirmed
	case again.status == Broke:
		return Confirmed
	}
	return Flaky
}

// examine tries a candidate, and reports its failure unless it has been tried before.
func (s *search) examine(c candidate) *outcome {
	fresh := s.outcomes[c.key()] == nil
	result := s.attempt(c)
	if fresh && result != nil && result.status == Broke {
		s.investigate(c, result)
	}
	return result
}

func (s *search) investigate(c candidate, result *outcome) {
	find := func() int {
		return slices.IndexFunc(s.failures, func(known *failure) bool { return known.confirmation != Flaky && known.sameCause(c, result) })
	}
	// A cause that is known from no more faults is not worth the runs.
	if i := find(); i < 0 || len(s.failures[i].candidate) > len(c) {
		c, result = s.shrink(c, result)
	}
	i := find()
	if i >= 0 && len(s.failures[i].candidate) <= len(c) {
		if known := s.failures[i]; known.candidate.key() != c.key() {
			known.also = append(known.also, c)
		}
		return
	}
	found := &failure{candidate: c, outcome: result, confirmation: Confirmed}
	if !s.foreseen(c, result) {
		found.confirmation = confirmationBy(s.try(c))
	}
	if found.confirmation == Flaky {
		delete(s.breaks, strike{c[0].site, c[0].tactic})
	}
	if i >= 0 && found.confirmation == Confirmed {
		found.also = s.failures[i].also
		found.also = append(found.also, s.failures[i].candidate)
		s.failures[i] = found
	} else {
		s.failures = append(s.failures, found)
	}
}

// shrink leaves out each fault that the failure does not need. The last is needed, as those before it held.
func (s *search) shrink(c candidate, result *outcome) (candidate, *outcome) {
	for i := range len(c) - 1 {
		if smaller, its := s.without(c, i); its != nil && its.status == Broke {
			return s.shrink(smaller, its)
		}
	}
	return c, result
}

// without tries the candidate less one fault. The later ones are aimed anew, as their calls have moved.
func (s *search) without(c candidate, omitted int) (candidate, *outcome) {
	smaller, seen := c[:omitted], s.baseline
	var result *outcome
	if omitted > 0 {
		if result = s.attempt(smaller); result == nil {
			return nil, nil
		}
		seen = result.trace
	}
	for _, f := range c[omitted+1:] {
		p, exists := counterpart(f, seen)
		if !exists {
			return nil, nil
		}
		aimed := s.aim(f.tactic, p, seen)
		if aimed == nil {
			return nil, nil
		}
		smaller = smaller.then(aimed)
		if result = s.attempt(smaller); result == nil || result.status == Broke {
			break
		}
		seen = result.trace
	}
	return smaller, result
}

// counterpart finds a fault's call in another trace: one with the same arguments, or else one of its site.
func counterpart(f *fault, seen *trace.Summary) (point, bool) {
	last := lastFault(seen.Calls)
	for _, exact := range []bool{true, false} {
		points := pointsOf(seen.Calls, func(i int) bool {
			return i > last && siteOf(seen.Calls[i]) == f.site && (!exact || seen.Calls[i].Fingerprint == f.fingerprint)
		})
		if len(points) > 0 {
			return points[0], true
		}
	}
	return point{}, false
}
