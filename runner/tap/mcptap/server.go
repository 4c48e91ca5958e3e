package mcptap

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/tidwall/gjson"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/trace"
)

// A server is what the tap knows of one MCP server, across all connections to it.
type server struct {
	name     string
	session  *tap.Session
	patience tap.Patience
	// connected is for a transport that has no connections of its own to count.
	connected atomic.Bool

	mu            sync.Mutex
	outputSchemas map[string]string
	tasks         map[string]*task
	paused        []pausedCall
}

// A pausedCall has had an input_required result, and waits for the agent to send it again.
type pausedCall struct {
	call *tap.Call
	// key is what the continuation has in common with it.
	key continuationKey
}

type continuationKey struct{ tool, arguments, requestState string }

func newServer(name string, options Options) *server {
	return &server{name: name, session: options.Session, patience: options.Patience, outputSchemas: map[string]string{}, tasks: map[string]*task{}}
}

func (s *server) note(kind trace.Kind, text string) { s.session.Note(kind, s.name, text) }

func (s *server) listed(result gjson.Result) {
	var tools []trace.Tool
	s.mu.Lock()
	for _, tool := range result.Get("tools").ForEach {
		name, hints := strings.Clone(tool.Get("name").String()), tool.Get("annotations")
		tools = append(tools, trace.Tool{
			Name: name, ReadOnly: hints.Get("readOnlyHint").Bool(), Idempotent: hints.Get("idempotentHint").Bool(),
			Writes: hints.IsObject() && !hints.Get("readOnlyHint").Bool(),
		})
		s.outputSchemas[name] = strings.Clone(tool.Get("outputSchema").Raw)
	}
	s.mu.Unlock()
	s.session.Offer(s.name, tools)
}

func (s *server) outputSchema(tool string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.outputSchemas[tool]
}

func (s *server) pause(call *tap.Call, tool string, result gjson.Result) {
	arguments := call.Pause()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.paused = append(s.paused, pausedCall{call, continuationKey{tool, arguments, strings.Clone(field(result, "requestState").Str)}})
}

// continued takes the paused call that a request continues, if there is one.
func (s *server) continued(tool string, params gjson.Result) *tap.Call {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.paused) == 0 || !field(params, "requestState").Exists() && !field(params, "inputResponses").Exists() {
		return nil
	}
	key := continuationKey{tool, actions.CanonicalArguments(bytesOf(field(params, "arguments"))), field(params, "requestState").Str}
	i := slices.IndexFunc(s.paused, func(p pausedCall) bool { return p.key == key })
	if i < 0 {
		return nil
	}
	call := s.paused[i].call
	s.paused = slices.Delete(s.paused, i, i+1)
	return call
}

// abandon ends the calls that belong to no connection, once all have closed.
func (s *server) abandon() {
	for _, paused := range s.paused {
		paused.call.Lose("the agent never supplied the input that the tool asked for")
	}
	for _, task := range s.tasks {
		task.abandon()
	}
}
