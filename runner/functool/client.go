package functool

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync/atomic"
)

// The values of an instruction's next.
const (
	proceed   = "continue"
	run       = "run"
	stop      = "stop"
	fail      = "fail"
	rebuild   = "rebuild"
	replace   = "replace"
	deliver   = "deliver"
	cancelled = "cancelled"
)

// direct has no proxy and no timeout: a response takes as long as a fault does.
var direct = &http.Client{Transport: &http.Transport{}}

type client struct{ url, errorFile string }

type request struct {
	ID        string   `json:"id,omitzero"`
	Server    string   `json:"server,omitzero"`
	Tool      string   `json:"tool,omitzero"`
	Tools     []string `json:"tools,omitzero"`
	Arguments any      `json:"arguments,omitzero"`
	Parent    string   `json:"parent,omitzero"`
	Staged    bool     `json:"staged,omitzero"`
	Text      string   `json:"text,omitzero"`
	Error     bool     `json:"error,omitzero"`
	Value     any      `json:"value,omitzero"`
	Rebuilds  bool     `json:"rebuilds,omitzero"`
	Unstarted bool     `json:"unstarted,omitzero"`
}

type instruction struct {
	Next, Action, Message string
	Watch                 bool
	Text                  string
	Value                 json.RawMessage
}

// refusal returns the error that the agent gets in place of the tool's answer, if any.
func (i instruction) refusal(broken error) error {
	if i.Next == fail {
		return &Fault{Action: i.Action, Message: i.Message}
	}
	return broken
}

// A response has a body, or the error that prevented one.
type response struct {
	tap    client
	body   io.Closer
	lines  *json.Decoder
	err    error
	closed atomic.Bool
}

func (c client) post(path string, r request) *response {
	body, _ := json.Marshal(r)                                                       // its arguments have been through plain
	reply, err := direct.Post(c.url+path, "application/json", bytes.NewReader(body)) //nolint:bodyclose // response.close does
	if err != nil {
		// The outer error only adds the address, which is the run's secret.
		return &response{tap: c, err: fmt.Errorf("%s: %w", path, errors.Unwrap(err))}
	}
	if reply.StatusCode != http.StatusOK {
		cause, _ := io.ReadAll(reply.Body)
		err = fmt.Errorf("%s: status %d: %s", path, reply.StatusCode, cause)
	}
	return &response{tap: c, body: reply.Body, lines: json.NewDecoder(reply.Body), err: err}
}

// notify sends a request whose answer changes nothing. A failure is only recorded.
func (c client) notify(path string, r request) {
	response := c.post(path, r)
	defer response.close()
	if response.err != nil {
		_ = c.failure(response.err)
	}
}

// failure records why a call could not be followed, so that the run cannot pass.
func (c client) failure(cause error) error {
	err := fmt.Errorf("misfire could not follow a call: %w", cause)
	file, writeErr := os.OpenFile(c.errorFile, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if writeErr == nil {
		_, writeErr = fmt.Fprintln(file, strings.Join(strings.Fields(err.Error()), " "))
		writeErr = errors.Join(writeErr, file.Close())
	}
	return errors.Join(err, writeErr)
}

// next returns the next instruction, which must be one of allowed.
func (r *response) next(allowed ...string) (instruction, error) {
	var heard instruction
	err := r.err
	if err == nil {
		err = r.lines.Decode(&heard)
	}
	if err == nil && !slices.Contains(allowed, heard.Next) {
		err = fmt.Errorf("unexpected instruction %q", heard.Next)
	}
	switch {
	case err == nil:
		return heard, nil
	case r.closed.Load(): // The call had its answer from another response.
		return instruction{}, err
	}
	return instruction{}, r.tap.failure(err)
}

func (r *response) close() {
	r.closed.Store(true)
	if r.body != nil {
		_ = r.body.Close()
	}
}
