package explore

import "slices"

// A lead is a screen that broke the agent. If none of its candidates does so
// alone, the faults add up to a failure of their own, however many they are.
type lead struct {
	// group holds the candidates of which a fault was delivered.
	group []candidate
	*outcome
}

func newLead(group []candidate, result *outcome) *lead {
	return &lead{slices.DeleteFunc(slices.Clone(group), func(c candidate) bool { return faultsOf(c, result.trace) == 0 }), result}
}

// pursue reports the lead's failure, unless a smaller one accounts for it. It keeps the lead if no run is left for that.
func (s *search) pursue() {
	explained := s.explained()
	if !explained {
		s.narrow()
		explained = s.explained()
	}
	if !explained {
		together := join(s.lead.group)
		s.outcomes[together.key()] = s.lead.outcome
		again := s.try(together)
		if again == nil {
			return
		}
		s.failures = append(s.failures, &failure{candidate: together, outcome: s.lead.outcome, confirmation: confirmationBy(again), ofScreen: len(s.lead.group) > 1})
	}
	s.lead = nil
}

// explained reports whether the lead holds a failure that is known, or shows its cause again.
func (s *search) explained() bool {
	for _, c := range s.lead.group {
		for n := range c {
			if own := s.outcomes[c[:n+1].key()]; own != nil && own.status == Broke {
				return true
			}
		}
	}
	together := join(s.lead.group)
	for _, known := range s.failures {
		related := known.ofScreen || slices.ContainsFunc(together, known.candidate.last().sharesTool)
		if related && known.confirmation != Flaky && known.checks == s.lead.checks && len(known.candidate) <= len(together) {
			known.also = append(known.also, together)
			return true
		}
	}
	return false
}

// narrow leaves out each fault that the lead's failure does not need. It keeps a run back, to confirm what is left.
func (s *search) narrow() {
	for i := len(s.lead.group) - 1; i >= 0; i-- {
		// A later fault of a candidate strikes the recovery from the earlier ones, and cannot do without them.
		for keep := range s.lead.group[i] {
			smaller := slices.Clone(s.lead.group)
			if smaller[i] = smaller[i][:keep]; keep == 0 {
				smaller = slices.Delete(smaller, i, i+1)
			}
			if len(smaller) == 0 || s.runsLeft() < 2 {
				continue
			}
			if result := s.probe(smaller); result != nil && result.status == Broke {
				s.lead = &lead{smaller, result}
				break
			}
		}
	}
}

// probe runs a group. One of a single candidate is that candidate's own run.
func (s *search) probe(group []candidate) *outcome {
	if len(group) == 1 {
		return s.examine(group[0])
	}
	return s.screenOnce(group)
}

// foreseen reports whether the lead was a run of this candidate in all but name, and failed in the same way.
func (s *search) foreseen(c candidate, result *outcome) bool {
	return s.lead != nil && len(s.lead.group) == 1 && s.lead.group[0].key() == c.key() &&
		len(s.lead.trace.Faults()) == len(c) && s.lead.checks == result.checks
}
