package runner

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/misfire-run/misfire/runner/agents"
	"github.com/misfire-run/misfire/runner/process"
	"github.com/misfire-run/misfire/runner/workspace"
	"github.com/misfire-run/misfire/spec"
)

// NeedKind says what sort of thing is needed.
type NeedKind string

// The kinds of need.
const (
	NeedProgram  NeedKind = "program"
	NeedVariable NeedKind = "variable"
	NeedFile     NeedKind = "file"
	NeedFolder   NeedKind = "folder"
)

// A Need is something that an experiment requires of this machine.
type Need struct {
	Kind NeedKind
	Name string
	// Field is the part of the spec that asks for it.
	Field string
	// Optional is set if a run starts without it.
	Optional bool
	// AgentKind is set for the program of a named kind of agent, and Usual if the spec has not replaced that.
	AgentKind spec.AgentKind
	Usual     bool
	// SearchPath is the PATH that a program is looked up in.
	SearchPath string
	// Key is equal for needs with the same check.
	Key string
	// Check starts nothing. For a program, it returns the path.
	Check func() (string, error)
}

// Needs lists what an experiment requires of this machine, whether or not it is enabled.
func Needs(experiment *spec.Experiment) []Need { return needs(experiment, fixedEnvironment(), "") }

// ProgramNeed returns the need for a program that is looked up in searchPath.
func ProgramNeed(field, name, searchPath string) Need {
	return Need{
		Kind: NeedProgram, Name: name, Field: field, SearchPath: searchPath, Key: "program " + name + " " + searchPath,
		Check: func() (string, error) { return process.LookPath(name, []string{"PATH=" + searchPath}) },
	}
}

func needs(original *spec.Experiment, fixed environment, out string) []Need {
	known := map[string]string{spec.PlaceholderSpecDir: original.Dir}
	experiment := expand(original, known)
	shared := fixed.with(experiment.Environment)

	all := agentNeeds(experiment, shared.with(experiment.Agent.Environment))
	for _, name := range slices.Sorted(maps.Keys(experiment.Servers)) {
		server := experiment.Servers[name]
		all = append(all, serverVariableNeeds("servers."+name, original.Servers[name])...)
		all = append(all, commandNeeds("servers."+name, server.Command, shared.with(server.Environment))...)
		all = append(all, variableNeeds("servers."+name+".passEnv", server.PassEnv, true)...)
	}
	for _, command := range experiment.Setup {
		all = append(all, commandNeeds("setup", command, shared)...)
	}
	for _, command := range experiment.Teardown {
		all = append(all, commandNeeds("teardown", command, shared)...)
	}
	expect := &experiment.Expect
	for _, oracle := range slices.Concat(expect.Commands, expect.Baseline.Commands, expect.Faulted.Commands) {
		all = append(all, commandNeeds("expect.commands", expandAll(oracle.Command, known), shared)...)
	}
	all = slices.Concat(all,
		variableNeeds("model.apiKeyEnv", apiKeyVariable(experiment), false),
		variableNeeds("passEnv", experiment.PassEnv, true),
		variableNeeds("agent.passEnv", experiment.Agent.PassEnv, true),
		fileNeeds("agent.patches", experiment.Agent.Patches),
		fileNeeds("agent.home", slices.Sorted(maps.Values(experiment.Agent.Home))),
		profileNeeds(experiment),
	)
	if experiment.Workspace.Git {
		all = append(all, commandNeeds("workspace.git", spec.Command{"git"}, shared)...)
	}
	if ws := experiment.Workspace; ws.From != "" {
		all = append(all, Need{
			Kind: NeedFolder, Name: ws.From, Field: "workspace.from",
			Key: fmt.Sprint("workspace ", ws.From, ws.Exclude, slices.Sorted(maps.Keys(ws.Files))),
			Check: func() (string, error) {
				err := workspace.Check(ws, out)
				if fromPatch := len(experiment.SourceFlags) > 0; fromPatch && errors.Is(err, workspace.ErrLeadsOut) {
					err = fmt.Errorf("%w in the spec that 'misfire import' makes of the patch, and run that", err)
				}
				return "", err
			},
		})
	}
	return all
}

func commandNeeds(field string, command spec.Command, env environment) []Need {
	// What a placeholder of the run leads to does not exist yet.
	if len(command) == 0 || strings.Contains(command[0], "{{") || strings.Contains(env["PATH"], "{{") {
		return nil
	}
	return []Need{ProgramNeed(field, command[0], env["PATH"])}
}

func agentNeeds(experiment *spec.Experiment, env environment) []Need {
	all := commandNeeds("agent.command", agents.Program(experiment), env)
	if len(all) == 0 || experiment.Agent.Kind == spec.KindCommand {
		return all
	}
	need := &all[0]
	usual := agents.Program(&spec.Experiment{Agent: spec.Agent{Kind: experiment.Agent.Kind}})
	need.AgentKind, need.Usual = experiment.Agent.Kind, len(usual) > 0 && usual[0] == need.Name
	if need.Usual {
		local, onPath := "./node_modules/.bin/"+need.Name, need.Check
		need.Field, need.Key = "agent.kind", need.Key+" "+experiment.Dir
		need.Check = func() (string, error) {
			path, err := onPath()
			if _, localErr := process.LookPath(filepath.Join(experiment.Dir, local), nil); err != nil && localErr == nil {
				err = fmt.Errorf("%w, but it is in node_modules/.bin beside the spec: put that folder on PATH, or start agent.command with %q", err, local)
			}
			return path, err
		}
	}
	return all
}

// profileNeeds has a need, which is never met, for a DSH profile that nothing puts in the run's fresh home.
func profileNeeds(experiment *spec.Experiment) []Need {
	agent := &experiment.Agent
	madeByDSH := slices.Contains([]string{"", "headless", "web"}, agent.Profile)
	// A command of the user's may make the profile, as set-up may.
	if agent.Kind != spec.KindDSH || madeByDSH || len(experiment.Setup) > 0 || len(agent.Command) > 0 && filepath.Base(agent.Command[0]) != "dsh" {
		return nil
	}
	folder := ".dsh/profiles/" + agent.Profile
	for name := range agent.Home {
		if _, ok := copiedWith(name, folder+"/package.json"); ok {
			return nil
		}
	}
	return []Need{{Kind: NeedFolder, Name: folder, Field: "agent.profile", Key: "profile " + folder, Check: func() (string, error) {
		return "", fmt.Errorf("a run's home is fresh, and has no profile %q: bring it with agent.home: %q: %q, or make it in setup", agent.Profile, folder, "~/"+folder)
	}}}
}

func variableNeeds(field string, names []string, optional bool) (all []Need) {
	for _, name := range names {
		all = append(all, Need{
			Kind: NeedVariable, Name: name, Field: field, Optional: optional, Key: fmt.Sprint("variable ", name, " ", optional),
			Check: func() (string, error) {
				if os.Getenv(name) == "" {
					return "", fmt.Errorf("the variable %s is not set", name)
				}
				return "", nil
			},
		})
	}
	return all
}

var (
	urlUserinfo   = regexp.MustCompile(`://[^/?#]*@`)
	validUserinfo = regexp.MustCompile(`^([\w.~!$&'()*+,;=:@-]|%[[:xdigit:]]{2})*$`)
)

// serverVariableNeeds asks that each {{env.NAME}} is set, and can stand where it is put.
func serverVariableNeeds(field string, server spec.Server) []Need {
	all := variableNeeds(field, serverVariables(server), false)
	sent := spec.Variables(append(slices.Collect(maps.Values(server.Headers)), server.URL)...)
	userinfo := urlUserinfo.FindString(server.URL)
	for i := range all {
		if need, isSet := &all[i], all[i].Check; slices.Contains(sent, need.Name) {
			need.Key += " sent " + userinfo
			need.Check = func() (string, error) {
				if strings.ContainsFunc(os.Getenv(need.Name), func(c rune) bool { return c < ' ' && c != '\t' || c == 0x7f }) {
					return "", fmt.Errorf("the variable %s has a line break or control character, which no header or URL can hold", need.Name)
				}
				if strings.Contains(userinfo, "{{"+spec.PlaceholderEnv+need.Name+"}}") && !validUserinfo.MatchString(os.Getenv(need.Name)) {
					return "", fmt.Errorf("the variable %s has a character that a URL's user or password cannot hold; percent-encode it", need.Name)
				}
				return isSet()
			}
		}
	}
	return all
}

func fileNeeds(field string, paths []string) (all []Need) {
	for _, path := range paths {
		all = append(all, Need{Kind: NeedFile, Name: path, Field: field, Key: "file " + path, Check: func() (string, error) {
			_, err := os.Stat(path)
			return "", err
		}})
	}
	return all
}
