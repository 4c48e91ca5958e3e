package evidence

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/misfire-run/misfire/runner/judge"
)

// Printable makes text safe for one line of a terminal or a page: line breaks
// become spaces, and characters that steer a display are spelt out.
func Printable(text string) string {
	var out strings.Builder
	for _, c := range text {
		switch {
		case unicode.IsSpace(c):
			out.WriteByte(' ')
		case unicode.IsControl(c) || unicode.Is(unicode.Bidi_Control, c):
			fmt.Fprintf(&out, `\u%04x`, c)
		default:
			out.WriteRune(c)
		}
	}
	return out.String()
}

var (
	// An underscore inside a word is no markup, and tool names read better with it bare.
	markup = regexp.MustCompile(`[\\` + "`" + `*\[\]|~#$]|(^|\B|\b)_+\b|\b_+`)
	// The zero-width space keeps a forge from making a mention or a link of the text.
	entities  = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "@", "@&#8203;", "://", ":&#8203;//", "www.", "www&#8203;.")
	backticks = regexp.MustCompile("`+")
)

// prose escapes text for Markdown.
func prose(text string) string {
	return entities.Replace(markup.ReplaceAllStringFunc(Printable(text), func(marks string) string {
		return `\` + strings.Join(strings.Split(marks, ""), `\`)
	}))
}

// fence returns a run of backticks that text does not contain.
func fence(text string, atLeast int) string {
	for _, run := range backticks.FindAllString(text, -1) {
		atLeast = max(atLeast, len(run)+1)
	}
	return strings.Repeat("`", atLeast)
}

// Plural returns a count with its noun.
func Plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// tally is the report in one line, without its verdict.
func (r *Report) tally() string {
	var counts []string
	for _, verdict := range verdictOrder {
		if n := r.Count(verdict); n > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", n, verdict))
		}
	}
	text := fmt.Sprintf("%s (%s), %s of the agent, %s", Plural(len(r.Experiments), "experiment"), strings.Join(counts, ", "), Plural(r.AgentRuns, "run"), r.Duration)
	if r.Interrupted {
		text += ", interrupted"
	}
	return text
}

// verdictOrder puts first what needs attention.
var verdictOrder = []judge.Verdict{judge.Fail, judge.Inconclusive, judge.Pass}

func (r *Report) byVerdict() []*Experiment {
	var sorted []*Experiment
	for _, verdict := range verdictOrder {
		for i := range r.Experiments {
			if r.Experiments[i].Verdict == verdict {
				sorted = append(sorted, &r.Experiments[i])
			}
		}
	}
	return sorted
}

// faults names the experiment's rules, such as "error on read_file".
func (e *Experiment) faults() string {
	var faults []string
	for _, rule := range e.Rules {
		faults = append(faults, fmt.Sprintf("%s on %s", rule.Action, rule.Calls))
	}
	return strings.Join(faults, ", ")
}

const scriptedNote = "The model was scripted: this tests the agent's harness and tools, not a model's judgement."
