// Package builtinagent is the built-in agent: a plain tool loop over an
// OpenAI-compatible endpoint and MCP servers, which runs as its own process.
//
// It takes its task from MISFIRE_TASK, the endpoint's base URL from
// MISFIRE_MODEL_URL and its servers from the file that MISFIRE_MCP_CONFIG
// names. Standard output gets the final answer and nothing else.
package builtinagent

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/misfire-run/misfire/runner/selfexec"
)

// ExitModelFailed is the exit code when the model's endpoint failed, which says
// nothing about recovery from a fault. It is sysexits' EX_UNAVAILABLE.
const ExitModelFailed = 69

// maxIdleTurns ends a loop of calls that reach no server, which no tap can count.
const maxIdleTurns = 20

var errModel = errors.New("the model endpoint failed")

var helper = selfexec.Register("agent", run)

// Command returns the argument list that starts the agent. apiKeyEnv names the
// variable that holds the endpoint's key, and is empty if it needs none.
func Command(modelName, apiKeyEnv string) ([]string, error) {
	return helper.Command(modelName, apiKeyEnv)
}

func run(args []string) int {
	// This goroutine is tied to its thread while packages initialise, which slows every hand-over.
	code := make(chan int)
	go func() { code <- report(solve(context.Background(), args[0], args[1])) }()
	return <-code
}

func report(answer string, err error) int {
	if err == nil {
		_, err = fmt.Println(strings.TrimSuffix(answer, "\n"))
	}
	if err == nil {
		return 0
	}
	fmt.Fprintln(os.Stderr, err)
	if errors.Is(err, errModel) {
		return ExitModelFailed
	}
	return 1
}

func solve(ctx context.Context, modelName, apiKeyEnv string) (string, error) {
	task := os.Getenv("MISFIRE_TASK")
	if task == "" {
		return "", errors.New("MISFIRE_TASK is not set")
	}
	model, err := newEndpoint(os.Getenv("MISFIRE_MODEL_URL"), modelName, apiKeyEnv)
	if err != nil {
		return "", fmt.Errorf("%w: %w", errModel, err)
	}
	// The servers have no use for the key.
	_ = os.Unsetenv(apiKeyEnv)
	tools, err := connect(ctx, os.Getenv("MISFIRE_MCP_CONFIG"))
	if err != nil {
		return "", err
	}
	defer tools.close()

	messages := []any{object{"role": "user", "content": task}}
	for idle := 0; idle < maxIdleTurns; idle++ {
		reply, err := model.complete(ctx, messages, tools.definitions)
		if err != nil {
			return "", fmt.Errorf("%w: %s", errModel, model.redact(err.Error()))
		}
		if len(reply.calls) == 0 {
			return model.redact(reply.text), nil
		}
		results, reached := tools.callAll(ctx, reply.calls)
		if reached {
			idle = -1
		}
		messages = append(messages, reply.message)
		for i, call := range reply.calls {
			messages = append(messages, object{"role": "tool", "tool_call_id": call.id, "content": results[i]})
		}
	}
	return "", fmt.Errorf("stopped after %d turns in a row with only unknown tools or unreadable arguments", maxIdleTurns)
}
