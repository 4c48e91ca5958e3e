package runner

import (
	"context"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/observe"
	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/tap/mcptap"
	"github.com/misfire-run/misfire/runner/tap/tapapi"
	"github.com/misfire-run/misfire/runner/trace"
	"github.com/misfire-run/misfire/spec"
)

const (
	// runningPatience and stoppingPatience bound the wait for calls that the agent left open.
	runningPatience  = 10 * time.Second
	stoppingPatience = 3 * time.Second
)

// taps are all the places where one run's tool calls are seen.
type taps struct {
	session *tap.Session
	mcp     *mcptap.Tap
	// overLimit ends at the first call past maxCalls.
	overLimit context.Context
	// drain waits for open calls and stops the servers. close does not wait for the calls.
	drain, close func()
}

// listenForTapAPI comes before the other taps, because set-up may pass its address on.
func (r *agentRun) listenForTapAPI() (err error) {
	if r.api, err = tapapi.Listen(filepath.Join(r.dir, "tmp", "tap-errors")); err == nil {
		r.placeholders[spec.PlaceholderTapURL] = r.api.URL()
		r.cleanups = append(r.cleanups, r.api.Close)
	}
	return err
}

func (r *agentRun) openTaps(ctx context.Context) (*taps, error) {
	t := &taps{}
	var overLimit func()
	t.overLimit, overLimit = context.WithCancel(context.Background())
	session, err := r.newSession(overLimit)
	if err != nil {
		return nil, err
	}
	t.session = session

	patience := tap.Patience{Running: min(runningPatience, time.Duration(r.experiment.Safety.Timeout))}
	if r.probes.ReadsState() {
		patience.Stopping = min(stoppingPatience, patience.Running)
	}
	servers := map[string]mcptap.Server{}
	for name, server := range r.experiment.Servers {
		servers[name] = mcptap.Server{URL: server.URL, Headers: server.Headers, Transport: string(server.Transport), Start: r.serverStarter(name, server)}
	}
	ctx, cancel := context.WithCancel(ctx)
	t.mcp, err = mcptap.Open(ctx, mcptap.Options{
		Session: session, Servers: servers, Socket: filepath.Join(r.suite.scratch.sockets, r.id+".sock"),
		Patience: patience, AllowRemote: r.experiment.Safety.AllowRemote,
	})
	if err != nil {
		cancel()
		return nil, err
	}
	t.drain = sync.OnceFunc(func() {
		// A process that the agent left behind could keep a connection busy for ever.
		defer time.AfterFunc(time.Duration(r.experiment.Safety.Timeout)+4*runningPatience, cancel).Stop()
		t.mcp.Close()
		r.api.Detach()
	})
	t.close = func() {
		cancel()
		t.drain()
	}
	if err := r.writeMCPConfig(t.mcp.Entries); err != nil {
		t.close()
		return nil, err
	}
	return t, nil
}

func (r *agentRun) newSession(overLimit func()) (*tap.Session, error) {
	var rules []actions.Rule
	if r.trial > 0 {
		rules = slices.Clone(r.experiment.Rules)
	}
	for i := range rules {
		// A part of a secret could not be recognised, were the agent to repeat it.
		rules[i].Unbroken = r.suite.redactor.Forms()
	}
	engine, err := actions.NewEngine(rules, actions.Options{Seed: r.experiment.Seed, Trial: r.trial})
	if err != nil {
		return nil, err
	}
	if r.recorder, err = trace.NewRecorder(r.suite.redactor, r.probes.Selectors); err != nil {
		return nil, err
	}
	var state func() uint64
	if r.trial == 0 && r.suite.options.Study {
		state = func() uint64 { return observe.Glance(r.workspace) }
	}
	return tap.NewSession(tap.Options{
		Engine: engine, Recorder: r.recorder, State: state, MeasureText: r.suite.options.Study,
		MaxCalls: r.experiment.Safety.MaxCalls, OverLimit: overLimit, RecordResults: r.experiment.Safety.RecordResults,
		Normalizer: strings.NewReplacer(r.workspace, "{{workspace}}", r.dir, "{{run}}", r.id, "{{runId}}", r.experiment.Dir+"/", "{{specDir}}/"),
	}), nil
}

func (r *agentRun) serverNames() []string { return slices.Sorted(maps.Keys(r.experiment.Servers)) }

func (r *agentRun) writeMCPConfig(entries map[string]mcptap.Entry) error {
	config, err := json.MarshalIndent(map[string]any{"mcpServers": entries}, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(r.placeholders[spec.PlaceholderMCPConfig], config, 0o600)
}
