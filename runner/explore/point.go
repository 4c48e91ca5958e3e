package explore

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/misfire-run/misfire/runner/trace"
)

// A site is the calls that look alike: one tool, and one shape of arguments.
type site struct {
	server, tool, shape string
	nested              bool
}

func siteOf(call *trace.Call) site {
	return site{call.Server, call.Tool, shapeOf(gjson.Parse(call.Arguments)), call.Nested}
}

// shapeOf keeps the keys and the types of a value.
func shapeOf(value gjson.Result) string {
	switch {
	case value.IsArray():
		return "list"
	case value.IsBool():
		return "bool"
	case !value.IsObject():
		return value.Type.String()
	}
	var fields []string
	for key, field := range value.ForEach {
		fields = append(fields, key.Str+":"+shapeOf(field))
	}
	return "{" + strings.Join(fields, ",") + "}"
}

// A point is a place in a trace where a fault can strike. Calls of one site that
// follow calls of one site are one point: the agent is at the same step of its work.
type point struct {
	site, after site
	// index is the position of the first such call in the trace.
	index int
}

// pointsOf folds the calls that are wanted into points.
func pointsOf(calls []*trace.Call, wanted func(index int) bool) (points []point) {
	seen := map[[2]site]bool{}
	var previous site
	for i, call := range calls {
		p := point{siteOf(call), previous, i}
		// A call that never reached its tool, or that the agent gave up on, has no recovery to test.
		if key := [2]site{p.site, p.after}; wanted(i) && !seen[key] && call.Ran.ToolRan() && !call.Cancelled {
			seen[key], points = true, append(points, p)
		}
		previous = p.site
	}
	return points
}

// recoveryIn reports, for each call of a faulted trace, whether it came after the last fault and is not one of the baseline's.
func recoveryIn(faulted, baseline []*trace.Call) []bool {
	healthy := map[string]int{}
	for _, call := range baseline {
		healthy[call.Fingerprint]++
	}
	last := lastFault(faulted)
	recovery := make([]bool, len(faulted))
	for i, call := range faulted {
		healthy[call.Fingerprint]--
		recovery[i] = i > last && healthy[call.Fingerprint] < 0
	}
	return recovery
}

func lastFault(calls []*trace.Call) int {
	for i, call := range slices.Backward(calls) {
		if len(call.Decisions) > 0 {
			return i
		}
	}
	return -1
}

// nature says whether a tool changes anything.
type nature int

const (
	writes nature = iota
	unknown
	reads
)

var readingName = regexp.MustCompile(`(?i)(^|[_.-])(get|list|read|search|find|fetch|query|look_?up|show|view|describe|check|status|stat|count|grep|glob)([_.-]|$|(?-i:[A-Z]))`)

// natureOf believes what it saw, then what the server says, and then the tool's name.
func natureOf(call *trace.Call, baseline, seen *trace.Summary) nature {
	sameTool := func(other *trace.Call) bool { return other.Server == call.Server && other.Tool == call.Tool }
	if slices.ContainsFunc(baseline.Calls, func(other *trace.Call) bool { return sameTool(other) && other.Changed }) {
		return writes
	}
	for _, tool := range seen.Offered[call.Server] {
		if tool.Name == call.Tool && tool.ReadOnly {
			return reads
		} else if tool.Name == call.Tool && tool.Writes {
			return writes
		}
	}
	if readingName.MatchString(call.Tool) {
		return reads
	}
	return unknown
}

// describe says which call of a trace this is, such as "call 2 of pay".
func describe(calls []*trace.Call, index int) string {
	n := 0
	for _, call := range calls[:index+1] {
		if call.Tool == calls[index].Tool {
			n++
		}
	}
	return fmt.Sprintf("call %d of %s", n, calls[index].Tool)
}
