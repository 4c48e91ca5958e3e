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
	// Name is "stdio" or "http" for the MCP taps, and "api" for the tap API.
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
	text, err := schemas.Files.ReadFile("taps.cue")
	if err != nil {
		return nil, err
	}
	columns, err := cuecontext.New().CompileBytes(text).LookupPath(cue.MakePath(cue.Def("#Taps"))).Fields()
	for err == nil && columns.Next() {
		tap := Tap{Name: columns.Selector().Unquoted()}
		err = columns.Value().Decode(&tap)
		taps = append(taps, tap)
	}
	return taps, err
})
