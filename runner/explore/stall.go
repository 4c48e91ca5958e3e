package explore

// A stall is a run that lasts until safety.timeout, which may be minutes. No run is
// cut shorter, as only the whole wait shows that the agent has no timeout of its own.
// But once a stall is confirmed, more of its kind are worth little.

// stallsLike returns the failure's candidates that stalled in a way in which c would.
func (f *failure) stallsLike(c candidate) (stalls []candidate) {
	if f.confirmation != Confirmed || !f.timedOut {
		return nil
	}
	for _, known := range append([]candidate{f.candidate}, f.also...) {
		if len(known) <= len(c) && known.last().tactic.looksLike(c.last().tactic) {
			stalls = append(stalls, known)
		}
	}
	return stalls
}

// wouldStall reports whether the like of c has stalled the agent, so that c comes last. It is
// not tried at all if that was at its own tool, or at two others: then the flaw is not one tool's.
func (s *search) wouldStall(c candidate) (likely, needless bool) {
	var first *fault
	for _, known := range s.failures {
		for _, stall := range known.stallsLike(c) {
			if first == nil {
				first = stall.last()
			}
			if stall.last().sharesTool(c.last()) || !stall.last().sharesTool(first) {
				return true, true
			}
		}
	}
	return first != nil, false
}
