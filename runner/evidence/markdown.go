package evidence

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"

	"github.com/misfire-run/misfire/runner/judge"
)

// These keep the page of a large suite within what a pull request or a job summary shows.
const (
	maxRows     = 200
	maxSections = 25
)

var statusMarks = map[judge.Status]string{judge.Held: "held", judge.Failed: "**failed**", judge.Unobserved: "**unobserved**"}

// WriteMarkdown writes report.md.
func (r *Report) WriteMarkdown(w io.Writer) error {
	page := &markdown{Writer: bufio.NewWriter(w), runs: r.runsByName()}
	page.paragraph("# Misfire: %s", r.Verdict)
	page.paragraph("%s.", r.tally())

	for _, problem := range r.Problems {
		page.paragraph("**Problem:** %s", prose(problem))
	}
	experiments := r.byVerdict()
	var rows [][]string
	for _, e := range experiments[:min(len(experiments), maxRows)] {
		rows = append(rows, []string{"**" + string(e.Verdict) + "**", prose(e.Name), prose(e.faults()), prose(e.Reason)})
	}
	page.table([]string{"Verdict", "Experiment", "Fault", "Why"}, rows)
	for _, e := range experiments[:min(len(experiments), maxSections)] {
		page.experiment(e)
	}
	if len(experiments) > maxSections {
		page.paragraph("The evidence for the other %s is in `report.json`.", Plural(len(experiments)-maxSections, "experiment"))
	}
	return page.Flush()
}

func (r *Report) runsByName() map[string]*Run {
	runs := map[string]*Run{}
	for i := range r.Runs {
		runs[r.Runs[i].Name] = &r.Runs[i]
	}
	return runs
}

// markdown leaves errors to Flush.
type markdown struct {
	*bufio.Writer
	runs map[string]*Run
}

func (m *markdown) paragraph(format string, args ...any) {
	_, _ = fmt.Fprintf(m, format+"\n\n", args...)
}

func (m *markdown) field(name, text string) {
	if text != "" {
		_, _ = fmt.Fprintf(m, "- **%s:** %s\n", name, prose(text))
	}
}

func (m *markdown) table(header []string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	table := tablewriter.NewTable(m, tablewriter.WithRenderer(renderer.NewMarkdown()),
		tablewriter.WithHeaderAutoFormat(tw.Off), tablewriter.WithHeaderAlignment(tw.AlignLeft), tablewriter.WithRowAlignment(tw.AlignLeft))
	table.Header(header)
	_, _ = table.Bulk(rows), table.Render()
	_ = m.WriteByte('\n')
}

func (m *markdown) experiment(e *Experiment) {
	m.paragraph("## %s: %s", e.Verdict, prose(e.Name))
	m.field("Why", e.Reason)
	m.field("Next", e.Next)
	for _, rule := range e.Rules {
		m.field("Fault", fmt.Sprintf("%s on %s (rule %s, %s delivered)", rule.Action, rule.Calls, rule.ID, Plural(rule.Delivered, "fault")))
	}
	m.field("Hypothesis", e.Hypothesis)
	m.field("Task", e.Task)
	ticks := fence(e.Reproduce, 3)
	m.paragraph("\n%ssh\n%s\n%s", ticks, Printable(e.Reproduce), ticks)
	if e.ScriptedModel {
		m.paragraph(scriptedNote)
	}

	if trial := e.decisiveTrial(); trial != nil {
		m.run("Under fault", trial, e.Verdict != judge.Pass)
	} else if e.DryRun != nil {
		var rows [][]string
		for _, decision := range e.DryRun.Decisions[:min(len(e.DryRun.Decisions), maxShownCalls)] {
			rows = append(rows, []string{decision.CallID, prose(decision.Tool), prose(decision.RuleID), string(decision.Action)})
		}
		m.table([]string{"The dry run would hit", "Tool", "Rule", "Action"}, rows)
	}
	if e.Baseline != nil {
		m.run("Baseline", e.Baseline, len(e.Trials) == 0)
	}
}

func (e *Experiment) decisiveTrial() *judge.RunResult {
	if len(e.Trials) == 0 {
		return nil
	}
	decisive := map[judge.Verdict][]judge.Outcome{
		judge.Pass: {judge.TrialPassed}, judge.Fail: {judge.TrialFailed},
		judge.Inconclusive: {judge.TrialBroken, judge.TrialUnobserved, judge.TrialFailed},
	}[e.Verdict]
	for _, outcome := range decisive {
		if i := slices.IndexFunc(e.Trials, func(trial judge.RunResult) bool { return trial.Outcome == outcome }); i >= 0 {
			return &e.Trials[i]
		}
	}
	return &e.Trials[0]
}

func (m *markdown) run(title string, result *judge.RunResult, open bool) {
	run := m.runs[result.Run]
	attribute := ""
	if open {
		attribute = " open"
	}
	m.paragraph("<details%s><summary>%s: %s</summary>", attribute, title, Plural(run.CallCount, "call"))

	var rows [][]string
	for _, check := range result.Checks {
		rows = append(rows, []string{prose(check.Name), statusMarks[check.Status], prose(check.Detail)})
	}
	m.table([]string{"Check", "Status", "Seen"}, rows)

	rows = nil
	for _, call := range run.Calls {
		got, text := call.agentStory()
		if text != "" {
			got += ": " + prose(text)
		}
		var faults []string
		for _, fault := range call.Faults {
			faults = append(faults, "**"+string(fault)+"**")
		}
		rows = append(rows, []string{call.ID, prose(call.Tool + " " + call.Arguments), strings.Join(faults, ", "), call.toolStory(), got})
	}
	m.table([]string{"Call", "Tool and arguments", "Fault", "The tool", "The agent got"}, rows)

	m.field("Answer", run.Answer)
	m.paragraph("- **Trace and output:** `runs/%s`\n\n</details>", run.Name)
}
