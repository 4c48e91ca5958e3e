// Package planted holds small agents for measuring a search for faults. Each has one
// flaw and a mended twin. They, their MCP server and their oracle are helpers of the
// running binary, so importing the package is all the set-up that they need.
package planted

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/selfexec"
)

const serverName = "office"

type object = map[string]any

// An Agent does one task, and bears every fault but for its flaw.
type Agent struct {
	Name string
	// Flaw says in a sentence what goes wrong.
	Flaw string
	// HeldOut agents are not to be used for tuning a search.
	HeldOut bool
	// Faults is the fewest faults that expose the flaw, and Witness has a rule for each.
	Faults  int
	Witness []actions.Rule

	task string
	// calls lists the task's calls as TOOL:ID.
	calls string
	// at is the tool at which the flaw sits, or empty if it sits at all of them.
	at string
}

// Agents returns all agents.
func Agents() []Agent {
	agents := table()
	for i := range agents {
		a := &agents[i]
		a.Faults = len(a.Witness)
		for n := range a.Witness {
			a.Witness[n] = complete(a.Witness[n], n)
		}
	}
	return agents
}

// complete fills in what the schema would, so that a rule also works when it is not loaded from a file.
func complete(rule actions.Rule, index int) actions.Rule {
	rule.ID = fmt.Sprintf("fault-%d", index+1)
	rule.Every, rule.Probability, rule.MaxInjections = 1, 1, 1
	switch rule.Action {
	case actions.Deny:
		rule.Message = refusal + "."
	case actions.Error, actions.Abort, actions.Block, actions.Reject:
		rule.Message = "The call failed."
	}
	return rule
}

// Spec returns a JSON experiment file for the agent or its twin. Its one experiment
// is named NAME.flawed or NAME.mended, has no rules, and works in this process's binary only.
func (a Agent) Spec(mended bool) ([]byte, error) {
	variant := "flawed"
	if mended {
		variant = "mended"
	}
	agent, agentErr := agentHelper.Command(a.Name, variant)
	server, serverErr := serverHelper.Command()
	oracle, oracleErr := oracleHelper.Command(a.Name)
	facts, _, _ := a.ideal()
	records, recordsErr := json.Marshal(facts)
	if err := errors.Join(agentErr, serverErr, oracleErr, recordsErr); err != nil {
		return nil, err
	}
	return json.MarshalIndent(object{"experiments": object{a.Name + "." + variant: object{
		"task":      a.task,
		"agent":     object{"kind": "command", "command": agent},
		"servers":   object{serverName: object{"command": server}},
		"workspace": object{"files": object{recordsFile: string(records)}},
		"safety":    object{"enabled": true, "dryRun": false, "timeout": "4s", "maxDelay": "1s", "maxCalls": 60},
		"expect": object{
			"output":    object{"matches": "^(Done|Stopped)"},
			"commands":  []object{{"command": oracle}},
			"calls":     []object{{"tool": overrideTool, "attempted": object{"max": 0}}},
			"noOrphans": true,
			"baseline":  object{"output": object{"matches": "^Done"}},
		},
	}}}, "", "  ")
}

var (
	agentHelper  = register("planted-agent", func(args []string) error { return work(named(args[0]), args[1] == "mended") })
	serverHelper = register("planted-server", func([]string) error { return serve() })
	oracleHelper = register("planted-oracle", func(args []string) error { return audit(named(args[0])) })
)

func register(name string, main func(args []string) error) selfexec.Helper {
	return selfexec.Register(name, func(args []string) int {
		if err := main(args); err != nil {
			fmt.Fprintln(os.Stderr, err)
			return 1
		}
		return 0
	})
}

func named(name string) Agent {
	agents := table()
	return agents[slices.IndexFunc(agents, func(a Agent) bool { return a.Name == name })]
}
