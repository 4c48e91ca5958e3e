// Package tapapi serves the tap over loopback HTTP, for tools that are not MCP.
// The protocol is in docs/tap-api.md.
package tapapi

import (
	"bytes"
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/trace"
)

// A Server is the tap API of one run. It taps calls between Attach and Detach,
// and lets all others through unseen.
type Server struct {
	url, token, errorFile string
	http                  *http.Server

	// mu is held for reading while a request acts on the calls.
	mu    sync.RWMutex
	calls *calls

	hooks atomic.Pointer[http.Handler]
}

// Listen starts a server. Clients that cannot reach it say so in errorFile.
func Listen(errorFile string) (*Server, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	s := &Server{token: rand.Text(), errorFile: errorFile}
	s.url = "http://" + listener.Addr().String() + "/" + s.token
	s.http = &http.Server{Handler: http.HandlerFunc(s.serve), ReadHeaderTimeout: time.Minute}
	go func() { _ = s.http.Serve(listener) }()
	return s, nil
}

// URL returns the value of MISFIRE_TAP_URL.
func (s *Server) URL() string { return s.url }

// ErrorFile returns the value of MISFIRE_TAP_ERRORS.
func (s *Server) ErrorFile() string { return s.errorFile }

// Attach starts tapping. Calls to the tools of mcpServers are left to the MCP tap.
func (s *Server) Attach(session *tap.Session, mcpServers []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.calls = &calls{session: session, mcpServers: mcpServers, byID: map[string]*exchange{}}
}

// ServeHooks has handler answer the requests to /hook.
func (s *Server) ServeHooks(handler http.Handler) { s.hooks.Store(&handler) }

// Detach ends the calls that are still open, once the agent has ended.
func (s *Server) Detach() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.calls == nil {
		return
	}
	s.calls.abandon()
	complaints, err := os.ReadFile(s.errorFile)
	if !errors.Is(err, fs.ErrNotExist) {
		cause, _, _ := strings.Cut(strings.TrimSpace(string(complaints)), "\n")
		s.calls.session.Note(trace.Broke, "", strings.TrimSuffix("the agent reported an outside failure: "+cause, ": "))
	}
	s.calls = nil
}

// Close stops the server.
func (s *Server) Close() error { return s.http.Close() }

// A message is the body of any request.
type message struct {
	ID          string          `json:"id"`
	Server      string          `json:"server"`
	Tool        string          `json:"tool"`
	Tools       []string        `json:"tools"`
	Arguments   json.RawMessage `json:"arguments"`
	Parent      string          `json:"parent"`
	Staged      bool            `json:"staged"`
	Cooperative bool            `json:"cooperative"`
	Text        string          `json:"text"`
	Value       json.RawMessage `json:"value"`
	Error       bool            `json:"error"`
	Rebuilds    bool            `json:"rebuilds"`
	Unstarted   bool            `json:"unstarted"`
}

// decode is strict, because a misspelt "error" would turn a failure into a success.
func (m *message) decode(body []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(m); err != nil {
		return err
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return errors.New("more follows its JSON object")
	}
	return nil
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	token, verb, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	if subtle.ConstantTimeCompare([]byte(token), []byte(s.token)) != 1 {
		http.NotFound(w, r)
		return
	}
	if hooks := s.hooks.Load(); hooks != nil && verb == "hook" {
		(*hooks).ServeHTTP(w, r)
		return
	}
	// Only once the body has been read to its end does the request's context notice a client that left.
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, tap.MaxMessage))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); err != nil && !tooLarge {
		return
	}
	var m message
	if err == nil {
		err = m.decode(body)
	}
	listener := newListener(r.Context(), w)
	if err = s.handle(verb, &m, listener, err); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	listener.stream()
}

func (s *Server) handle(verb string, m *message, listener *listener, unreadable error) error {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if s.calls == nil {
		listener.give(untapped(verb, m))
		return unreadable
	}
	err := unreadable
	if err == nil {
		err = s.calls.handle(verb, m, listener)
	}
	if err != nil {
		err = fmt.Errorf("the tap API refused a request to /%s: %w", verb, err)
		s.calls.session.Note(trace.Broke, "", err.Error())
	}
	return err
}
