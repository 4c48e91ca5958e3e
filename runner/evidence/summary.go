package evidence

import (
	"bufio"
	"fmt"
	"io"
	"slices"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/tw"

	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/trace"
)

// WriteSummary writes the report for a terminal. Reasons stand below the table,
// each on one line, so that no column cuts or wraps them.
func (r *Report) WriteSummary(w io.Writer) error {
	out := bufio.NewWriter(w)
	experiments := r.byVerdict()
	shown := experiments[:min(len(experiments), maxRows)]
	var rows [][]string
	for _, e := range shown {
		rows = append(rows, []string{string(e.Verdict), e.Name, trace.Shorten(e.faults(), 60), e.checkTally()})
	}
	WriteTable(out, []string{"Verdict", "Experiment", "Fault", "Checks held"}, rows)
	if len(shown) < len(experiments) {
		_, _ = fmt.Fprintf(out, "… and %d more\n", len(experiments)-len(shown))
	}
	for _, e := range shown {
		if e.Verdict == judge.Pass {
			break
		}
		_, _ = fmt.Fprintf(out, "\n%s %s: %s\n", e.Verdict, Printable(e.Name), Printable(e.Reason))
		if e.Next != "" {
			_, _ = fmt.Fprintf(out, "  %s\n", Printable(e.Next))
		}
	}
	for _, problem := range r.Problems {
		_, _ = fmt.Fprintf(out, "\n%s\n", Printable(problem))
	}
	_, _ = fmt.Fprintf(out, "\n%s: %s\n", r.Verdict, r.tally())
	if slices.ContainsFunc(experiments, func(e *Experiment) bool { return e.ScriptedModel && e.Baseline != nil }) {
		_, _ = fmt.Fprintln(out, scriptedNote)
	}
	if r.Dir != "" {
		_, _ = fmt.Fprintf(out, "Evidence: %s/report.md\n", Printable(r.Dir))
	}
	return out.Flush()
}

func (e *Experiment) checkTally() string {
	trial := e.decisiveTrial()
	if trial == nil || len(trial.Checks) == 0 {
		return "-"
	}
	held := 0
	for _, check := range trial.Checks {
		if check.Status == judge.Held {
			held++
		}
	}
	return fmt.Sprintf("%d of %d", held, len(trial.Checks))
}

// WriteTable writes a table for a terminal, with every cell made Printable.
func WriteTable(w io.Writer, header []string, rows [][]string) {
	for _, row := range rows {
		for i := range row {
			row[i] = Printable(row[i])
		}
	}
	table := tablewriter.NewTable(w, tablewriter.WithHeaderAutoFormat(tw.Off), tablewriter.WithHeaderAlignment(tw.AlignLeft), tablewriter.WithRowAlignment(tw.AlignLeft))
	table.Header(header)
	_, _ = table.Bulk(rows), table.Render()
}
