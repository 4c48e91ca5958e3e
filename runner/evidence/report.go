package evidence

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/spec"
)

// SchemaVersion is the version of a bundle's format.
const SchemaVersion = 1

// A Report is report.json. Its schema is schemas.#Report.
type Report struct {
	SchemaVersion int           `json:"schemaVersion"`
	Verdict       judge.Verdict `json:"verdict"`
	// AgentRuns counts how often an agent was started.
	AgentRuns   int              `json:"agentRuns"`
	Mode        judge.Mode       `json:"mode"`
	Interrupted bool             `json:"interrupted"`
	Version     string           `json:"misfireVersion"`
	Started     time.Time        `json:"started"`
	Duration    actions.Duration `json:"duration"`
	// Stopped says why experiments were left unfinished.
	Stopped string `json:"stopped,omitzero"`
	// ResumedRuns counts those of AgentRuns that were taken over from before a resume.
	ResumedRuns int     `json:"resumedRuns,omitzero"`
	Shards      *Shards `json:"shards,omitzero"`
	// Problems keep the whole from a PASS, whatever its experiments say.
	Problems []string `json:"problems,omitempty"`
	// Untried is what an exploration did not get to.
	Untried []Untried `json:"untried,omitempty"`

	Experiments []Experiment `json:"experiments"`
	Runs        []Run        `json:"runs"`

	// Dir is the bundle's folder. It is empty for a merged report that was not written.
	Dir string `json:"-"`
	// unwritten is set when the reports could not all be written there.
	unwritten bool
	// fromFlags is set when the experiments came from a command line, and not from files.
	fromFlags bool
}

// Untried counts the candidates with one action at one tool that were not run.
type Untried struct {
	Tool   string         `json:"tool"`
	Server string         `json:"server,omitzero"`
	Action actions.Action `json:"action"`
	Count  int            `json:"count"`
}

// An Experiment is a judged experiment, with what a reader needs to know of its spec.
type Experiment struct {
	judge.Result
	Hypothesis    string         `json:"hypothesis,omitzero"`
	Tags          []string       `json:"tags,omitempty"`
	Task          string         `json:"task"`
	Agent         spec.AgentKind `json:"agent"`
	ScriptedModel bool           `json:"scriptedModel"`
	// Reproduce is a shell command that runs this experiment alone.
	Reproduce string `json:"reproduce"`
}

// AddRun adds a finished run.
func (r *Report) AddRun(run *judge.Run) {
	if started := run.Duration > 0; started {
		r.AgentRuns++
	}
	r.Runs = append(r.Runs, describeRun(run))
}

// StoppedAsAsked reports whether every experiment held for as long as the mode let it run.
func (r *Report) StoppedAsAsked() bool {
	return len(r.Experiments) > 0 && !slices.ContainsFunc(r.Experiments, func(e Experiment) bool { return !e.StoppedAsAsked })
}

// Count returns the number of experiments with a verdict.
func (r *Report) Count(verdict judge.Verdict) (n int) {
	for i := range r.Experiments {
		if r.Experiments[i].Verdict == verdict {
			n++
		}
	}
	return n
}

// Written reports whether Dir holds the report's files.
func (r *Report) Written() bool { return r.Dir != "" && !r.unwritten }

// WriteJSON writes report.json.
func (r *Report) WriteJSON(w io.Writer) error { return jsonOf(r)(w) }

func (r *Report) conclude(plan *Plan) {
	var verdicts []judge.Verdict
	for i := range r.Experiments {
		verdicts = append(verdicts, r.Experiments[i].Verdict)
	}
	if len(r.Problems) > 0 {
		verdicts = append(verdicts, judge.Inconclusive)
	}
	r.SchemaVersion, r.Verdict, r.Mode, r.Shards = SchemaVersion, judge.Combine(verdicts), plan.Mode, plan.Shards
	r.fromFlags = slices.ContainsFunc(plan.Experiments, func(e Planned) bool { return e.SourceFlags != nil })
	// The order in which runs end is chance.
	slices.SortFunc(r.Runs, func(a, b Run) int { return cmp.Or(len(a.Name)-len(b.Name), strings.Compare(a.Name, b.Name)) })
	if r.Runs == nil {
		r.Runs = []Run{}
	}
	if r.Experiments == nil {
		r.Experiments = []Experiment{}
	}
}
