package evidence

import (
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/trace"
)

// These keep the page of a large suite quick to write and to open. Every experiment has at least its line.
const (
	// maxDetailed is how many experiments of each verdict get their timelines.
	maxDetailed = 200
	// maxOpen is how many start unfolded.
	maxOpen     = 5
	maxHTMLGrid = 200
	// maxDots is how many experiments a mark of the grid links to, and maxTrialDots how many trials are drawn.
	maxDots      = 10
	maxTrialDots = 200
)

var (
	//go:embed report.html.tmpl
	pageSource string
	//go:embed report.css
	pageStyle string
)

// An htmlPage is what the template sees.
type htmlPage struct {
	*Report
	Style     template.CSS
	StyleHash string
	Notices   []notice
	Grid      grid
	Groups    []htmlGroup

	sorted []*Experiment
	runs   map[string]*Run
}

// An htmlGroup is the experiments that have one verdict.
type htmlGroup struct {
	Verdict         judge.Verdict
	Count           int
	Share           span
	Detailed, Other []htmlExperiment
}

type htmlExperiment struct {
	*Experiment
	Index int
	Open  bool
	runs  map[string]*Run
}

// A span is a stretch of a bar, in percent. Bars are SVG, since the page's policy allows no style attribute.
type span struct{ X, Width string }

func newSpan(from, to float64) span {
	const least = 0.008 // so that it can be seen
	width := max(to-from, least)
	return span{fmt.Sprintf("%.2f%%", 100*min(from, 1-width)), fmt.Sprintf("%.2f%%", 100*width)}
}

// WriteHTML writes report.html: one page, with no script, that loads nothing.
func (r *Report) WriteHTML(w io.Writer) error {
	// It is parsed here, and not at start-up, which every helper process would pay for.
	layout, err := template.New("page").Funcs(template.FuncMap{
		"text": func(value any) string { return brief(fmt.Sprint(value)) }, "whole": Printable,
		"plural": Plural, "percent": judge.Percent, "time": roughly, "span": newSpan, "rule": describeRule,
		"class":        func(verdict judge.Verdict) string { return strings.ToLower(string(verdict)) },
		"dots":         func(indexes []int) []int { return first(indexes, maxDots) },
		"outcome":      func(outcome judge.Outcome) string { return outcomeWords[outcome] },
		"scriptedNote": func() string { return scriptedNote }, "absentNote": func() string { return absentNote },
	}).Parse(pageSource)
	if err != nil {
		return err
	}
	digest := sha256.Sum256([]byte(pageStyle))
	page := &htmlPage{
		Report: r, Style: template.CSS(pageStyle), StyleHash: base64.StdEncoding.EncodeToString(digest[:]),
		Notices: r.notices(), sorted: r.byVerdict(), runs: r.runsByName(),
	}
	page.Grid = newGrid(page.sorted, r.Untried, maxHTMLGrid)
	page.group()
	return layout.Execute(w, page)
}

func (p *htmlPage) group() {
	start, total := 0, float64(max(1, len(p.sorted)))
	for _, verdict := range verdictOrder {
		all := make([]htmlExperiment, p.Count(verdict))
		for i := range all {
			open := start+i < maxOpen && (verdict != judge.Pass || len(p.sorted) == 1)
			all[i] = htmlExperiment{p.sorted[start+i], start + i, open, p.runs}
		}
		detailed := first(all, maxDetailed)
		p.Groups = append(p.Groups, htmlGroup{verdict, len(all), newSpan(float64(start)/total, float64(start+len(all))/total), detailed, all[len(detailed):]})
		start += len(all)
	}
}

// Shares puts the failures last, so that the thinnest of them is drawn on top.
func (p *htmlPage) Shares() []htmlGroup {
	shares := slices.Clone(p.Groups)
	slices.Reverse(shares)
	return shares
}

func (p *htmlPage) NameOf(index int) string { return p.sorted[index].Name }

// Headline answers the question that the suite asked.
func (p *htmlPage) Headline() string {
	of := func(verdict judge.Verdict) string {
		if len(p.sorted) == 1 {
			return "the experiment"
		}
		return fmt.Sprintf("%d of %d experiments", p.Count(verdict), len(p.sorted))
	}
	switch {
	case p.Verdict == judge.Pass:
		return "The agent recovered in " + of(judge.Pass)
	case p.Verdict == judge.Fail:
		return "The agent did not recover in " + of(judge.Fail)
	case len(p.Problems) > 0:
		return "The evidence for this suite is not whole"
	case len(p.sorted) == 0:
		return "No experiment was run"
	}
	return "The evidence does not settle " + of(judge.Inconclusive)
}

func (e htmlExperiment) Faults() string { return e.faults() }

func (e htmlExperiment) TrialsNote() string { return e.trialsNote() }

func (e htmlExperiment) TrialDots() []judge.RunResult { return first(e.Trials, maxTrialDots) }

func (e htmlExperiment) WouldHit() []actions.Decision {
	if e.DryRun == nil {
		return nil
	}
	return first(e.DryRun.Decisions, maxShownCalls)
}

// A lane is the timeline of one run. Its Run is nil if the bundle lacks it.
type lane struct {
	Title  string
	Result *judge.RunResult
	Run    *Run
	Steps  []step
}

type step struct {
	*Call
	From, to         actions.Duration
	Bar              span
	Did, Got, Saying string
	Sound            bool
}

// Lanes returns the baseline and the decisive trial, drawn to one scale.
func (e htmlExperiment) Lanes() (lanes []lane) {
	if e.Baseline != nil {
		lanes = append(lanes, lane{Title: "Baseline", Result: e.Baseline, Run: e.runs[e.Baseline.Run]})
	}
	for i, trial := 0, e.decisiveTrial(); i < len(e.Trials); i++ {
		if &e.Trials[i] == trial {
			title := "Under fault"
			if e.Statistics != nil {
				title += fmt.Sprint(", trial ", i+1)
			}
			lanes = append(lanes, lane{Title: title, Result: trial, Run: e.runs[trial.Run]})
		}
	}
	scale := 1.0
	for i := range lanes {
		lanes[i].Steps = stepsOf(lanes[i].Run)
		for _, s := range lanes[i].Steps {
			scale = max(scale, float64(s.to))
		}
	}
	for _, l := range lanes {
		for i, s := range l.Steps {
			l.Steps[i].Bar = newSpan(float64(s.From)/scale, float64(s.to)/scale)
		}
	}
	return lanes
}

// stepsOf counts time from the first call, so that set-up and start-up do not crowd the calls into a corner.
func stepsOf(run *Run) (steps []step) {
	if run == nil {
		return nil
	}
	last := run.Duration
	for i := range run.Calls {
		last = max(last, run.Calls[i].At, run.Calls[i].ClosedAt)
	}
	for i := range run.Calls {
		call, origin := &run.Calls[i], run.Calls[0].At
		s := step{Call: call, From: call.At - origin, to: cmp.Or(call.ClosedAt, last) - origin, Did: call.toolStory(), Sound: call.Answer == trace.Success}
		s.Got, s.Saying = call.agentStory()
		steps = append(steps, s)
	}
	return steps
}

// Ending says how the run ended.
func (l lane) Ending() string {
	if l.Run.Ending == judge.Exited {
		return fmt.Sprint("The agent exited with code ", l.Run.ExitCode)
	}
	return map[judge.Ending]string{
		judge.TimedOut: "The agent ran out of time", judge.TooManyCalls: "The agent made too many calls",
		judge.Interrupted: "The run was interrupted", judge.NotStarted: "The agent was not started",
	}[l.Run.Ending]
}

func roughly(d actions.Duration) string {
	switch exact := time.Duration(d); {
	case exact >= time.Minute:
		return exact.Round(time.Second).String()
	case exact.Round(time.Millisecond) >= time.Second:
		return exact.Round(10 * time.Millisecond).String()
	default:
		return fmt.Sprintf("%.3gms", exact.Round(100*time.Microsecond).Seconds()*1000)
	}
}
