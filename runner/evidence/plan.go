package evidence

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/spec"
)

// A Plan is plan.json: what the bundle's verdicts were judged by.
type Plan struct {
	SchemaVersion int               `json:"schemaVersion"`
	Mode          judge.Mode        `json:"mode"`
	Experiments   []spec.Experiment `json:"experiments"`
}

// PlanOf returns the plan as a bundle keeps it: with digests in place of the workspace's files.
func PlanOf(plan *spec.Plan, mode judge.Mode) *Plan {
	experiments := slices.Clone(plan.Experiments)
	for i := range experiments {
		digests := map[string]string{}
		for path, text := range experiments[i].Workspace.Files {
			digests[path] = fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(text)))
		}
		experiments[i].Workspace.Files = digests
	}
	return &Plan{SchemaVersion: SchemaVersion, Mode: mode, Experiments: experiments}
}
