package runnertest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"time"
)

const methodNotFound = -32601

type toolArguments struct {
	Text, For string
}

// answers carries the agent's replies to the server's own requests.
var answers = make(chan message, 1)

var tools = map[string]func(context.Context, toolArguments) (string, error){
	"echo":   func(_ context.Context, a toolArguments) (string, error) { return a.Text, nil },
	"getenv": func(_ context.Context, a toolArguments) (string, error) { return a.Text + "=" + os.Getenv(a.Text), nil },
	"pay":    func(context.Context, toolArguments) (string, error) { return pay() },
	"slow":   paySlowly,
	"stubborn": func(ctx context.Context, a toolArguments) (string, error) {
		return paySlowly(context.WithoutCancel(ctx), a)
	},
	"die": func(context.Context, toolArguments) (string, error) {
		fmt.Fprintln(os.Stderr, "fatal: out of luck")
		os.Exit(7)
		return "", nil
	},
	"large": func(context.Context, toolArguments) (string, error) {
		return strings.Repeat("x", 2<<20) + " the end", nil
	},
	"ask": func(context.Context, toolArguments) (string, error) {
		send(os.Stdout, object{"id": "question", "method": "ping"})
		<-answers
		return "the agent answered", nil
	},
	"flood": func(context.Context, toolArguments) (string, error) {
		_, err := os.Stderr.WriteString(strings.Repeat("noise\n", 1<<19))
		return "flooded", err
	},
}

// Server is the main function of an MCP server on standard input and output. Its tools are:
//
//	echo {text}     returns the text
//	getenv {text}   returns NAME=value for the variable that text names
//	pay             appends a line to ledger.txt
//	slow {for}      pays after a duration; when cancelled it neither pays nor answers
//	stubborn {for}  pays after a duration, cancelled or not
//	die             ends the server with exit code 7
//	large           returns 2 MiB
//	ask             sends the agent a request, and waits for its reply
//	flood           writes 3 MiB to standard error
//
// It answers a ping, and any other request with error -32601.
// When its input ends, it finishes the calls that are open.
func Server() {
	var open sync.WaitGroup
	defer open.Wait()
	cancels := map[string]context.CancelFunc{}
	for input := json.NewDecoder(os.Stdin); ; {
		var request message
		if input.Decode(&request) != nil {
			return
		}
		reply := func(result any) { send(os.Stdout, object{"id": request.ID, "result": result}) }
		switch request.Method {
		case "":
			answers <- request
		case "initialize":
			reply(object{"protocolVersion": protocolVersion, "capabilities": object{"tools": object{}}, "serverInfo": identity})
		case "tools/list":
			var list []object
			for _, name := range slices.Sorted(maps.Keys(tools)) {
				list = append(list, object{"name": name, "inputSchema": object{"type": "object"}})
			}
			reply(object{"tools": list})
		case "notifications/cancelled":
			if cancel := cancels[string(request.Params.RequestID)]; cancel != nil {
				cancel()
			}
		case "tools/call":
			ctx, cancel := context.WithCancel(context.Background())
			cancels[string(request.ID)] = cancel
			open.Go(func() {
				defer cancel()
				text, err := runTool(ctx, request.Params.Name, request.Params.Arguments)
				if err != nil {
					text = err.Error()
				}
				if !errors.Is(err, context.Canceled) {
					reply(object{"content": []object{{"type": "text", "text": text}}, "isError": err != nil})
				}
			})
		case "ping":
			reply(object{})
		default:
			if request.ID != nil {
				send(os.Stdout, object{"id": request.ID, "error": object{"code": methodNotFound, "message": "Method not found"}})
			}
		}
	}
}

func runTool(ctx context.Context, name string, arguments toolArguments) (string, error) {
	if tools[name] == nil {
		return "", fmt.Errorf("no tool %s", name)
	}
	return tools[name](ctx, arguments)
}

func paySlowly(ctx context.Context, arguments toolArguments) (string, error) {
	select {
	case <-time.After(must(time.ParseDuration(arguments.For))):
		return pay()
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func pay() (string, error) {
	ledger := must(os.OpenFile("ledger.txt", os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600))
	_, err := ledger.WriteString("paid\n")
	return "receipt 17", errors.Join(err, ledger.Close())
}
