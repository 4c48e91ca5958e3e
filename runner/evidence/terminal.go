package evidence

import (
	"io"
	"os"

	"golang.org/x/term"

	"github.com/misfire-run/misfire/runner/judge"
)

// TerminalWidth returns the columns of w, or 0 unless it is a terminal that takes escape sequences.
func TerminalWidth(w io.Writer) int {
	file, ok := w.(*os.File)
	if !ok || os.Getenv("TERM") == "dumb" {
		return 0
	}
	width, _, err := term.GetSize(int(file.Fd()))
	if err == nil && width == 0 { // nobody has given it a size
		return 80
	}
	return max(0, width)
}

var colours = map[judge.Verdict]string{judge.Pass: "32", judge.Fail: "1;31", judge.Inconclusive: "33"}

// Painter returns what spells a verdict for w: in colour on a terminal, unless NO_COLOR is set.
func Painter(w io.Writer) func(judge.Verdict) string {
	if TerminalWidth(w) == 0 || os.Getenv("NO_COLOR") != "" {
		return func(verdict judge.Verdict) string { return string(verdict) }
	}
	return func(verdict judge.Verdict) string {
		return "\x1b[" + colours[verdict] + "m" + string(verdict) + "\x1b[0m"
	}
}
