// Package hooks taps the built-in tools of a coding agent through the programs that it
// runs before and after each call. Agents go on when such a hook fails, so the
// tap also checks what it saw against the agent's own account. See docs/agents.md.
package hooks

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/tap/hooks/relay"
	"github.com/misfire-run/misfire/runner/trace"
)

// sessionStart has the same name in every dialect. It proves that the hooks were loaded.
const sessionStart = "SessionStart"

// A Dialect is how one agent talks to its hooks.
type Dialect struct {
	// Before and After name the events on either side of a tool.
	Before string
	After  []string
	// MCPName is the format, given a server, of what stands before the name of its tool.
	MCPName string
	// Names has the tools that the hooks call by another name than the model does.
	Names map[string]string
	// Key returns what an event and the agent's Account of the call have in common.
	Key func(event gjson.Result) string
	// Result reads an After event.
	Result func(event gjson.Result) (text string, failed bool)
	// Refuse returns the answer that keeps a tool from running.
	Refuse func(message string) any
	// Replace returns the answer that hides a result from the model, or why there is none.
	Replace func(event gjson.Result, message string) (any, error)
	// Executions is set if the agent accounts only for what these tools ran, and not for what the model was told.
	Executions []string
	// TookFault goes with Executions. It is the format, given a fault's message, of what the agent logs when it takes one.
	TookFault string
}

// Events returns the names of the events that need the hook.
func (d *Dialect) Events() []string { return append([]string{sessionStart, d.Before}, d.After...) }

// Command returns the hook program for a tap API.
func Command(tapURL, errorFile string) ([]string, error) {
	address, err := url.Parse(tapURL)
	if err != nil {
		return nil, err
	}
	return relay.Command(address.Port(), address.Path+"/hook", errorFile)
}

// A Tap answers the hooks of one run.
type Tap struct {
	session        *tap.Session
	dialect        *Dialect
	servers, tools []string

	mu        sync.Mutex
	loaded    bool
	calls     []*call
	announced []*tap.Announcement
}

// New returns a tap that leaves the tools of servers to the MCP tap. The agent is allowed the built-in tools.
func New(session *tap.Session, dialect *Dialect, servers, tools []string) *Tap {
	return &Tap{session: session, dialect: dialect, servers: servers, tools: tools}
}

func (t *Tap) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, tap.MaxMessage))
	var answer <-chan any
	if err == nil {
		answer, err = t.handle(r, gjson.ParseBytes(body))
	}
	if err != nil {
		t.session.Note(trace.Broke, "", "the tap refused a hook: "+err.Error())
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	if answer == nil {
		return
	}
	select {
	case value := <-answer:
		if value != nil {
			_ = json.NewEncoder(w).Encode(value)
		}
	case <-r.Context().Done():
	}
}

// handle returns where the hook's answer will come from, or nil if it needs none.
func (t *Tap) handle(r *http.Request, event gjson.Result) (<-chan any, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	name, tool := event.Get("hook_event_name").Str, event.Get("tool_name").Str
	tool = cmp.Or(t.dialect.Names[tool], tool)
	request := tap.Request{Tool: tool, Arguments: []byte(event.Get("tool_input").Raw), Provisional: true}
	switch {
	case name == sessionStart:
		t.load()
		return nil, nil
	case tool == "" || !slices.Contains(t.dialect.Events(), name):
		return nil, errors.New("its event is not one about a tool")
	case t.isMCP(tool):
		if request.Server, request.Tool = t.locate(tool); request.Server == "" {
			return nil, fmt.Errorf("the agent called %s, of an MCP server that is not the experiment's", tool)
		}
		if name == t.dialect.Before {
			t.announced = append(t.announced, t.session.Announce(request))
		}
		return nil, nil
	case name == t.dialect.Before:
		c := &call{dialect: t.dialect, tool: tool, id: event.Get("tool_use_id").Str, key: t.dialect.Key(event), parent: event.Get("parent_tool_use_id").Str}
		c.hook, c.answer = r.Context(), make(chan any, 1)
		t.calls = append(t.calls, c)
		c.Call = t.session.Begin(request, c, nil)
		if c.Over() {
			c.Confirm()
		}
		return c.answer, nil
	}
	c := t.running(tool, event)
	if c == nil {
		return nil, fmt.Errorf("%s ran, though no hook had let it", tool)
	}
	return c.ran(r.Context(), event), nil
}

func (t *Tap) load() {
	if t.loaded {
		return
	}
	t.loaded = true
	t.session.Note(trace.Connected, "", "")
	var tools []trace.Tool
	for _, name := range t.tools {
		tools = append(tools, trace.Tool{Name: name})
	}
	t.session.Offer("", tools)
}

// running finds the call that an After event ends. With no id, of equal calls the oldest is taken.
func (t *Tap) running(tool string, event gjson.Result) (found *call) {
	id, key := event.Get("tool_use_id").Str, t.dialect.Key(event)
	for _, c := range t.calls {
		if c.tool == tool && c.id == id && c.forwarded.Load() && !c.Over() && (found == nil || c.key == key && found.key != key) {
			found = c
		}
	}
	return found
}

func (t *Tap) isMCP(tool string) bool {
	prefix, _, _ := strings.Cut(t.dialect.MCPName, "%s")
	return strings.HasPrefix(tool, prefix)
}

// respell undoes what agents do to a server's name.
var respell = strings.NewReplacer("-", "_", ".", "_").Replace

func (t *Tap) locate(name string) (server, tool string) {
	for _, candidate := range t.servers {
		if prefix := fmt.Sprintf(t.dialect.MCPName, candidate); len(candidate) > len(server) && strings.HasPrefix(respell(name), respell(prefix)) {
			server, tool = candidate, name[len(prefix):]
		}
	}
	return server, tool
}
