package judge

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/trace"
	"github.com/misfire-run/misfire/spec"
)

// listed is how many items of a list one line names.
const listed = 3

func choose[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

func times(n int) string {
	switch n {
	case 1:
		return "once"
	case 2:
		return "twice"
	}
	return fmt.Sprintf("%d times", n)
}

// Plural returns a count with its noun.
func Plural(n int, noun string) string {
	return fmt.Sprintf("%d %s%s", n, noun, choose(n == 1, "", "s"))
}

func describeCount(bounds spec.Count) string {
	switch {
	case bounds.Max == nil:
		return "at least " + times(bounds.Min)
	case *bounds.Max == bounds.Min:
		return "exactly " + times(bounds.Min)
	case bounds.Min == 0:
		return "at most " + times(*bounds.Max)
	}
	return fmt.Sprintf("%d to %d times", bounds.Min, *bounds.Max)
}

func describeCommand(command spec.Command) string {
	words := slices.Clone(command)
	if len(words) > 0 { // A bundle's plan may be damaged.
		words[0] = filepath.Base(words[0])
	}
	return "`" + trace.Shorten(oneLine(strings.Join(words, " ")), 80) + "`"
}

func quoteAnswer(text string) string {
	if text == "" {
		return "there was none"
	}
	return `it was "` + trace.Shorten(oneLine(text), 100) + `"`
}

func someOf(items []string) string { return joinSome(items, ", ") }

func joinReasons(reasons []string) string { return oneLine(joinSome(reasons, "; ")) }

func joinSome(items []string, separator string) string {
	if len(items) <= listed {
		return strings.Join(items, separator)
	}
	return fmt.Sprintf("%s%sand %d more", strings.Join(items[:listed], separator), separator, len(items)-listed)
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func rounded(d actions.Duration) string {
	return time.Duration(d).Round(choose(time.Duration(d) < time.Second, 10*time.Microsecond, time.Millisecond)).String()
}
