package evidence

import (
	"fmt"
	"regexp"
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
	Experiments []Experiment     `json:"experiments"`
	Runs        []Run            `json:"runs"`

	// Dir is the bundle's folder.
	Dir string `json:"-"`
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

// Describe joins a result to its experiment, which must have been redacted.
func Describe(experiment *spec.Experiment, result judge.Result) Experiment {
	if result.Rules == nil { // the baseline of a patch needs none
		result.Rules = []judge.RuleResult{}
	}
	arguments := experiment.SourceFlags
	if len(arguments) == 0 {
		arguments = []string{asOperand(experiment.Source), "--run", "^" + regexp.QuoteMeta(experiment.Name) + "$"}
	}
	return Experiment{
		Result: result, Hypothesis: experiment.Hypothesis, Tags: experiment.Tags, Task: experiment.Task,
		Agent: experiment.Agent.Kind, ScriptedModel: experiment.Model.Scripted(),
		Reproduce: shellWords(append([]string{"misfire", "run"}, arguments...)...),
	}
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
	return !slices.ContainsFunc(r.Experiments, func(e Experiment) bool { return !e.StoppedAsAsked })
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

func (r *Report) conclude() {
	var verdicts []judge.Verdict
	for i := range r.Experiments {
		verdicts = append(verdicts, r.Experiments[i].Verdict)
	}
	r.SchemaVersion, r.Verdict = SchemaVersion, judge.Combine(verdicts)
	r.Duration = actions.Duration(time.Since(r.Started).Round(time.Millisecond))
	if r.Runs == nil {
		r.Runs = []Run{}
	}
}

func asOperand(path string) string {
	if strings.HasPrefix(path, "-") {
		return "./" + path
	}
	return path
}

var plainWord = regexp.MustCompile(`^[\w./:=@+-]+$`)

func shellWords(words ...string) string {
	for i, word := range words {
		switch {
		case Printable(word) != word: // a report would show a line break, for one, as a space
			words[i] = `"$(printf %b ` + singleQuoted(printfEscaped(word)) + `)"`
		case !plainWord.MatchString(word):
			words[i] = singleQuoted(word)
		}
	}
	return strings.Join(words, " ")
}

func singleQuoted(word string) string { return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'" }

func printfEscaped(word string) string {
	var escaped strings.Builder
	for c := range strings.SplitSeq(word, "") {
		if c != `\` && Printable(c) == c {
			escaped.WriteString(c)
			continue
		}
		for _, b := range []byte(c) {
			fmt.Fprintf(&escaped, `\0%03o`, b)
		}
	}
	return escaped.String()
}
