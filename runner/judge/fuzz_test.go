package judge_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/trace"
)

// FuzzTrace judges any text as the trace of a trial and of a baseline.
func FuzzTrace(f *testing.F) {
	events := passing().events
	for i := range len(events) + 1 {
		var text bytes.Buffer
		if err := trace.Write(&text, slices.Concat(events[:i], events[min(i+1, len(events)):])); err != nil {
			f.Fatal(err)
		}
		f.Add(text.Bytes())
	}
	f.Add([]byte(`null {"event":"call"} {"event":"decision"} {"event":"answered","at":"-1s","untimed":true}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		events, err := trace.Read(bytes.NewReader(text))
		if err != nil {
			return
		}
		r := passing()
		r.trial.Trace = trace.Summarize(events)
		if verdict := r.judge().Verdict; verdict != judge.Inconclusive && len(r.trial.Trace.Faults()) == 0 {
			t.Errorf("%s with no fault", verdict)
		}
		r.baseline.Trace = r.trial.Trace
		r.judge()
	})
}
