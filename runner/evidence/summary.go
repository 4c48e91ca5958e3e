package evidence

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/tw"

	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/trace"
)

// maxSummaryRows keeps the failures of a large suite within reach of the screen.
const maxSummaryRows = 30

// WriteSummary writes the report for a terminal. Reasons stand below the table,
// each on one line, so that no column cuts or wraps them.
func (r *Report) WriteSummary(w io.Writer) error {
	out, paint := bufio.NewWriter(w), Painter(w)
	experiments := r.byVerdict()
	shown := first(experiments, maxSummaryRows)
	if attention := len(experiments) - r.Count(judge.Pass); attention > 0 && len(shown) < len(experiments) {
		shown = first(shown, attention)
	}
	var rows [][]string
	for _, e := range shown {
		rows = append(rows, []string{paint(e.Verdict), Printable(e.Name), Printable(trace.Shorten(e.faults(), 60)), e.checkTally()})
	}
	drawTable(out, []string{"Verdict", "Experiment", "Fault", "Checks held"}, rows)
	if rest := experiments[len(shown):]; len(rest) > 0 {
		_, _ = fmt.Fprintf(out, "… and %d more%s\n", len(rest), breakdown(rest))
	}
	drawTable(out, statisticsHeader, statisticsRows(shown, Printable))
	for _, e := range shown {
		if e.Verdict == judge.Pass {
			break
		}
		_, _ = fmt.Fprintf(out, "\n%s %s: %s\n", paint(e.Verdict), Printable(e.Name), Printable(e.Reason))
		if e.Next != "" {
			_, _ = fmt.Fprintf(out, "  %s\n", Printable(e.Next))
		}
	}
	for _, problem := range r.Problems {
		_, _ = fmt.Fprintf(out, "\n%s\n", Printable(problem))
	}
	_, _ = fmt.Fprintf(out, "\n%s: %s\n", paint(r.Verdict), r.tally())
	for _, notice := range r.notices() {
		_, _ = fmt.Fprintln(out, Printable(strings.TrimSpace(notice.Text+" "+notice.Command)))
	}
	if slices.ContainsFunc(experiments, func(e *Experiment) bool { return e.ScriptedModel && e.Baseline != nil }) {
		_, _ = fmt.Fprintln(out, scriptedNote)
	}
	if r.unwritten {
		_, _ = fmt.Fprintf(out, "The reports could not be written to %s.\n", Printable(r.Dir))
	} else if r.Dir != "" {
		_, _ = fmt.Fprintf(out, "Evidence: %[1]s/report.md\nIn a browser: %[1]s/report.html\n", Printable(r.Dir))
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

func drawTable(w io.Writer, header []string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	table := tablewriter.NewTable(w, tablewriter.WithHeaderAutoFormat(tw.Off), tablewriter.WithHeaderAlignment(tw.AlignLeft), tablewriter.WithRowAlignment(tw.AlignLeft))
	table.Header(header)
	_, _ = table.Bulk(rows), table.Render()
}
