// Package trace is the record of what the taps saw in one run of the agent.
package trace

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/misfire-run/misfire/actions"
)

// Kind says what an event records.
type Kind string

// Events about a tap or a server.
const (
	// Connected: the agent reached a tap.
	Connected Kind = "connected"
	// Ready: a server answered for the first time on a connection.
	Ready Kind = "ready"
	// Offered: the agent was shown tools.
	Offered Kind = "offered"
	// Exited: an idle server ended of its own accord, without an error.
	Exited Kind = "exited"
	// Refused: a server turned a request away of its own accord, for its credentials, its rate or an error.
	Refused Kind = "refused"
	// Unready: a server ended before it had answered anything. Clients probe
	// servers that way, so it is harmless if a later connection gets Ready.
	Unready Kind = "unready"
	// Broke: something other than the agent failed, so the run proves nothing.
	Broke Kind = "broke"
)

// Events about a call.
const (
	// Arrived: the agent asked.
	Arrived Kind = "call"
	// Decided: a rule triggered. The decision says whether its fault was delivered.
	Decided Kind = "decision"
	// Executed: the call reached the tool.
	Executed Kind = "executed"
	// Unstarted: it turned out not to have, because a cancellation crossed it.
	Unstarted Kind = "unstarted"
	// Ran: the tool answered.
	Ran Kind = "ran"
	// Paused: the tool asked for more input, and runs again when the agent supplies it.
	Paused Kind = "paused"
	// Answered: the agent was given an answer.
	Answered Kind = "answered"
	// Held: that answer has not reached the agent after all, as it travels with the others of a batch.
	Held Kind = "held"
	// Cancelled: the agent cancelled the call while it was open.
	Cancelled Kind = "cancelled"
	// Lost: the call ended with no answer, and the tool is not running it.
	Lost Kind = "lost"
	// Abandoned: the call ended with no answer while the tool may have been at work.
	Abandoned Kind = "abandoned"
)

// Outcome classifies an answer.
type Outcome string

// The outcomes.
const (
	Success       Outcome = "success"
	ToolError     Outcome = "error"
	ProtocolError Outcome = "protocolError"
)

// ToolRan reports whether the outcome is a tool's own result. After a protocol
// error the tool has not run, so there is nothing for the post stage to act on.
func (o Outcome) ToolRan() bool { return o == Success || o == ToolError }

// A Tool is one that the agent was offered.
type Tool struct {
	Name string `json:"name"`
	// These are the server's own hints. Writes is set if it gives some, and ReadOnly is not among them.
	Writes     bool `json:"writes,omitzero"`
	ReadOnly   bool `json:"readOnly,omitzero"`
	Idempotent bool `json:"idempotent,omitzero"`
}

// An Event is one line of a trace.
type Event struct {
	// At is the time since the trace began.
	At   actions.Duration `json:"at"`
	Kind Kind             `json:"event"`

	CallID string `json:"callId,omitzero"`
	// RootCallID is set on a nested call.
	RootCallID  string `json:"rootCallId,omitzero"`
	Server      string `json:"server,omitzero"`
	Tool        string `json:"tool,omitzero"`
	Arguments   string `json:"arguments,omitzero"`
	Fingerprint string `json:"fingerprint,omitzero"`
	// Fits is the outcome of matching the call before it was redacted or cut.
	Fits []string `json:"fits,omitzero"`

	Outcome Outcome `json:"outcome,omitzero"`
	Bytes   int     `json:"bytes,omitzero"`
	SHA256  string  `json:"sha256,omitzero"`
	// TextBytes and Changed are for a run that is studied. The latter says that the workspace changed while the tool ran.
	TextBytes int  `json:"textBytes,omitzero"`
	Changed   bool `json:"changed,omitzero"`
	// Untimed marks an answer that no tap saw being given, so that At only stands in.
	Untimed bool `json:"untimed,omitzero"`
	// Text is an error, a recorded result, or the cause of the event.
	Text string `json:"text,omitzero"`

	Tools    []Tool            `json:"tools,omitempty"`
	Decision *actions.Decision `json:"-"`
}

// A decisionLine puts the fields of a decision at the top of its line.
type decisionLine struct {
	At   actions.Duration `json:"at"`
	Kind Kind             `json:"event"`
	*actions.Decision
}

// Write writes events as JSON Lines.
func Write(w io.Writer, events []Event) error {
	buffer := bufio.NewWriter(w)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	for i := range events {
		event := &events[i]
		var line any = event
		if event.Kind == Decided {
			line = decisionLine{event.At, event.Kind, event.Decision}
		}
		if err := encoder.Encode(line); err != nil {
			return err
		}
	}
	return buffer.Flush()
}

// Read reads what Write wrote.
func Read(r io.Reader) ([]Event, error) {
	var events []Event
	for decoder := json.NewDecoder(r); ; {
		event, err := readEvent(decoder)
		if errors.Is(err, io.EOF) {
			return events, nil
		}
		if err != nil {
			return nil, fmt.Errorf("event %d: %w", len(events)+1, err)
		}
		events = append(events, event)
	}
}

func readEvent(decoder *json.Decoder) (event Event, err error) {
	var line json.RawMessage
	if err := decoder.Decode(&line); err != nil {
		return event, err
	}
	if err := json.Unmarshal(line, &event); err != nil || event.Kind != Decided {
		return event, err
	}
	event = Event{At: event.At, Kind: Decided, CallID: event.CallID}
	err = json.Unmarshal(line, &event.Decision)
	return event, err
}
