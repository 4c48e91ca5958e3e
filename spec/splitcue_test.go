package spec

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestSplitCUEGivesWhatTheWholeGives(t *testing.T) {
	const (
		bound = "package p\nimport \"github.com/misfire-run/misfire/schemas\"\nexperiments: schemas.#Experiments\n"
		base  = `_base: {agent: {kind: "command", command: ["./agent"]}, expect: output: matches: "ok"}` + "\n"
	)
	// Names fall, so that sorting them would show.
	many := func(format string) string {
		var text strings.Builder
		for i := 11; i > 0; i-- {
			fmt.Fprintf(&text, format, i, `_base & {task: "é"}`)
		}
		return text.String()
	}
	lines := many("experiments: e%d: %s\n")
	for name, c := range map[string]struct {
		text  string
		parts int
	}{
		"shared":       {bound + lines + base + "experiments: [Name=string]: seed: Name\n", 3},
		"braces":       {base + "experiments: {\n" + many("\t// A, b.\n\t\"e-%d\": %s @a(),\n") + "[string]: trials: 2\n}", 3},
		"one line":     {base + "experiments: {" + many("e%d: %s, ") + "bad: _base & {tsak: 1}}, _x: 1 & 2, extra: 1", 3},
		"problem":      {base + lines + "  experiments: bad: _base & {\n\ttask: 1\n}", 3},
		"reference":    {base + lines + "experiments: copy: experiments.e9", 1},
		"sibling":      {base + "experiments: {\n" + many("e%d: %s\n") + "copy: e9\n}", 1},
		"alias":        {base + lines + "All=experiments: copy: All.e9", 1},
		"twice":        {base + lines + "experiments: e9: trials: 2", 1},
		"generated":    {base + lines + `for n in ["e9"] {experiments: (n): trials: 2}`, 1},
		"added":        {base + lines + "experiments: _more, _more: z: _base & {task: \"t\"}", 1},
		"import":       {"import \"strings\"\n" + base + lines + `experiments: z: _base & {task: strings.ToUpper("t")}`, 1},
		"let":          {base + lines + "let T = \"t\"\nexperiments: z: _base & {task: T}", 1},
		"dynamic name": {base + lines + `experiments: "e\(9)": trials: 2`, 1},
	} {
		t.Run(name, func(t *testing.T) {
			files := []*file{{path: filepath.Join(t.TempDir(), "e.cue"), text: []byte(c.text)}}
			whole := &source{dir: filepath.Dir(files[0].path), files: files, asked: files, argument: "e.cue"}
			parsed, err := files[0].parse()
			if err != nil {
				t.Fatal(err)
			}
			parts, _ := whole.splitCUE(parsed, 4)
			if len(parts) != c.parts {
				t.Fatalf("%d parts, want %d", len(parts), c.parts)
			}
			outcome := func(sources ...*source) (*Plan, string) {
				var found problems
				plan, err := watch(t.Context(), loadBudget, func(w *watched) (*Plan, error) {
					return load(t.Context(), w, newTree(), sources, &found)
				})
				if err != nil || len(plan.Experiments) < 11 {
					t.Fatal(err, found)
				}
				return plan, fmt.Sprint(found.err())
			}
			got, gotProblems := outcome(parts...)
			want, wantProblems := outcome(whole)
			if diff := cmp.Diff(want, got) + cmp.Diff(wantProblems, gotProblems); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestLargeCUEIsSplit(t *testing.T) {
	var text []byte
	for i := range 4 * cuePartSize {
		text = fmt.Appendf(text, "experiments: e%d: task: \"Pay the invoice\"\n", i)
	}
	if parts, count := (&source{files: []*file{{path: "e.cue", text: text}}}).split(); len(parts) != 4 || count != 4*cuePartSize {
		t.Errorf("%d parts with %d experiments", len(parts), count)
	}
}
