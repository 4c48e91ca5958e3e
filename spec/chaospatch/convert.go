package chaospatch

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"cuelang.org/go/cue/format"
	"cuelang.org/go/cue/literal"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/spec"
)

const (
	defaultProfile = "headless"
	// rowsFile is in the one folder of a workspace that is never copied from the user's.
	rowsFile = ".misfire/dsh.patch.yml"
	// runTime is what a run may take beside the waits that its rules cause.
	runTime = 5 * time.Minute
)

// Options are what an experiment needs and a patch does not say.
type Options struct {
	// Task and Expect, a JavaScript pattern for the final answer, become values to replace when empty.
	Task, Expect string
	// Profile is DSH's headless profile when empty.
	Profile string
	// Dir is the folder where the CUE will be saved. When it is empty, the CUE has no relative path.
	Dir string
}

// CUE returns the experiment, whose workspace is a copy of the working folder. It has been held to the schema.
func (p *Patch) CUE(ctx context.Context, options Options) ([]byte, error) {
	text, _, err := p.convert(ctx, p.config, options)
	return text, err
}

// Plan returns what loading the CUE would.
func (p *Patch) Plan(ctx context.Context, options Options) (*spec.Plan, error) {
	_, plan, err := p.convert(ctx, p.config, options)
	return plan, err
}

// BaselinePlan returns a plan that starts the agent even if the plugin is off or has no rules, and cannot inject.
func (p *Patch) BaselinePlan(ctx context.Context, options Options) (*spec.Plan, error) {
	c := p.config
	c.enabled, c.dryRun = true, true
	if len(c.rules) == 0 { // the schema asks for one
		c.rules = []rule{{maxInjections: 1, settings: []setting{{0, "id", `"none"`}, {0, "tool", `"none"`}, {0, "action", `"error"`}}}}
	}
	_, plan, err := p.convert(ctx, c, options)
	if err == nil && len(p.config.rules) == 0 {
		plan.Experiments[0].Rules = []actions.Rule{}
	}
	return plan, err
}

func (p *Patch) convert(ctx context.Context, c config, options Options) ([]byte, *spec.Plan, error) {
	if len(c.rules) == 0 {
		return nil, nil, fmt.Errorf("%s: the %s row has no rules, so it is only good for 'misfire run --mode baseline'", p.path, chaosID)
	}
	expect, err := expectation(options.Expect)
	if err != nil {
		return nil, nil, fmt.Errorf("--expect: %w", err)
	}
	dir, workspace, err := locate(options.Dir)
	if err != nil {
		return nil, nil, err
	}

	w := &writer{lines: map[int]int{}}
	w.line("experiments: %s: {", quote(experimentName(p.path)))
	w.line("task: %s", quote(cmp.Or(options.Task, "REPLACE ME: what the agent is asked to do")))
	w.line("seed: %s\n", quote(c.seed))
	w.agent(cmp.Or(options.Profile, defaultProfile))
	w.workspace(workspace, p.forDSH)
	w.safety(c)
	w.rules(c.rules)
	w.line("expect: output: matches: [%s]\n}", quote(expect))

	generated := spec.Generated{Text: w.text, Dir: dir, Origin: p.path, Lines: w.lines}
	plan, err := generated.Load(ctx)
	if err != nil {
		return nil, nil, err
	}
	text, err := format.Source(w.text)
	return text, plan, err
}

func expectation(pattern string) (string, error) {
	if pattern == "" {
		return "^REPLACE ME: a pattern that only a good answer matches$", nil
	}
	translated, err := translate(pattern)
	if err != nil {
		return "", err
	}
	if compiled := regexp.MustCompile(translated); compiled.MatchString("") && compiled.MatchString("\x00x\x00") {
		return "", errors.New("the pattern matches any answer, so it would prove nothing")
	}
	return translated, nil
}

// locate returns the spec's folder, and the working folder as the spec names it.
func locate(specDir string) (dir, workspace string, err error) {
	if workspace, err = os.Getwd(); err != nil || specDir == "" {
		return workspace, workspace, err
	}
	if dir, err = filepath.Abs(specDir); err == nil {
		workspace, err = filepath.Rel(dir, workspace)
	}
	return dir, workspace, err
}

var nameEnd = regexp.MustCompile(`(?i)(\.patch)?\.(ya?ml|json)$`)

func experimentName(path string) string {
	return cmp.Or(strings.TrimLeft(nameEnd.ReplaceAllString(filepath.Base(path), ""), "."), chaosID)
}

// A writer builds CUE, and remembers which line of the patch each of its lines came from.
type writer struct {
	text  []byte
	lines map[int]int
}

func (w *writer) line(format string, args ...any) { w.text = fmt.Appendf(w.text, format+"\n", args...) }

func (w *writer) lineFrom(origin int, format string, args ...any) {
	w.lines[bytes.Count(w.text, []byte("\n"))+1] = origin
	w.line(format, args...)
}

func (w *writer) agent(profile string) {
	w.line("agent: {\nkind: %s\nprofile: %s", quote(string(spec.KindDSH)), quote(profile))
	if os.Getenv("DSH_TOOLS_MODE") == "code" {
		w.line("codeMode: true")
	}
	w.line(`command: ["dsh", "--patch", "{{workspace}}/%s"]`, rowsFile)
	w.line(`passEnv: ["DEEPSEEK_API_KEY", "DEEPSEEK_BASE_URL"]`)
	for name, source := range homeEntries(profile) {
		w.line("home: %s: %s", quote(name), quote(source))
	}
	w.line("}\n")
}

func (w *writer) workspace(from, rows string) {
	w.line("workspace: {")
	if filepath.IsAbs(from) {
		w.line("// Before you commit this file, make the path relative to it.")
	}
	w.line("from: %s", quote(from))
	patterns := excluded()
	for i, pattern := range patterns {
		patterns[i] = quote(pattern)
	}
	w.line("exclude: [%s]", strings.Join(patterns, ", "))
	w.line("// What DSH gets of the patch. Misfire injects, so the plugin stays off.")
	w.line("files: %s: %s\n}\n", quote(rowsFile), literal.String.WithTabIndent(3).Quote(strings.TrimSpace(rows)))
}

func (w *writer) safety(c config) {
	var (
		total          float64
		longest, waits time.Duration
	)
	for _, rule := range c.rules {
		total += rule.maxInjections
		longest = max(longest, rule.delay)
		const mostCalls = 200
		waits += rule.delay * time.Duration(min(rule.maxInjections, mostCalls))
	}
	w.line("safety: {\nenabled: %t\ndryRun: %t", c.enabled, c.dryRun)
	if c.allowGlobalWildcard {
		w.line("allowGlobalWildcard: true")
	}
	w.line("maxInjections: %s", formatNumber(max(total, 1)))
	if longest > 0 {
		w.line("maxDelay: %q\ntimeout: %q", longest, (runTime + waits).Round(time.Second))
	}
	w.line("}")
}

func (w *writer) rules(rules []rule) {
	w.line("rules: [")
	for _, rule := range rules {
		w.lineFrom(rule.line, "{")
		for _, s := range rule.settings {
			w.lineFrom(s.line, "%s: %s", s.name, s.value)
		}
		w.line("},")
	}
	w.line("]\n")
}
