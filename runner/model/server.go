// Package model is the scripted model: an HTTP endpoint that answers an agent
// from a list of steps. It keeps no place of its own. Each answer follows from
// the conversation in the request, so repeated and side requests do no harm.
package model

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/misfire-run/misfire/spec"
)

// Name is the name under which the scripted model lists itself. It answers to any.
const Name = "scripted"

// offScript is said where the script needs a tool that it cannot have. The
// reason goes to Problems, out of reach of the checks on the answer.
const offScript = "Scripted model."

const maxRequestBytes = 1 << 30

// A conversation is what the script needs from a request, in any wire format.
type conversation struct {
	// tools are the names on offer.
	tools []string
	// results are the texts that the calls so far returned, oldest first.
	results []string
}

// A format is one model API. Each lives in a file of its own.
type format struct {
	pathSuffix string
	// decode returns the conversation in a request, and how to answer that request.
	decode func(body []byte) (conversation, func(http.ResponseWriter, move), error)
}

var formats = []format{
	{"/chat/completions", decodeChat},
}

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
	sawTools bool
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
	i := slices.IndexFunc(formats, func(f format) bool { return strings.HasSuffix(path, f.pathSuffix) })
	if i < 0 {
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
	c, answer, decodeErr := formats[i].decode(body)
	if err != nil || decodeErr != nil {
		s.refuse(w, http.StatusBadRequest, fmt.Errorf("the scripted model could not read a request: %w", cmp.Or(err, decodeErr)))
		return
	}
	answer(w, s.decide(c))
}

func (s *Server) decide(c conversation) move {
	next := s.script.next(c.results, s.placeholders)
	var err error
	if next.tool != "" {
		if next.tool, err = s.finder.find(next.tool, c.tools); err != nil {
			next = move{text: offScript}
		}
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case len(c.tools) > 0:
		s.sawTools, s.toolless = true, nil
		s.note(err)
	case err != nil && (!s.sawTools || len(c.results) > 0):
		s.toolless = err
	}
	return next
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
