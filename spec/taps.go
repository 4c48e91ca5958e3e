package spec

import (
	"slices"
	"sync"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/cuecontext"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/schemas"
)

// A Tap is a column of the schema's table of which tap can deliver what.
type Tap struct {
	// Name is "stdio" or "http" for the MCP taps, "api" for the tap API, and "hooks" for an agent's hooks.
	Name  string `json:"-"`
	Title string `json:"title"`
	// Nested is set if the tap sees calls that are made inside another call.
	Nested bool `json:"nested"`
	// Faults holds actions, and actions with a setting that asks more, such as "reject with httpStatus".
	Faults []string `json:"delivers"`
}

// Delivers reports whether the tap has the means for the rule's action and settings.
func (t Tap) Delivers(rule *actions.Rule) bool {
	fault := string(rule.Action)
	if rule.HTTPStatus != 0 {
		fault += " with httpStatus"
	} else if rule.Malformed {
		fault += " with malformed"
	}
	return slices.Contains(t.Faults, fault)
}

// Taps returns the table by which Load refuses a rule that cannot be delivered.
func Taps() ([]Tap, error) { return readTaps() }

var readTaps = sync.OnceValues(func() (taps []Tap, err error) {
	columns, err := table("taps.cue", "#Taps").Fields()
	for err == nil && columns.Next() {
		tap := Tap{Name: columns.Selector().Unquoted()}
		err = columns.Value().Decode(&tap)
		taps = append(taps, tap)
	}
	return taps, err
})

// table returns a definition from a file of the schema that needs no other. What goes wrong is the value's error.
func table(file, name string) cue.Value {
	text, _ := schemas.Files.ReadFile(file)
	return cuecontext.New().CompileBytes(text).LookupPath(cue.MakePath(cue.Def(name)))
}

// TapFor returns the tap that an experiment's calls to a server go through. Any
// other name than one of its servers stands for the agent's own tools.
func TapFor(experiment *Experiment, server string) (Tap, error) {
	taps, err := readTaps()
	name := string(experiment.Servers[server].Transport)
	if name == string(SSE) {
		name = string(HTTP)
	}
	if name == "" && err == nil {
		var own map[AgentKind][]string
		if own, err = readOwnTaps(); len(own[experiment.Agent.Kind]) > 0 {
			name = own[experiment.Agent.Kind][0]
		}
	}
	if i := slices.IndexFunc(taps, func(tap Tap) bool { return tap.Name == name }); i >= 0 {
		return taps[i], err
	}
	return Tap{}, err
}

var readOwnTaps = sync.OnceValues(func() (byKind map[AgentKind][]string, err error) {
	err = table("kinds.cue", "#OwnTaps").Decode(&byKind)
	return byKind, err
})
