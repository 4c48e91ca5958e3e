package evidence

import (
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
		"plural": judge.Plural, "percent": judge.Percent, "time": roughly, "span": newSpan, "rule": describeRule,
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
