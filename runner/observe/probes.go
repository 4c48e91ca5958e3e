// Package observe looks at what a run of the agent left, and records what the judge will ask about.
package observe

import (
	"bytes"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/spec"
)

// Probes is what has to be looked at in one run, for all the experiments that judge it.
type Probes struct {
	Selectors []actions.Selector
	Commands  []spec.Command
	Orphans   bool
	// ExitCodes are those that a check asks of the agent or of an oracle.
	ExitCodes []int

	answer    patterns
	files     map[string]*fileProbe
	selectors map[actions.Selector]bool
	// git is set if the workspace is a repository of Misfire's making.
	git bool
}

type fileProbe struct {
	patterns patterns
	sha512   bool
}

// patterns is a set. The spec has shown each to be valid.
type patterns map[string]bool

func (p patterns) add(expected spec.Patterns) {
	for _, pattern := range slices.Concat(expected.Matches, expected.NotMatches) {
		p[pattern] = true
	}
}

// search leaves out a pattern that does not compile, which makes its check unobserved.
func (p patterns) search(text []byte) map[string]bool {
	outcomes := map[string]bool{}
	for pattern := range p {
		if compiled, err := regexp.Compile(pattern); err == nil {
			outcomes[pattern] = compiled.Match(text)
		}
	}
	return outcomes
}

// searchFile lets $ match before a file's last line break too, as it does in the answer.
func (p patterns) searchFile(text []byte) map[string]bool {
	outcomes, again := p.search(text), patterns{}
	for pattern, matched := range outcomes {
		if !matched && strings.Contains(pattern, "$") {
			again[pattern] = true
		}
	}
	maps.Copy(outcomes, again.search(bytes.TrimSuffix(bytes.TrimSuffix(text, []byte("\n")), []byte("\r"))))
	return outcomes
}

// NewProbes returns the probes of a run in a phase.
func NewProbes(phase judge.Phase, experiments ...*spec.Experiment) *Probes {
	p := &Probes{answer: patterns{}, files: map[string]*fileProbe{}, selectors: map[actions.Selector]bool{}}
	for _, experiment := range experiments {
		expect := &experiment.Expect
		p.git = experiment.Workspace.Git
		for _, rule := range experiment.Rules {
			p.watch(rule.Selector)
		}
		// A call in one phase shows that a bound of the other names something real.
		for _, check := range slices.Concat(expect.Calls, expect.Baseline.Calls, expect.Faulted.Calls) {
			p.watch(check.Selector)
		}
		for _, checks := range expect.For(phase == judge.Injection) {
			p.add(&checks)
		}
		for path, check := range expect.Faulted.Files {
			if check.SameAsBaseline {
				p.file(path)
			}
		}
	}
	return p
}

// ReadsState reports whether any probe depends on what the tools did.
func (p *Probes) ReadsState() bool { return len(p.files) > 0 || len(p.Commands) > 0 }

func (p *Probes) add(checks *spec.Checks) {
	p.answer.add(checks.Output)
	p.Orphans = p.Orphans || checks.NoOrphans
	for path, check := range checks.Files {
		probe := p.file(path)
		probe.patterns.add(check.Patterns)
		probe.sha512 = probe.sha512 || check.SHA512 != ""
	}
	if checks.ExitCode != nil {
		p.ExitCodes = append(p.ExitCodes, *checks.ExitCode)
	}
	for _, oracle := range checks.Commands {
		p.ExitCodes = append(p.ExitCodes, oracle.ExitCode)
		if !slices.ContainsFunc(p.Commands, func(known spec.Command) bool { return slices.Equal(known, oracle.Command) }) {
			p.Commands = append(p.Commands, oracle.Command)
		}
	}
}

func (p *Probes) watch(selector actions.Selector) {
	if !p.selectors[selector] {
		p.selectors[selector] = true
		p.Selectors = append(p.Selectors, selector)
	}
}

func (p *Probes) file(path string) *fileProbe {
	if p.files[path] == nil {
		p.files[path] = &fileProbe{patterns: patterns{}}
	}
	return p.files[path]
}
