package evidence

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/judge"
)

// A grid sorts verdicts by tool and action. The tools with the worst come first.
type grid struct {
	Actions []actions.Action
	Rows    []gridRow
	// Omitted counts the tools that there was no room for.
	Omitted int
}

type gridRow struct {
	Tool string
	// Cells has the marks of each of the grid's actions.
	Cells [][]mark
}

// A mark stands for the experiments of one cell that have one verdict, or for its untried faults.
type mark struct {
	Verdict judge.Verdict
	Count   int
	// Experiments are indexes into those that the grid was made of.
	Experiments []int
}

const notTried judge.Verdict = ""

var (
	markOrder = []judge.Verdict{judge.Fail, judge.Inconclusive, judge.Pass, notTried}
	markWords = map[judge.Verdict]string{judge.Fail: "broke", judge.Inconclusive: "inconclusive", judge.Pass: "held", notTried: "not tried"}
)

func (m mark) String() string {
	if m.Count == 1 {
		return markWords[m.Verdict]
	}
	return fmt.Sprintf("%d %s", m.Count, markWords[m.Verdict])
}

func newGrid(experiments []*Experiment, untried []Untried, maxTools int) grid {
	type place struct {
		tool    string
		action  actions.Action
		verdict judge.Verdict
	}
	marks, aimedAt := map[place]mark{}, map[string]bool{}
	for i, e := range experiments {
		for _, rule := range e.Rules {
			if rule.Delivered == 0 && e.Verdict != judge.Inconclusive {
				continue // The agent neither withstood this fault nor fell to it.
			}
			tool, _, _ := strings.Cut(rule.Calls, " with arguments /")
			aimedAt[tool] = true
			at := place{tool, rule.Action, e.Verdict}
			if m := marks[at]; m.Count == 0 || m.Experiments[m.Count-1] != i {
				marks[at] = mark{e.Verdict, m.Count + 1, append(m.Experiments, i)}
			}
		}
	}
	for _, u := range untried {
		at := place{actions.Selector{Tool: u.Tool, Server: u.Server}.String(), u.Action, notTried}
		if aimedAt[u.Tool] && !aimedAt[at.tool] { // A rule need not name the server.
			at.tool = u.Tool
		}
		marks[at] = mark{Count: marks[at].Count + u.Count}
	}

	worst, used := map[string]int{}, map[actions.Action]bool{}
	for at := range marks {
		worst[at.tool], used[at.action] = max(worst[at.tool], len(markOrder)-slices.Index(markOrder, at.verdict)), true
	}
	tools := slices.SortedFunc(maps.Keys(worst), func(a, b string) int { return cmp.Or(worst[b]-worst[a], strings.Compare(a, b)) })
	g := grid{Actions: slices.Sorted(maps.Keys(used)), Omitted: max(0, len(tools)-maxTools)}
	for _, tool := range first(tools, maxTools) {
		row := gridRow{Tool: tool, Cells: make([][]mark, len(g.Actions))}
		for i, action := range g.Actions {
			for _, verdict := range markOrder {
				if m := marks[place{tool, action, verdict}]; m.Count > 0 {
					row.Cells[i] = append(row.Cells[i], m)
				}
			}
		}
		g.Rows = append(g.Rows, row)
	}
	return g
}
