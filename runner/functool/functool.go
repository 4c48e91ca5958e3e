// Package functool lets Misfire see, and inject faults into, tools that are Go
// functions. It is a client of the tap API, and does nothing outside a run.
package functool

import (
	"context"
	"crypto/rand"
	"os"
	"sync"
)

// A Func is a tool. A is its arguments: a struct or a map, recorded as JSON.
type Func[A, R any] = func(ctx context.Context, arguments A) (R, error)

// A Fault is the error of a call that a rule made fail.
type Fault struct{ Action, Message string }

func (f *Fault) Error() string { return f.Message }

// Wrap puts fn behind the tap, under the name that rules and checks use.
// Outside a Misfire run it returns fn itself.
//
// A call that is made with fn's context is nested. That context ends when an abort asks fn to stop.
func Wrap[A, R any](name string, fn Func[A, R]) Func[A, R] { return WrapOn("", name, fn) }

// WrapOn is Wrap for a tool that rules can also pick by its server.
func WrapOn[A, R any](server, name string, fn Func[A, R]) Func[A, R] {
	tap := client{url: os.Getenv("MISFIRE_TAP_URL"), errorFile: os.Getenv("MISFIRE_TAP_ERRORS")}
	if tap.url == "" {
		return fn
	}
	tap.notify("/tools", request{Server: server, Tools: []string{name}})
	return func(ctx context.Context, arguments A) (R, error) {
		c := call{tap: tap, id: rand.Text(), reported: func() {}}
		var result R
		var err error
		if refusal := c.perform(ctx, server, name, arguments, func(ctx context.Context) (any, error) {
			result, err = fn(ctx, arguments)
			return result, err
		}); refusal != nil {
			var nothing R
			return nothing, refusal
		}
		if wrong, corrupted := c.wrong.(R); corrupted {
			return wrong, nil
		}
		return result, err
	}
}

// aborted holds the tools that run on after their callers were given a fault.
var aborted sync.WaitGroup

// Wait returns when the tools that outlived an abort have ended, and Misfire knows.
// Call it before the program exits: a tool that is cut off leaves checks of state unobserved.
func Wait() { aborted.Wait() }
