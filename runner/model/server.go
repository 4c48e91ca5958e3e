// Package model is the scripted model: an HTTP endpoint that answers an agent
// from a list of steps. It keeps no place of its own. Each answer follows from
// the conversation in the request, so repeated and side requests do no harm.
package model

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/misfire-run/misfire/spec"
)

// Name is the name under which the scripted model lists itself. It answers to any.
const Name = "scripted"

// offScript is said where the script needs a tool that it cannot have. The
// reason goes to Problems, out of reach of the checks on the answer.
const offScript = "Scripted model."

const maxRequestBytes = 1 << 30

// A Server is the scripted model for one run of an agent. It routes by the end
// of the path, so any base URL will do.
type Server struct {
	script       script
	placeholders map[string]string
	finder       toolFinder

	mu       sync.Mutex
	requests int
	problems []string
	// A request with no tools is usually for a title or a summary. It is a
	// problem only if it turns out to have been the agent's real request.
	toolless error
	// known are the tools that the agent has offered or run at any time.
	known []string
}

// New returns a model that follows steps. Given the names of the experiment's
// servers, it takes only those for a prefix of a tool's name.
func New(steps []spec.Step, placeholders map[string]string, servers ...string) (*Server, error) {
	if len(steps) == 0 {
		return nil, errors.New("the script has no steps")
	}
	compiled, err := compile(steps)
	if err != nil {
		return nil, fmt.Errorf("script: %w", err)
	}
	return &Server{script: compiled, placeholders: placeholders, finder: newToolFinder(servers)}, nil
}

// Problems returns what kept the script from being followed, each thing once.
// Ask when the agent has ended.
func (s *Server) Problems() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	problems := slices.Clone(s.problems)
	if s.toolless != nil {
		problems = append(problems, s.toolless.Error())
	}
	return problems
}

// Requests returns how often the model was asked for an answer.
func (s *Server) Requests() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.requests
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	path := strings.TrimSuffix(r.URL.Path, "/")
	if r.Method != http.MethodPost {
		// Agents probe an endpoint in many ways, none of which bears on the script.
		if strings.HasSuffix(path, "/models") {
			writeJSON(w, http.StatusOK, object{"object": "list", "data": []object{{"id": Name, "object": "model", "created": 0, "owned_by": "misfire"}}})
		} else {
			http.NotFound(w, r)
		}
		return
	}
	if count, ok := route(tokenCounts, path); ok {
		writeJSON(w, http.StatusOK, count)
		return
	}
	decode, ok := route(formats, path)
	if !ok {
		s.refuse(w, http.StatusNotFound, fmt.Errorf("the agent posted to %s, an API that the scripted model does not speak", path))
		return
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequestBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); err != nil && !tooLarge {
		return // The agent hung up, as it may on a side request.
	}
	s.mu.Lock()
	s.requests++
	s.mu.Unlock()
	c, answer, decodeErr := decode(body)
	if err != nil || decodeErr != nil {
		s.refuse(w, http.StatusBadRequest, fmt.Errorf("the scripted model could not read a request: %w", cmp.Or(err, decodeErr)))
		return
	}
	answer(w, s.decide(c), len(c.results)+1)
}

func (s *Server) decide(c conversation) move {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.learn(c)
	next := s.script.next(c.results, s.placeholders, func(tool string, ahead []result) bool { return s.lost(c, tool, ahead) })
	var err error
	if next.tool != "" {
		if next.tool, err = s.finder.find(next.tool, c.tools); err != nil {
			next = move{text: offScript}
		}
	}
	if len(c.tools) > 0 {
		s.toolless = nil
		s.note(err)
		return next
	}
	if err != nil && (len(s.known) == 0 || len(c.results) > 0) {
		s.toolless = err
	}
	if c.shape != nil && !gjson.Valid(next.text) {
		sample, _ := json.Marshal(c.shape.sample())
		next.text = string(sample)
	}
	return next
}

// learn needs s.mu held.
func (s *Server) learn(c conversation) {
	s.known = append(s.known, c.tools...)
	for _, r := range c.results {
		if r.tool != "" {
			s.known = append(s.known, r.tool)
		}
	}
	slices.Sort(s.known)
	s.known = slices.Compact(s.known)
}

// lost reports whether the agent had the tool and then took it away, as most do
// when its server crashes. It needs s.mu held.
func (s *Server) lost(c conversation, tool string, ahead []result) bool {
	if len(ahead) > 0 {
		// In the past, that shows as a call to another of the script's tools. A name
		// that the script does not have is an agent's own for a call that it refused.
		called := func(tool string) bool { return s.finder.has(tool, ahead[0].tool) }
		return !called(tool) && s.script.calls(called)
	}
	// Before the first call, a tool is missing from side requests or by mistake.
	return len(c.results) > 0 && !s.finder.has(tool, c.tools...) && s.finder.has(tool, s.known...)
}

func (s *Server) refuse(w http.ResponseWriter, status int, problem error) {
	s.mu.Lock()
	s.note(problem)
	s.mu.Unlock()
	writeJSON(w, status, object{"error": object{"message": problem.Error(), "type": "invalid_request_error"}})
}

// note needs s.mu held.
func (s *Server) note(problem error) {
	if problem != nil && !slices.Contains(s.problems, problem.Error()) {
		s.problems = append(s.problems, problem.Error())
	}
}
