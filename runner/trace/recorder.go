package trace

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/redact"
)

// MaxText is the most that an event keeps of arguments, of an error or of a result.
const MaxText = 64 << 10

// A Recorder collects the events of one run. No secret gets past it.
// It is safe for concurrent use.
type Recorder struct {
	start    time.Time
	redactor *redact.Redactor
	watched  []actions.Matcher
	// alwaysMatch is set when a selector holds a secret, and so cannot be applied later.
	alwaysMatch bool

	mu sync.Mutex
	// chunks spare a call the pause of copying a long trace to make room.
	chunks [][]Event
}

// NewRecorder starts a trace. Watched are the selectors that will be applied to
// it: a call that cannot be kept as it came is matched against them first.
func NewRecorder(redactor *redact.Redactor, watched []actions.Selector) (*Recorder, error) {
	recorder := &Recorder{start: time.Now(), redactor: redactor}
	for _, selector := range watched {
		matcher, err := selector.Compile()
		if err != nil {
			return nil, err
		}
		recorder.watched = append(recorder.watched, matcher)
		recorder.alwaysMatch = recorder.alwaysMatch || redact.Value(redactor, selector) != selector
	}
	return recorder, nil
}

// Now returns the time since the trace began.
func (r *Recorder) Now() actions.Duration { return actions.Duration(time.Since(r.start)) }

// Add records an event, at the present time unless it has one.
func (r *Recorder) Add(event Event) {
	event.Server = r.keep(event.Server)
	event.Text = r.keep(event.Text)
	if event.Tools != nil || event.Decision != nil {
		event.Tools = redact.Value(r.redactor, event.Tools)
		event.Decision = redact.Value(r.redactor, event.Decision)
	}
	r.add(event)
}

// AddCall records the arrival of a call.
func (r *Recorder) AddCall(at actions.Duration, call *actions.Call) {
	event := Event{
		At: at, Kind: Arrived, CallID: call.ID, Fingerprint: call.Fingerprint,
		Server: r.keep(call.Server), Tool: r.keep(call.Tool), Arguments: r.keep(call.Arguments),
	}
	if call.Nested {
		event.RootCallID = call.RootID
	}
	if r.alwaysMatch || event.Server != call.Server || event.Tool != call.Tool || event.Arguments != call.Arguments {
		// The call's own names fit it too, for a rule that is written from this trace.
		event.Fits = []string{event.Tool, actions.Selector{Tool: event.Tool, Server: event.Server}.String()}
		for i := range r.watched {
			if matcher := &r.watched[i]; matcher.Fits(call) {
				event.Fits = append(event.Fits, redact.Value(r.redactor, matcher.Selector).String())
			}
		}
	}
	r.add(event)
}

func (r *Recorder) add(event Event) {
	if event.At == 0 {
		event.At = r.Now()
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	const chunkSize = 64
	if len(r.chunks) == 0 || len(r.chunks[len(r.chunks)-1]) == chunkSize {
		r.chunks = append(r.chunks, make([]Event, 0, chunkSize))
	}
	last := &r.chunks[len(r.chunks)-1]
	*last = append(*last, event)
}

// keep redacts before it cuts, so that no part of a secret is left at the cut.
func (r *Recorder) keep(text string) string {
	return Shorten(r.redactor.Text(text), MaxText)
}

// Events returns the trace so far, in order of time.
func (r *Recorder) Events() []Event {
	r.mu.Lock()
	events := slices.Concat(r.chunks...)
	r.mu.Unlock()
	slices.SortStableFunc(events, func(a, b Event) int { return cmp.Compare(a.At, b.At) })
	return events
}

// Shorten cuts text to about limit bytes and marks the cut. The result is valid
// UTF-8, so that it reads back from JSON unchanged.
func Shorten(text string, limit int) string {
	if len(text) <= limit {
		return strings.ToValidUTF8(text, "\uFFFD")
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}
