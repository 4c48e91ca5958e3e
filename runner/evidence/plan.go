package evidence

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/misfire-run/misfire/runner/internal/rewrite"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/spec"
)

// A Plan is plan.json: what the bundle's verdicts were judged by.
type Plan struct {
	SchemaVersion int        `json:"schemaVersion"`
	Mode          judge.Mode `json:"mode"`
	// Suite is the SuiteDigest of all experiments, those of other shards included.
	Suite string `json:"suite"`
	// Shards is nil unless the suite was split.
	Shards *Shards `json:"shards,omitzero"`
	// Overrides have been applied to the experiments.
	Overrides   Overrides `json:"overrides,omitzero"`
	Experiments []Planned `json:"experiments"`
}

// Shards says which parts of a suite a bundle holds. They are numbered from 1.
type Shards struct {
	Held []int `json:"held"`
	Of   int   `json:"of"`
}

// Overrides replace, unless zero, a field of every experiment.
type Overrides struct {
	Trials int    `json:"trials,omitzero"`
	Seed   string `json:"seed,omitzero"`
}

// A Planned is an experiment as a bundle keeps it.
type Planned struct {
	spec.Experiment
	// Baseline is the name of its baselines, less their number.
	Baseline string `json:"baseline"`
}

// NewPlanned puts digests in place of the workspace's files. The experiment has
// been redacted, and shares its baseline with the experiment named first.
func NewPlanned(experiment *spec.Experiment, first string) Planned {
	planned := Planned{*experiment, "baseline-" + folderName(first)}
	planned.Workspace.Files = maps.Clone(experiment.Workspace.Files)
	for path, text := range experiment.Workspace.Files {
		planned.Workspace.Files[path] = fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(text)))
	}
	return planned
}

// RunName names the n-th run of the experiment in a phase.
func (p *Planned) RunName(phase judge.Phase, n int) string {
	if phase == judge.Baseline {
		return fmt.Sprintf("%s-%d", p.Baseline, n)
	}
	return fmt.Sprintf("trial-%s-%d", folderName(p.Name), n)
}

var unsafeInName = regexp.MustCompile(`[^A-Za-z0-9_]+`)

// folderName ends in a digest, which keeps apart names that a file system would not.
func folderName(experiment string) string {
	sum := sha256.Sum256([]byte(experiment))
	return fmt.Sprintf("%.40s-%x", unsafeInName.ReplaceAllString(experiment, "-"), sum[:5])
}

// SuiteDigest is equal for the same experiments, in any order and wherever they are checked out.
func SuiteDigest(experiments []spec.Experiment, mode judge.Mode) string {
	digests := make([]string, len(experiments))
	for i, experiment := range experiments {
		experiment.Source, experiment.SourceFlags = "", nil
		dir := experiment.Dir
		// A step with invalid JSON, which only a program can make, fails when it is run.
		text, _ := json.Marshal(rewrite.Text(experiment, func(text string) string { return portable(text, dir) }))
		digests[i] = fmt.Sprintf("%x", sha256.Sum256(text))
	}
	slices.Sort(digests)
	return fmt.Sprintf("%x", sha256.Sum256([]byte(string(mode)+strings.Join(digests, ""))))
}

// portable makes a path relative to dir, unless they have only the root in common.
func portable(text, dir string) string {
	if !strings.HasPrefix(text, "/") {
		return text
	}
	top := func(path string) string { return strings.SplitN(path+"/", "/", 3)[1] }
	if relative, err := filepath.Rel(dir, text); err == nil && top(text) == top(dir) && filepath.Clean(text) == text {
		return "{{specDir}}/" + relative
	}
	return text
}

func (s *Shards) String() string {
	if s == nil {
		return "the whole suite"
	}
	var held []string
	for _, index := range s.Held {
		held = append(held, fmt.Sprintf("%d/%d", index, s.Of))
	}
	return "shard " + strings.Join(held, ", ")
}

// differenceFrom says how the plan differs from one that was stored, or "".
func (p *Plan) differenceFrom(stored *Plan) string {
	switch {
	case p.Mode != stored.Mode:
		return fmt.Sprintf("it was run with --mode %s", stored.Mode)
	case p.Shards.String() != stored.Shards.String():
		return "it holds " + stored.Shards.String()
	case p.Suite == stored.Suite:
		return ""
	}
	digest := func(planned Planned) string { return SuiteDigest([]spec.Experiment{planned.Experiment}, "") }
	before := map[string]string{}
	for _, planned := range stored.Experiments {
		before[planned.Name] = digest(planned)
	}
	for _, planned := range p.Experiments {
		if was, known := before[planned.Name]; was != digest(planned) {
			return fmt.Sprintf("experiment %q %s", planned.Name, map[bool]string{true: "is different", false: "is new"}[known])
		}
		delete(before, planned.Name)
	}
	difference := ""
	for name := range before {
		difference = fmt.Sprintf("experiment %q is gone", name)
	}
	return cmp.Or(difference, "an experiment of another shard, or a secret in the spec, is different")
}
