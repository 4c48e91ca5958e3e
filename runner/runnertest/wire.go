// Package runnertest holds an agent and an MCP server for tests. Both speak the
// protocol by hand, so that they can misbehave in ways that no SDK allows.
package runnertest

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
)

const protocolVersion = "2025-06-18"

type object = map[string]any

var identity = object{"name": "runnertest", "version": "1"}

// A message has the fields that either side reads.
type message struct {
	ID     json.RawMessage
	Method string
	Params struct {
		Name      string
		Arguments toolArguments
		RequestID json.RawMessage
	}
	Result struct {
		Content []struct{ Text string }
		IsError bool
	}
	Error *struct{ Message string }
}

// send writes a message in one piece. A peer that is gone is noticed by reading.
func send(w io.Writer, fields object) {
	fields["jsonrpc"] = "2.0"
	_, _ = w.Write(append(must(json.Marshal(fields)), '\n'))
}

// check ends the program with a code that no test expects.
func check(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(99)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
