package evidence_test

import (
	"bytes"
	"html/template"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/cuecontext"
	cuejson "cuelang.org/go/encoding/json"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner"
	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/schemas"
	"github.com/misfire-run/misfire/spec"
)

// markup would show as something else in each format that a report has.
const markup = "<script>x</script> **b** _i_ __u__ `c` ``` [l](http://l.test) ![i](i) | a \\| b ~~s~~ &amp; @me \" onclick=\"x ]]> \x1b[2J\u202e\n# h\n"

// runSuite runs one experiment of each verdict, with markup wherever a spec or an agent can put text.
func runSuite(t *testing.T) *evidence.Report {
	t.Helper()
	plan, err := spec.Load(t.Context(), "../../examples/retry", "../../examples/double-payment")
	if err != nil {
		t.Fatal(err)
	}
	retry := plan.Experiments[slices.IndexFunc(plan.Experiments, func(e spec.Experiment) bool { return e.Name == "retry" })]
	dry, off, marked := retry, retry, retry
	dry.Name, dry.Safety.DryRun = "dry", true
	off.Name, off.Safety.Enabled = "off", false
	marked.Name, marked.Task, marked.Hypothesis, marked.Tags = markup, markup, markup, []string{markup}
	marked.Model = &spec.Model{Script: []spec.Step{retry.Model.Script[0], {Say: markup + "{{result}}"}}}
	marked.Model.Script[0].Until, marked.Model.Script[0].Attempts = "", 1
	marked.Rules = []actions.Rule{retry.Rules[0]}
	marked.Rules[0].Message = markup
	plan.Experiments = append(plan.Experiments, dry, off, marked)

	report, err := runner.Run(t.Context(), plan, runner.Options{Out: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	if report.Count(judge.Pass) != 1 || report.Count(judge.Fail) != 2 || report.Count(judge.Inconclusive) != 2 {
		t.Fatalf("unexpected verdicts: %+v", report.Experiments)
	}
	return report
}

func read(t *testing.T, report *evidence.Report, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(report.Dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestReportKeepsToItsSchema(t *testing.T) {
	source, err := schemas.Files.ReadFile(schemas.ReportFile)
	if err != nil {
		t.Fatal(err)
	}
	schema := cuecontext.New().CompileBytes(source).LookupPath(cue.ParsePath("#Report"))
	report := read(t, runSuite(t), "report.json")
	if err := cuejson.Validate(report, schema); err != nil {
		t.Error(err)
	}
	for old, wrong := range map[string]string{`"ruleId"`: `"rule"`, `"PASS"`: `"OK"`, `"agentRuns"`: `"runCount"`} {
		if cuejson.Validate(bytes.Replace(report, []byte(old), []byte(wrong), 1), schema) == nil {
			t.Errorf("the schema accepts %s for %s", wrong, old)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	report := runSuite(t)
	var page, terminal bytes.Buffer
	if err := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(html.WithUnsafe())).Convert(read(t, report, "report.md"), &page); err != nil {
		t.Fatal(err)
	}
	for _, element := range []string{"<script", "<strong>b<", "<strong>u<", "<em>", "<code>c", "<a ", "<img", "<del>", "<h1>h", "\x1b", "\u202e"} {
		if strings.Contains(page.String(), element) {
			t.Errorf("report.md renders %q", element)
		}
	}
	const shown = "&lt;script&gt;x&lt;/script&gt; **b** _i_ __u__ `c` ``` [l](http:\u200b//l.test) ![i](i) | a \\| b ~~s~~ &amp;amp;"
	for _, place := range []string{`<td style="text-align:left">`, "<h2>FAIL: ", "Task:</strong> ", "an error: ", "Answer:</strong> "} {
		if !strings.Contains(page.String(), place+shown) {
			t.Errorf("report.md does not show the text after %s", place)
		}
	}
	checkHTMLText(t, read(t, report, "report.html"))
	checkJUnitText(t, read(t, report, "junit.xml"))
	if err := report.WriteSummary(&terminal); err != nil || strings.ContainsAny(terminal.String(), "\x1b\u202e") || strings.Contains(terminal.String(), "\n# h") {
		t.Errorf("the summary (%v) steers the terminal:\n%q", err, &terminal)
	}
}

func checkHTMLText(t *testing.T, page []byte) {
	t.Helper()
	for _, element := range []string{"<script", "<img", "\x1b", "\u202e", `" onclick`} {
		if bytes.Contains(page, []byte(element)) {
			t.Errorf("report.html has %q", element)
		}
	}
	shown := template.HTMLEscapeString(evidence.Printable(markup))
	for _, place := range []string{`class="name">`, "Task</dt><dd>", "Hypothesis</dt><dd>", `class="tag">`, "<q>", "<blockquote>"} {
		if !bytes.Contains(page, []byte(place+shown)) {
			t.Errorf("report.html does not show the text after %s", place)
		}
	}
}

func checkJUnitText(t *testing.T, file []byte) {
	t.Helper()
	if failed := parseJUnit(t, file).Suite.Cases[1]; failed.Name != evidence.Printable(markup) || failed.Failure == nil {
		t.Errorf("junit.xml has %+v", failed)
	}
}

func TestReproduceIsOneShellWordEach(t *testing.T) {
	plan := evidence.Plan{Overrides: evidence.Overrides{Seed: "a b"}}
	got := plan.NewCase(&evidence.Planned{Experiment: spec.Experiment{Name: "it's $(a.b)", Source: "-my specs"}}).Describe().Reproduce
	if want := `misfire run './-my specs' --run '^it'\''s \$\(a\.b\)$' --seed 'a b'`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
