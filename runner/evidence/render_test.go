package evidence_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner"
	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/spec"
)

type junit struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
	Suite    struct {
		Cases []struct {
			Name    string  `xml:"name,attr"`
			Failure *string `xml:"failure"`
			Error   *string `xml:"error"`
		} `xml:"testcase"`
	} `xml:"testsuite"`
}

func parseJUnit(t *testing.T, file []byte) (parsed junit) {
	t.Helper()
	if err := xml.Unmarshal(file, &parsed); err != nil {
		t.Fatal(err)
	}
	return parsed
}

func render(t *testing.T, write func(io.Writer) error) string {
	t.Helper()
	var out bytes.Buffer
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// pages returns the forms of a report that people read.
func pages(t *testing.T, r *evidence.Report) map[string]string {
	t.Helper()
	return map[string]string{"summary": render(t, r.WriteSummary), "Markdown": render(t, r.WriteMarkdown), "HTML": render(t, r.WriteHTML)}
}

func mustHave(t *testing.T, name, page string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(page, text) {
			t.Errorf("the %s lacks %q", name, text)
		}
	}
}

// madeUp returns a report of n experiments, of which every hundredth fails, with text in most places.
func madeUp(n int, text string) *evidence.Report {
	r := &evidence.Report{Verdict: judge.Fail}
	for i := range n {
		name := fmt.Sprint("e", i)
		run := judge.RunResult{Run: name, Outcome: judge.TrialPassed, Checks: []judge.Check{{Name: text, Status: judge.Held, Detail: text}}}
		e := evidence.Experiment{Task: text, Reproduce: text, Result: judge.Result{
			Name: name + text, Verdict: judge.Pass, Reason: text, Baseline: &run, Trials: []judge.RunResult{run},
			Rules: []judge.RuleResult{{ID: "r", Action: actions.Error, Calls: fmt.Sprint("tool", i%300, text), Delivered: 1}},
		}}
		if i%100 == 99 {
			e.Verdict = judge.Fail
		}
		r.Experiments = append(r.Experiments, e)
		r.Runs = append(r.Runs, evidence.Run{Name: name, Answer: text, CallCount: 3, Calls: []evidence.Call{{Tool: text}, {Tool: text}, {Tool: text}}})
	}
	return r
}

func TestJUnitIsGreenOnlyForAPass(t *testing.T) {
	missing := madeUp(1, "\x00\uffff\xff]]>")
	missing.Problems = []string{"missing: shard 2/2"}
	for name, c := range map[string]struct {
		report *evidence.Report
		want   string
	}{
		"each verdict":    {runSuite(t), "FFEE."},
		"a pass":          {madeUp(1, ""), "."},
		"a missing shard": {missing, "E."},
		"no experiment":   {&evidence.Report{}, "E"},
	} {
		parsed, got := parseJUnit(t, []byte(render(t, c.report.WriteJUnit))), ""
		for _, testCase := range parsed.Suite.Cases {
			switch {
			case testCase.Failure != nil:
				got += "F"
			case testCase.Error != nil:
				got += "E"
			default:
				got += "."
			}
		}
		if got != c.want || parsed.Tests != len(got) || parsed.Failures != strings.Count(got, "F") || parsed.Errors != strings.Count(got, "E") {
			t.Errorf("%s: got %s, want %s, in %+v", name, got, c.want, parsed)
		}
	}
}

func TestTimelinesMarkFaultRetryAndCheck(t *testing.T) {
	report := runSuite(t)
	page := string(read(t, report, "report.html"))
	page = page[strings.Index(page, `id="e0"`):strings.Index(page, `id="e1"`)]
	baseline, trial, _ := strings.Cut(page, "Under fault")
	for _, mark := range []string{"fault: block", "retry of c1", `<li class="failed">`} {
		if strings.Contains(baseline, mark) || strings.Count(trial, mark) != 1 {
			t.Errorf("%q is not once in the trial alone", mark)
		}
	}
	mustHave(t, "Markdown", string(read(t, report, "report.md")), "| c2, retry of c1 |")
}

func TestPagesShowStatistics(t *testing.T) {
	plan, err := spec.Load(t.Context(), "../../examples/retry")
	if err != nil {
		t.Fatal(err)
	}
	e := &plan.Experiments[0]
	e.Trials, e.MaxFailures, e.Rules[0].Probability = 12, 3, 0.5
	report, err := runner.Run(t.Context(), plan, runner.Options{Out: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	s, ran := report.Experiments[0].Statistics, len(report.Experiments[0].Trials)
	for name, page := range pages(t, report) {
		mustHave(t, name, page, "100%", judge.Percent(s.Interval.Low)+" to 100%", "pass^",
			fmt.Sprintf("stopped early, after %d of 12; not counted: %d without a fault", ran, ran-s.Counted))
	}
}

func TestPagesSayWhatIsLeft(t *testing.T) {
	r := madeUp(1, "")
	r.Dir, r.Stopped, r.ResumedRuns = "out", "--max-runs 2 was reached", 3
	for name, page := range pages(t, r) {
		mustHave(t, name, page, "--max-runs 2 was reached", "misfire run --resume out", "kept 3 runs")
	}
	r.Shards = &evidence.Shards{Held: []int{2}, Of: 4}
	for name, page := range pages(t, r) {
		mustHave(t, name, page, "only shard 2/4", "--resume in place of --out")
	}
}

func TestAbsentRunsAreNamed(t *testing.T) {
	r := madeUp(1, "")
	r.Runs = nil
	render(t, r.WriteJUnit)
	all := pages(t, r)
	mustHave(t, "HTML", all["HTML"], "not in the bundle")
	mustHave(t, "Markdown", all["Markdown"], "not in the bundle")
}

func TestGrid(t *testing.T) {
	rule := func(action actions.Action, selector actions.Selector, delivered int) judge.RuleResult {
		return judge.RuleResult{Action: action, Calls: selector.String(), Delivered: delivered}
	}
	pay, once := actions.Selector{Tool: "pay"}, actions.Selector{Tool: "pay", ArgumentsPattern: "17"}
	r := madeUp(3, "")
	r.Experiments[0].Rules = []judge.RuleResult{rule(actions.Error, pay, 1), rule(actions.Error, once, 1), rule(actions.Hang, pay, 0)}
	r.Experiments[1].Rules = []judge.RuleResult{rule(actions.Error, once, 1)}
	r.Experiments[2].Rules, r.Experiments[2].Verdict = []judge.RuleResult{rule(actions.Block, pay, 1)}, judge.Fail
	r.Untried = []evidence.Untried{{Tool: "look", Server: "bank", Action: actions.Block, Count: 1}, {Tool: "pay", Server: "bank", Action: actions.Error, Count: 4}}
	all := pages(t, r)
	mustHave(t, "Markdown", all["Markdown"], `| Tool | block | error |
| :-- | :-- | :-- |
| pay | **broke** | 2 held, 4 not tried |
| look on bank | not tried |  |
`)
	mustHave(t, "HTML", all["HTML"], `href="#e0" title="e2">broke<`, ">2 held<", ">4 not tried<")
}

func TestUntriedSurvivesAMerge(t *testing.T) {
	dir := t.TempDir()
	bundle, err := evidence.Create(dir, &evidence.Plan{SchemaVersion: evidence.SchemaVersion})
	if err == nil {
		err = bundle.Finish(t.Context(), &evidence.Report{ResumedRuns: 2, Untried: []evidence.Untried{{Tool: "pay", Action: actions.Hang, Count: 2}}})
	}
	if err != nil {
		t.Fatal(err)
	}
	if merged, err := evidence.Merge(t.Context(), []string{dir}, ""); err != nil || len(merged.Untried) != 1 || merged.ResumedRuns != 2 {
		t.Errorf("got %+v, %v", merged, err)
	}
}

func TestLargeSuite(t *testing.T) {
	all := pages(t, madeUp(1000, ""))
	if summary := all["summary"]; strings.Count(summary, "\nFAIL e") != 10 || strings.Count(summary, "\n") > 40 || !strings.Contains(summary, "990 more (990 PASS)") {
		t.Errorf("the summary buries its failures:\n%s", summary)
	}
	page := all["HTML"]
	mustHave(t, "HTML", page, "The first 200 have timelines", "leaves out 100 more tools", `id="e999"`)
	for _, link := range regexp.MustCompile(`href="#(\w+)"`).FindAllStringSubmatch(page, -1) {
		mustHave(t, "HTML", page, `id="`+link[1]+`"`)
	}
}

func TestMarkdownFitsAJobSummary(t *testing.T) {
	text := strings.Repeat("@", 50_000) // Escaping makes it eight times as long.
	r := madeUp(210, text)
	r.Untried = []evidence.Untried{{Tool: text, Action: actions.Hang, Count: 1}}
	for range 100 {
		r.Problems = append(r.Problems, text)
	}
	page := render(t, r.WriteMarkdown)
	if len(page) > 1<<20 {
		t.Errorf("report.md has %d bytes", len(page))
	}
	mustHave(t, "Markdown", page, "80 more problems", "more rows", "The evidence for the other")
}

func BenchmarkRender(b *testing.B) {
	for _, n := range []int{1000, 10000} {
		r := madeUp(n, "some text of a usual length")
		for name, write := range map[string]func(io.Writer) error{"html": r.WriteHTML, "junit": r.WriteJUnit, "markdown": r.WriteMarkdown} {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				var out bytes.Buffer
				for b.Loop() {
					out.Reset()
					if err := write(&out); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(out.Len()), "bytes")
			})
		}
	}
}
