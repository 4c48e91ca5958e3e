package process_test

import (
	"testing"
	"time"
)

func TestEscapesAreFound(t *testing.T) {
	// Each has a neighbour, which must be neither listed nor stopped with it.
	neighbour := sh(t, "(setsid sleep 300 &)")
	for name, tt := range map[string]struct{ script, program string }{
		"new session":       {"setsid sleep 300 &", "sleep"},
		"double fork":       {"(setsid sh -c 'setsid sleep 300 &' &)", "sleep"},
		"empty environment": {"(env -i setsid sleep 300 &)", "sleep"},
		"ignores SIGTERM":   {"trap '' TERM; (setsid sleep 300 &)", "sleep"},
		"misleading name":   {`ln -s "$(command -v sh)" 'a) Z 1 (b'; mkfifo f; './a) Z 1 (b' -c 'read x <f' &`, "a) Z 1 (b"},
		"zombie child":      {"sh -c 'true & exec sleep 300' &", "sleep"},
	} {
		t.Run(name, func(t *testing.T) {
			s := sh(t, tt.script)
			s.awaitLeftovers(tt.program)
			s.stop(20 * time.Millisecond)
			s.awaitLeftovers()
		})
	}
	neighbour.awaitLeftovers("sleep")
}

func TestStopKillsWhileSessionsAreMade(t *testing.T) {
	s := sh(t, `trap '' TERM; echo ready; while :; do setsid sh -c 'setsid sleep 300 &'; done`)
	s.line()
	s.stop(50 * time.Millisecond)
}
