package model

import (
	"strings"
	"testing"

	"github.com/misfire-run/misfire/spec"
)

func TestNext(t *testing.T) {
	retry := []spec.Step{{Call: "read", Until: "Total", Attempts: 2}, {Say: "Found {{result}}"}}
	fallback := []spec.Step{
		{Call: "primary", Until: "ok", Otherwise: []spec.Step{{Call: "backup", Until: "ok", Attempts: 2, Otherwise: []spec.Step{{Say: "No: {{result}}"}}}}},
		{Say: "Got {{result}}"},
	}
	chain := []spec.Step{{Call: "read"}, {Call: "write", Arguments: []byte(`{"n": 9007199254740993, "a": ["<{{result}}"]}`), Until: "ok", Attempts: 2}}
	for _, c := range []struct {
		name    string
		steps   []spec.Step
		results []string
		want    string
	}{
		{"first call", retry, nil, "read {}"},
		{"repeats", retry, []string{"Error"}, "read {}"},
		{"moves on", retry, []string{"Error", "Total {{result}} $1"}, "Found Total {{result}} $1"},
		{"gives up", retry, []string{"Error", "Error"}, gaveUp},
		{"skips otherwise", fallback, []string{"ok"}, "Got ok"},
		{"follows otherwise", fallback, []string{"Error"}, "backup {}"},
		{"counts attempts afresh", fallback, []string{"Error", "Error"}, "backup {}"},
		{"comes back from otherwise", fallback, []string{"Error", "ok from backup"}, "Got ok from backup"},
		{"nested otherwise", fallback, []string{"1", "2", "3"}, "No: 3"},
		{"result stays text", chain, []string{"\"\\\n"}, `write {"n":9007199254740993,"a":["\u003c\"\\\n"]}`},
		{"a repeat keeps its arguments", chain, []string{"x", "Error"}, `write {"n":9007199254740993,"a":["\u003cx"]}`},
		{"a placeholder expands once", []spec.Step{{Call: "read"}, {Say: "{{task}} {{result}}"}}, []string{"{{task}}"}, "say {{result}} {{task}}"},
		{"ends with the last result", chain, []string{"x", "ok!"}, "ok!"},
	} {
		s, err := compile(c.steps)
		if err != nil {
			t.Fatal(err)
		}
		var results []result
		for _, text := range c.results {
			results = append(results, result{text: text})
		}
		next := s.next(results, map[string]string{"task": "say {{result}}"}, func(string, []result) bool { return false })
		if got := strings.TrimSpace(next.tool + " " + string(next.arguments) + next.text); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestFindTool(t *testing.T) {
	for _, c := range []struct{ tool, offered, servers, want, problem string }{
		{tool: "echo", offered: "lab_echo echo", want: "echo"},
		{tool: "echo", offered: "mcp__my_lab__echo", want: "mcp__my_lab__echo"},
		{tool: "echo", offered: "mcp_lab_echo", want: "mcp_lab_echo"},
		{tool: "echo", offered: "lab_echo", want: "lab_echo"},
		{tool: "get-sum", offered: "get_sum", want: "get_sum"},
		{tool: "get-sum", offered: "lab_get_sum lab_get-sum", want: "lab_get-sum"},
		{tool: "math.get-sum", offered: "mcp__lab__math_get-sum_c58eb52843e4", want: "mcp__lab__math_get-sum_c58eb52843e4"},
		{tool: "math.get-sum", offered: "math_get-sum", want: "math_get-sum"},
		{tool: "read", offered: "mcp__mail__mark_as_read mark_read mcp__mail__read", want: "mcp__mail__read"},
		{tool: "read", offered: "mail_mark_as_read mail_read", want: "mail_read"},
		{tool: "read", offered: "mark_read my_mail_read", servers: "my-mail", want: "my_mail_read"},
		{tool: "a__echo", offered: "mcp__a__echo mcp__b__echo", servers: "a b", want: "mcp__a__echo"},
		{tool: "a_echo", offered: "mcp_a_echo mcp_b_echo", servers: "a b", want: "mcp_a_echo"},
		{tool: "read", offered: "mark_as_read thread mcp__mail__mark_read", problem: "offered only mark_as_read, thread"},
		{tool: "read", offered: "mark_read", servers: "mail", problem: "offered only"},
		{tool: "echo", offered: "mcp__a__echo mcp__b__echo", problem: "any of mcp__a__echo, mcp__b__echo"},
		{tool: "echo", problem: "no tools"},
	} {
		got, err := newToolFinder(strings.Fields(c.servers)).find(c.tool, strings.Fields(c.offered))
		if got != c.want || err != nil && !strings.Contains(err.Error(), c.problem) {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
}

func TestNewRefusals(t *testing.T) {
	for want, steps := range map[string][]spec.Step{
		"no steps":                         nil,
		"step 1: arguments":                {{Call: "a", Arguments: []byte("{")}},
		"step 2: otherwise: step 1: until": {{Call: "a"}, {Call: "b", Otherwise: []spec.Step{{Call: "c", Until: "("}}}},
	} {
		if _, err := New(steps, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
