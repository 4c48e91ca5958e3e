// Package doctor says whether this machine has what experiments need, and what to do if not.
package doctor

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/misfire-run/misfire/runner"
	"github.com/misfire-run/misfire/runner/redact"
	"github.com/misfire-run/misfire/spec"
)

// Status says how a need is met.
type Status string

// The statuses. A warning does not keep an experiment from running.
const (
	OK      Status = "ok"
	Warning Status = "warning"
	Missing Status = "missing"
)

// A Report holds no secret.
type Report struct {
	// OK is false if anything is missing.
	OK       bool      `json:"ok"`
	Findings []Finding `json:"findings"`
}

// A Finding is the state of one need.
type Finding struct {
	Status Status          `json:"status"`
	Kind   runner.NeedKind `json:"kind"`
	Name   string          `json:"name"`
	// Field is where the first of the Experiments asks for it.
	Field       string   `json:"field"`
	Experiments []string `json:"experiments"`
	Path        string   `json:"path,omitzero"`
	Version     string   `json:"version,omitzero"`
	Problem     string   `json:"problem,omitzero"`
	Remedy      string   `json:"remedy,omitzero"`
}

var remedies = map[runner.NeedKind]string{
	runner.NeedProgram:  "Install or build it, or correct FIELD.",
	runner.NeedVariable: "Export it, if the run needs it.",
	runner.NeedFile:     "Create it, or correct FIELD.",
	runner.NeedFolder:   "Provide or mend the folder, or correct FIELD.",
}

// Machine examines what each named kind of agent needs, as for a spec in dir. The other kinds need no program.
func Machine(ctx context.Context, dir string) *Report {
	plan := &spec.Plan{}
	for _, p := range programs {
		if p.kind != "" {
			agent := spec.Agent{Kind: p.kind}
			if p.key != "" {
				agent.PassEnv = []string{p.key}
			}
			plan.Experiments = append(plan.Experiments, spec.Experiment{Name: string(p.kind), Dir: dir, Agent: agent})
		}
	}
	return Examine(ctx, plan)
}

// Examine checks each need of the plan once. It starts only programs that it knows, to ask for their version.
func Examine(ctx context.Context, plan *spec.Plan) *Report {
	e := &examination{seen: map[string]int{}, findings: []Finding{}}
	for i := range plan.Experiments {
		experiment := &plan.Experiments[i]
		for _, need := range runner.Needs(experiment) {
			agent := findProgram(func(p program) bool { return p.kind != "" && p.kind == need.AgentKind })
			if need.Usual {
				e.note(ctx, experiment.Name, need, agent)
			} else {
				e.note(ctx, experiment.Name, need, program{})
			}
			if agent.runtime != "" {
				runtime := runner.ProgramNeed("agent.kind", agent.runtime, need.SearchPath)
				// A command of the user's may bring its own, as a container does.
				runtime.Optional, runtime.Key = !need.Usual, fmt.Sprint("runtime ", runtime.Key, need.Usual)
				e.note(ctx, experiment.Name, runtime, findProgram(func(p program) bool { return p.name == agent.runtime }))
			}
			if agent.key != "" && lacksLogin(experiment, agent.key) {
				e.note(ctx, experiment.Name, loginNeed(agent.key), program{remedy: "Name it in agent.passEnv, copy a login with agent.home, or give the experiment a model."})
			}
		}
	}
	ok := !slices.ContainsFunc(e.findings, func(f Finding) bool { return f.Status == Missing })
	return redact.Value(runner.Redactor(plan), &Report{OK: ok, Findings: e.findings})
}

// lacksLogin reports whether an agent that uses its own model is given nothing to log in with.
func lacksLogin(experiment *spec.Experiment, key string) bool {
	gives := func(e spec.Environment) bool { return slices.Contains(e.PassEnv, key) || e.Env[key] != "" }
	return experiment.Model == nil && len(experiment.Agent.Home) == 0 && !gives(experiment.Environment) && !gives(experiment.Agent.Environment)
}

func loginNeed(key string) runner.Need {
	return runner.Need{
		Kind: runner.NeedVariable, Name: key, Field: "agent.kind", Optional: true, Key: "login " + key,
		Check: func() (string, error) { return "", fmt.Errorf("the agent does not get %s, and its home is empty", key) },
	}
}

type examination struct {
	findings []Finding
	// seen maps a need's key to its finding.
	seen map[string]int
}

func (e *examination) note(ctx context.Context, experiment string, need runner.Need, known program) {
	i, ok := e.seen[need.Key]
	if !ok {
		i = len(e.findings)
		e.seen[need.Key], e.findings = i, append(e.findings, examine(ctx, need, known))
	}
	if f := &e.findings[i]; len(f.Experiments) == 0 || f.Experiments[len(f.Experiments)-1] != experiment {
		f.Experiments = append(f.Experiments, experiment)
	}
}

func examine(ctx context.Context, need runner.Need, known program) Finding {
	f := Finding{Status: OK, Kind: need.Kind, Name: need.Name, Field: need.Field}
	flag := func(status Status, problem string) Finding {
		if need.Optional {
			status = Warning
		}
		f.Status, f.Problem, f.Remedy = status, problem, cmp.Or(known.remedy, strings.ReplaceAll(remedies[need.Kind], "FIELD", need.Field))
		return f
	}
	var err error
	if f.Path, err = need.Check(); err != nil {
		return flag(Missing, err.Error())
	}
	if known.name == "" {
		return f
	}
	// A PATH that the spec sets may lead to a script of its own under a known name.
	if callers, _ := runner.ProgramNeed("", need.Name, os.Getenv("PATH")).Check(); callers != f.Path {
		return f
	}
	switch f.Version, err = askVersion(ctx, f.Path); {
	case err != nil:
		return flag(Warning, err.Error())
	case known.minimum != "" && semver.Compare("v"+f.Version, "v"+known.minimum) < 0:
		return flag(Missing, fmt.Sprintf("version %s is older than %s", f.Version, known.minimum))
	case known.tested != "" && f.Version != known.tested:
		return flag(Warning, fmt.Sprintf("version %s is not the tested one, %s", f.Version, known.tested))
	}
	return f
}
