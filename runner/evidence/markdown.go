package evidence

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/misfire-run/misfire/runner/judge"
)

// These keep the page of a large suite readable, and within the 1 MiB of a GitHub job summary.
const (
	maxRows         = 200
	maxSections     = 25
	maxProblems     = 20
	maxMarkdownGrid = 40
	// maxMarkdown leaves room for the closing note.
	maxMarkdown = 1000_000
	// maxTable keeps one table from crowding out the rest.
	maxTable = maxMarkdown / 5
)

var statusMarks = map[judge.Status]string{judge.Held: "held", judge.Failed: "**failed**", judge.Unobserved: "**unobserved**"}

// WriteMarkdown writes report.md.
func (r *Report) WriteMarkdown(w io.Writer) error {
	page := &markdown{runs: r.runsByName()}
	page.paragraph("# Misfire: %s", r.Verdict)
	page.paragraph("%s.", r.tally())
	for _, notice := range r.notices() {
		page.paragraph("%s", prose(notice.Text))
		page.command(notice.Command)
	}
	for _, problem := range first(r.Problems, maxProblems) {
		page.paragraph("**Problem:** %s", prose(problem))
	}
	if more := len(r.Problems) - maxProblems; more > 0 {
		page.paragraph("See `report.json` for %s.", judge.Plural(more, "more problem"))
	}

	experiments := r.byVerdict()
	if len(r.Untried) > 0 {
		page.grid(newGrid(experiments, r.Untried, maxMarkdownGrid))
	}
	listed := first(experiments, maxRows)
	var rows [][]string
	for _, e := range listed {
		rows = append(rows, []string{"**" + string(e.Verdict) + "**", prose(e.Name), prose(e.faults()), prose(e.Reason)})
	}
	page.table([]string{"Verdict", "Experiment", "Fault", "Why"}, rows)
	page.table(statisticsHeader, statisticsRows(listed, prose))

	detailed := 0
	for _, e := range first(experiments, maxSections) {
		before := page.Len()
		if page.experiment(e); page.Len() > maxMarkdown {
			page.Truncate(before)
		} else {
			detailed++
		}
	}
	if more := len(experiments) - detailed; more > 0 {
		page.paragraph("The evidence for the other %s is in `report.html` and `report.json`.", judge.Plural(more, "experiment"))
	}
	_, err := page.WriteTo(w)
	return err
}

func first[T any](all []T, n int) []T { return all[:min(len(all), n)] }

type markdown struct {
	bytes.Buffer
	runs map[string]*Run
}

func (m *markdown) paragraph(format string, args ...any) { fmt.Fprintf(m, format+"\n\n", args...) }

func (m *markdown) field(name, text string) {
	if text != "" {
		fmt.Fprintf(m, "- **%s:** %s\n", name, prose(text))
	}
}

func (m *markdown) command(command string) {
	if command != "" {
		ticks := fence(command, 3)
		m.paragraph("%ssh\n%s\n%s", ticks, Printable(command), ticks)
	}
}

// table pads no cell, or one long text would widen every row.
func (m *markdown) table(header []string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	line := func(cells []string) string { return "| " + strings.Join(cells, " | ") + " |\n" }
	limit := min(m.Len()+maxTable, maxMarkdown)
	m.WriteString(line(header) + line(slices.Repeat([]string{":--"}, len(header))))
	for i, row := range rows {
		text := line(row)
		if m.Len()+len(text) > limit {
			m.WriteString(line([]string{"… and " + judge.Plural(len(rows)-i, "more row")}))
			break
		}
		m.WriteString(text)
	}
	m.WriteByte('\n')
}

func (m *markdown) grid(g grid) {
	header := []string{"Tool"}
	for _, action := range g.Actions {
		header = append(header, prose(string(action)))
	}
	var rows [][]string
	for _, row := range g.Rows {
		cells := []string{prose(row.Tool)}
		for _, marks := range row.Cells {
			var words []string
			for _, mark := range marks {
				if mark.Verdict == judge.Fail {
					words = append(words, "**"+mark.String()+"**")
				} else {
					words = append(words, mark.String())
				}
			}
			cells = append(cells, strings.Join(words, ", "))
		}
		rows = append(rows, cells)
	}
	if g.Omitted > 0 {
		rows = append(rows, []string{"… and " + judge.Plural(g.Omitted, "more tool")})
	}
	m.table(header, rows)
}

func (m *markdown) experiment(e *Experiment) {
	m.paragraph("## %s: %s", e.Verdict, prose(e.Name))
	m.field("Why", e.Reason)
	e.writeFields(m.field)
	m.field("Hypothesis", e.Hypothesis)
	m.field("Task", e.Task)
	m.WriteByte('\n')
	m.command(e.Reproduce)
	if e.ScriptedModel {
		m.paragraph(scriptedNote)
	}

	if trial := e.decisiveTrial(); trial != nil {
		m.run("Under fault", trial, e.Verdict != judge.Pass)
	} else if e.DryRun != nil {
		var rows [][]string
		for _, decision := range first(e.DryRun.Decisions, maxShownCalls) {
			rows = append(rows, []string{prose(decision.CallID), prose(decision.Tool), prose(decision.RuleID), prose(string(decision.Action))})
		}
		m.table([]string{"The dry run would hit", "Tool", "Rule", "Action"}, rows)
	}
	if e.Baseline != nil {
		m.run("Baseline", e.Baseline, len(e.Trials) == 0)
	}
}

func (m *markdown) run(title string, result *judge.RunResult, open bool) {
	run := m.runs[result.Run]
	if run == nil {
		m.paragraph("**%s:** %s", title, absentNote)
		return
	}
	attribute := ""
	if open {
		attribute = " open"
	}
	m.paragraph("<details%s><summary>%s: %s</summary>", attribute, title, judge.Plural(run.CallCount, "call"))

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
			faults = append(faults, "**"+prose(string(fault))+"**")
		}
		id := call.ID
		if call.RetryOf != "" {
			id += ", retry of " + call.RetryOf
		}
		rows = append(rows, []string{prose(id), prose(call.Tool + " " + call.Arguments), strings.Join(faults, ", "), call.toolStory(), got})
	}
	m.table([]string{"Call", "Tool and arguments", "Fault", "The tool", "The agent got"}, rows)

	m.field("Answer", run.Answer)
	m.field("Trace and output", runsDir+"/"+run.Name)
	m.paragraph("\n</details>")
}
