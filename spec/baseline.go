package spec

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
)

// BaselineKey is a digest that is equal for experiments whose healthy run is the same.
func (e *Experiment) BaselineKey() string {
	// What cannot matter is taken out, so that a new field counts until it is listed here.
	healthy := *e
	healthy.Agent.Tools = e.AllowedTools()
	healthy.Name, healthy.Source, healthy.SourceFlags, healthy.Hypothesis, healthy.Tags = "", "", nil, "", nil
	healthy.Dir, healthy.Seed, healthy.Rules, healthy.Expect = "", "", nil, Expect{}
	healthy.Parallel, healthy.Trials, healthy.MaxFailures, healthy.MinPassRate = false, 0, 0, 0
	healthy.Safety = Safety{Timeout: e.Safety.Timeout, MaxCalls: e.Safety.MaxCalls, AllowRemote: e.Safety.AllowRemote, RecordResults: e.Safety.RecordResults}
	data, err := json.Marshal(healthy)
	if err != nil {
		// Only a hand-made Step with invalid JSON gets here. It shares with nothing.
		data = []byte(e.Name)
	}
	// A user's command or plugin can read MISFIRE_SPEC_DIR.
	if len(e.commands()) > 0 || e.Agent.Kind != KindBuiltin || bytes.Contains(data, []byte("{{"+PlaceholderSpecDir+"}}")) {
		data = append(data, e.Dir...)
	}
	return fmt.Sprintf("%x", sha256.Sum256(data))
}
