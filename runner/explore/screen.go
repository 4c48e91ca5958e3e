package explore

import (
	"cmp"
	"slices"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/trace"
)

// Most candidates hold, so one run can look at many: a screen injects those of one
// tactic at different tools together. Faults may hide or add to each other, so it
// decides none of them. It says which to try first and which last, and is a lead if it fails.

// worthScreening is the fewest candidates that a tactic's first screen takes.
const worthScreening = 4

// screenNext runs the screen that is due, and reports whether there was one.
func (s *search) screenNext() bool {
	// A screen that fails needs one more run to be reported.
	if s.screen == nil || len(s.suspects) > 0 || s.runsLeft() < 2 {
		return false
	}
	// Each tactic gets its first screen before any gets a second.
	due := slices.SortedStableFunc(slices.Values(tactics), func(a, b *tactic) int { return s.screens[a] - s.screens[b] })
	for _, t := range due {
		if group := s.pack(t, 1); len(group) >= worthScreening || len(group) > 1 && s.screens[t] > 0 {
			return s.sift(t, group)
		}
	}
	next := s.untried[s.pick()]
	if group := s.pack(next.last().tactic, len(next)); len(next) > 1 && !s.screened[next.key()] && len(group) > 2 {
		return s.sift(next.last().tactic, group)
	}
	return false
}

// pack returns the likeliest candidates of a length that end in a tactic and have no tool in common.
func (s *search) pack(t *tactic, length int) (group []candidate) {
	if s.unscreenable[t] {
		return nil
	}
	room := s.maxFaults / length
	if t.action == actions.Delay {
		room = min(room, s.bounds.delays)
	}
	open := slices.DeleteFunc(slices.Clone(s.untried), func(c candidate) bool {
		stalls, _ := s.wouldStall(c)
		return stalls || len(c) != length || c.last().tactic != t || s.screened[c.key()] || s.isKnownSite(c.last().site)
	})
	slices.SortFunc(open, s.compare)
	taken := map[string]bool{}
	for _, c := range open {
		if len(group) < room && !slices.ContainsFunc(c, func(f *fault) bool { return taken[f.site.tool] }) {
			group = append(group, c)
			for _, f := range c {
				taken[f.site.tool] = true
			}
		}
	}
	// In the order of the trace, the last that was delivered is the one at which a run ended.
	slices.SortFunc(group, func(a, b candidate) int { return cmp.Compare(a[0].index, b[0].index) })
	return group
}

// sift screens a group and, if that fails, halves it down to the suspects. It reports false if no run was left.
func (s *search) sift(t *tactic, group []candidate) bool {
	s.screens[t]++
	result, reached := s.inject(group)
	if result == nil {
		return false
	}
	// A screen that ends the task at its first fault is no better than that fault alone.
	if result.status == Broke || len(reached) < 2 {
		s.unscreenable[t] = true
	}
	if result.crowded {
		for _, other := range tactics {
			s.unscreenable[other] = s.unscreenable[other] || other.looksLike(t)
		}
	}
	if result.status != Broke {
		return true
	}
	if len(reached) > 0 && len(reached) < len(group) && result.cutShort {
		s.suspects = append(s.suspects, reached[len(reached)-1])
		return true
	}
	for len(reached) > 2 && s.runsLeft() > 1 {
		half := len(reached) / 2
		if result, _ = s.inject(reached[:half]); result == nil {
			return false
		} else if result.status == Broke {
			reached = reached[:half]
		} else {
			reached = reached[half:]
		}
	}
	s.suspects = append(s.suspects, reached...)
	return true
}

// inject runs candidates together, and returns those whose faults were all delivered.
func (s *search) inject(group []candidate) (result *outcome, reached []candidate) {
	if result = s.screenOnce(group); result == nil {
		return nil, nil
	}
	if result.status == Broke {
		s.lead = newLead(group, result)
	}
	for _, c := range group {
		if faultsOf(c, result.trace) >= len(c) {
			reached = append(reached, c)
			s.screened[c.key()] = result.status != Broke
		}
	}
	return result, reached
}

func (s *search) screenOnce(group []candidate) *outcome {
	together := join(group)
	if s.screenings[together.key()] == nil {
		s.screenings[together.key()] = s.screen(together)
	}
	return s.screenings[together.key()]
}

func join(group []candidate) (together candidate) {
	for _, f := range slices.Concat(group...) {
		together = together.then(new(*f))
	}
	return together
}

// faultsOf counts the faults of a screen's trace that are a candidate's.
func faultsOf(c candidate, seen *trace.Summary) int {
	faults := slices.DeleteFunc(seen.Faults(), func(decision actions.Decision) bool {
		return !slices.ContainsFunc(c, func(f *fault) bool { return f.site.tool == decision.Tool })
	})
	return len(faults)
}
