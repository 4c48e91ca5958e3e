package evidence

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/judge"
)

type junitTotals struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
	Time     string `xml:"time,attr"`
}

type junitFile struct {
	XMLName xml.Name `xml:"testsuites"`
	junitTotals
	Suite junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	junitTotals
	Skipped   int         `xml:"skipped,attr"`
	Timestamp string      `xml:"timestamp,attr"`
	Cases     []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Time    string        `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitProblem struct {
	Message string        `xml:"message,attr"`
	Type    judge.Verdict `xml:"type,attr"`
	Text    string        `xml:",chardata"`
}

// WriteJUnit writes junit.xml. Every test case is green only if the suite's verdict is PASS.
func (r *Report) WriteJUnit(w io.Writer) error {
	suite := junitSuite{Timestamp: r.Started.UTC().Format("2006-01-02T15:04:05")}
	suite.Name, suite.Time = "misfire", seconds(r.Duration)
	problem := func(name, text string) {
		suite.Errors++
		suite.Cases = append(suite.Cases, junitCase{Name: name, Class: "misfire.suite", Time: seconds(0), Error: &junitProblem{brief(text), judge.Inconclusive, brief(text)}})
	}
	for i, text := range r.Problems {
		problem(fmt.Sprint("problem ", i+1), text)
	}
	if len(r.Experiments) == 0 {
		problem("no experiments", "no experiment was run, so nothing was shown")
	}
	runs := r.runsByName()
	for _, e := range r.byVerdict() {
		var spent actions.Duration // A baseline is left out, since experiments share it.
		for i := range e.Trials {
			if run := runs[e.Trials[i].Run]; run != nil {
				spent += run.Duration
			}
		}
		testCase := junitCase{Name: Printable(e.Name), Class: "misfire.experiments", Time: seconds(spent)}
		switch detail := (&junitProblem{brief(e.Reason), e.Verdict, e.junitText()}); e.Verdict {
		case judge.Pass:
			testCase.Output = detail.Text
		case judge.Fail:
			testCase.Failure = detail
			suite.Failures++
		default:
			testCase.Error = detail
			suite.Errors++
		}
		suite.Cases = append(suite.Cases, testCase)
	}
	suite.Tests = len(suite.Cases)

	if _, err := io.WriteString(w, xml.Header); err != nil {
		return err
	}
	encoder := xml.NewEncoder(w)
	encoder.Indent("", "  ")
	return encoder.Encode(junitFile{junitTotals: suite.junitTotals, Suite: suite})
}

func seconds(d actions.Duration) string { return fmt.Sprintf("%.3f", time.Duration(d).Seconds()) }

func (e *Experiment) junitText() string {
	var text strings.Builder
	line := func(name, value string) {
		if value != "" {
			fmt.Fprintf(&text, "%s: %s\n", name, brief(value))
		}
	}
	line(string(e.Verdict), e.Reason)
	e.writeFields(line)
	if trial := e.decisiveTrial(); trial != nil {
		for _, check := range trial.Checks {
			if check.Status != judge.Held {
				line("Check "+string(check.Status), check.Name+": "+check.Detail)
			}
		}
		line("Evidence", runsDir+"/"+trial.Run)
	}
	if e.ScriptedModel {
		line("Note", scriptedNote)
	}
	return text.String() + "Reproduce: " + Printable(e.Reproduce)
}
