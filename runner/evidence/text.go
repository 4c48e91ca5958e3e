package evidence

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/runner/trace"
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

// maxProse is the most that a page shows of one text. report.json has all of it.
const maxProse = 2000

// brief makes text fit for a page.
func brief(text string) string { return Printable(trace.Shorten(text, maxProse)) }

// prose escapes text for Markdown.
func prose(text string) string {
	return entities.Replace(markup.ReplaceAllStringFunc(brief(text), func(marks string) string {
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
	text := fmt.Sprintf("%s%s, %s of the agent, %s", Plural(len(r.Experiments), "experiment"), breakdown(r.byVerdict()), Plural(r.AgentRuns, "run"), r.Duration)
	if r.Interrupted {
		text += ", interrupted"
	}
	return text
}

// breakdown counts verdicts, such as " (1 FAIL, 2 PASS)".
func breakdown(experiments []*Experiment) string {
	if len(experiments) == 0 {
		return ""
	}
	counts := map[judge.Verdict]int{}
	for _, e := range experiments {
		counts[e.Verdict]++
	}
	var parts []string
	for _, verdict := range verdictOrder {
		if counts[verdict] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[verdict], verdict))
		}
	}
	return " (" + strings.Join(parts, ", ") + ")"
}

// A notice is a sentence about the whole suite, which may lead up to a command.
type notice struct{ Text, Command string }

// notices say what part of a suite the report covers, and how to get the rest.
func (r *Report) notices() (notices []notice) {
	say := func(format string, args ...any) {
		notices = append(notices, notice{Text: fmt.Sprintf(format, args...)})
	}
	switch shards := r.Shards; {
	case shards == nil:
	case len(shards.Held) == shards.Of:
		say("This covers the whole suite, from %s.", Plural(shards.Of, "shard"))
	default:
		say("This covers only %s of the suite.", trace.Shorten(shards.String(), maxShownText))
	}
	if r.ResumedRuns > 0 {
		say("The suite was resumed, and kept %s from before.", Plural(r.ResumedRuns, "run"))
	}
	if r.Stopped == "" && !r.Interrupted {
		return notices
	}
	why := cmp.Or(r.Stopped, "the suite was interrupted")
	switch {
	case len(r.Untried) > 0: // What an exploration did not get to is in no plan.
		say("Unfinished: %s.", why)
	case r.Shards != nil || r.fromFlags:
		say("Unfinished: %s. To go on, repeat the command that was stopped, with --resume in place of --out.", why)
	default:
		notices = append(notices, notice{"Unfinished: " + why + ". To make only the missing runs:", shellWords("misfire", "run", "--resume", cmp.Or(r.Dir, "DIR"))})
	}
	return notices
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

func describeRule(rule judge.RuleResult) string {
	return fmt.Sprintf("%s on %s (rule %s, %s delivered)", rule.Action, rule.Calls, rule.ID, Plural(rule.Delivered, "fault"))
}

const absentNote = "This run is not in the bundle."

const scriptedNote = "The model was scripted: this tests the agent's harness and tools, not a model's judgement."
