package evidence

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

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
