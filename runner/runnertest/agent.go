package runnertest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// Agent is the main function of an agent that loads its servers from
// MISFIRE_MCP_CONFIG. Each of its arguments is a step:
//
//	call CALL           makes the call and waits
//	retry N PAUSE CALL  makes it until it succeeds, at most N times
//	repeat N CALL       makes it N times, one after another
//	parallel N CALL     makes it N times at once
//	cancel AFTER CALL   cancels it if there is no answer in time
//	abandon AFTER CALL  stops waiting for it, and tells nobody
//	send CALL           does not wait at all
//	loop CALL           makes it for ever
//	restart             closes the servers; the next call starts one again
//	say TEXT            prints a line
//	sh SCRIPT           runs a shell script
//	orphan FILE         leaves a process in a session of its own, and appends its id to FILE
//	sleep DURATION      waits
//	exit CODE           exits, leaving calls and servers open
//	failed STEP         takes the step only if a call has failed
//
// A CALL is `[SERVER/]TOOL [JSON]`; the default server is the first by name.
// Each answer is printed as "ok: TEXT" or "failed: TEXT".
func Agent() {
	a := &agent{clients: map[string]*client{}}
	check(json.Unmarshal(must(os.ReadFile(os.Getenv("MISFIRE_MCP_CONFIG"))), &a.config))
	for _, step := range os.Args[1:] {
		a.take(step)
	}
	a.closeServers()
}

type agent struct {
	config struct {
		MCPServers map[string]struct {
			Command string
			Args    []string
		}
	}
	clients map[string]*client
	failed  bool
}

func (a *agent) take(step string) {
	verb, rest, _ := strings.Cut(step, " ")
	word := func() (first string) {
		first, rest, _ = strings.Cut(rest, " ")
		return first
	}
	number := func() int { return must(strconv.Atoi(word())) }
	duration := func() time.Duration { return must(time.ParseDuration(word())) }
	switch verb {
	case "call":
		a.call(rest)
	case "retry":
		for left, pause := number(), duration(); !a.call(rest) && left > 1; left-- {
			time.Sleep(pause)
		}
	case "repeat":
		for range number() {
			a.call(rest)
		}
	case "parallel":
		calls := make([]openCall, number())
		for i := range calls {
			calls[i] = a.begin(rest)
		}
		for _, call := range calls {
			a.note(<-call.answered)
		}
	case "cancel", "abandon":
		patience := duration()
		call := a.begin(rest)
		select {
		case got := <-call.answered:
			a.note(got)
		case <-time.After(patience):
			if a.note(answer{text: "gave up"}); verb == "cancel" {
				send(call.client.input, object{"method": "notifications/cancelled", "params": object{"requestId": call.id}})
			}
		}
	case "send":
		a.begin(rest)
	case "loop":
		for {
			a.call(rest)
		}
	case "restart":
		a.closeServers()
	case "say":
		fmt.Println(rest)
	case "sh":
		shell(rest, nil)
	case "orphan":
		shell(`sleep 600 & echo $! >>"$0"`, &syscall.SysProcAttr{Setsid: true}, rest)
	case "sleep":
		time.Sleep(duration())
	case "exit":
		syscall.Exit(number())
	case "failed":
		if a.failed {
			a.take(rest)
		}
	default:
		check(fmt.Errorf("unknown step %q", step))
	}
}

type openCall struct {
	client   *client
	id       int
	answered <-chan answer
}

func (a *agent) begin(call string) openCall {
	tool, arguments, _ := strings.Cut(call, " ")
	server := slices.Min(slices.Collect(maps.Keys(a.config.MCPServers)))
	if before, after, named := strings.Cut(tool, "/"); named {
		server, tool = before, after
	}
	if entry := a.config.MCPServers[server]; a.clients[server] == nil {
		a.clients[server] = connect(entry.Command, entry.Args)
	}
	id, answered := a.clients[server].request("tools/call", object{"name": tool, "arguments": json.RawMessage(cmp.Or(arguments, "{}"))})
	return openCall{a.clients[server], id, answered}
}

func (a *agent) call(call string) bool { return a.note(<-a.begin(call).answered) }

func (a *agent) note(got answer) bool {
	if got.ok {
		fmt.Println("ok:", got.text)
	} else {
		a.failed = true
		fmt.Println("failed:", got.text)
	}
	return got.ok
}

func (a *agent) closeServers() {
	for _, client := range a.clients {
		client.close()
	}
	clear(a.clients)
}

func shell(script string, attributes *syscall.SysProcAttr, args ...string) {
	command := exec.Command("sh", append([]string{"-c", script}, args...)...)
	command.Stdout, command.Stderr, command.SysProcAttr = os.Stdout, os.Stderr, attributes
	check(command.Run())
}
