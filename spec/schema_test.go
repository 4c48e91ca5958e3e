package spec_test

import (
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	cuecmd "cuelang.org/go/cmd/cue/cmd"
	"cuelang.org/go/cue"
	"cuelang.org/go/cue/cuecontext"

	"github.com/misfire-run/misfire/schemas"
	"github.com/misfire-run/misfire/spec"
)

// validFields make a valid experiment. A case replaces some; "-" removes one.
var validFields = map[string]string{
	"task":   `"t"`,
	"agent":  `{kind: "command", command: ["agent"]}`,
	"rules":  `[{id: "r", tool: "pay", action: "error"}]`,
	"expect": `{output: matches: ["ok"]}`,
}

type schemaCase struct {
	changes []string
	// want is the start of the one problem, or "" for a valid experiment.
	want string
}

// readCases reads testdata/cases.txt, whose lines are `field: value ;; ... => problem`.
func readCases(t *testing.T) []schemaCase {
	text, err := os.ReadFile("testdata/cases.txt")
	if err != nil {
		t.Fatal(err)
	}
	var cases []schemaCase
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			changes, want, _ := strings.Cut(line, " => ")
			cases = append(cases, schemaCase{strings.Split(changes, " ;; "), want})
		}
	}
	return cases
}

func (c schemaCase) text() string {
	fields, name := maps.Clone(validFields), `"e"`
	for _, change := range c.changes {
		if field, value, _ := strings.Cut(change, ": "); field == "NAME" {
			name = value
		} else {
			fields[field] = value
		}
	}
	text := "experiments: " + name + ": {\n"
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		if value := fields[field]; value != "-" {
			text += field + ": " + value + "\n"
		}
	}
	return text + "}\n"
}

func stockVet(t *testing.T, args ...string) error {
	t.Helper()
	command, err := cuecmd.New(append([]string{"vet", "-c"}, args...))
	if err != nil {
		t.Fatal(err)
	}
	command.SetErr(io.Discard)
	return command.Run(t.Context())
}

func write(t testing.TB, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

const binding = "import \"github.com/misfire-run/misfire/schemas\"\nexperiments: schemas.#Experiments\n"

// reversedJSON turns the order of all fields round: CUE's guards can depend on it.
func reversedJSON(t *testing.T, v cue.Value) string {
	var parts []string
	switch v.Kind() {
	case cue.StructKind:
		for fields, _ := v.Fields(); fields.Next(); {
			parts = slices.Insert(parts, 0, strconv.Quote(fields.Selector().Unquoted())+":"+reversedJSON(t, fields.Value()))
		}
		return "{" + strings.Join(parts, ",") + "}"
	case cue.ListKind:
		for items, _ := v.List(); items.Next(); {
			parts = append(parts, reversedJSON(t, items.Value()))
		}
		return "[" + strings.Join(parts, ",") + "]"
	default:
		data, err := v.MarshalJSON()
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
}

// Each case goes through the cue command, and through Load as bound CUE and as JSON.
func TestSchemaAgreesWithStockCUE(t *testing.T) {
	cases := readCases(t)
	t.Chdir(t.TempDir())
	if _, err := spec.Init(".", "retry"); err != nil {
		t.Fatal(err)
	}
	for _, c := range cases {
		t.Run(strings.Join(c.changes, " "), func(t *testing.T) {
			write(t, "case.cue", binding+c.text())
			if err := stockVet(t, "case.cue"); (err == nil) != (c.want == "") {
				t.Errorf("cue vet gave %v, want %q", err, c.want)
			}
			write(t, "case.json", reversedJSON(t, cuecontext.New().CompileString(c.text())))
			for _, file := range []string{"case.cue", "case.json"} {
				_, err := spec.Load(t.Context(), file)
				oneLine := regexp.MustCompile(`^` + file + `:\d+:\d+: experiment "[^"]*": ` + regexp.QuoteMeta(c.want) + `.*$`)
				if (err == nil) != (c.want == "") || err != nil && !oneLine.MatchString(err.Error()) {
					t.Errorf("Load(%s) gave %v, want %q", file, err, c.want)
				}
			}
		})
	}
}

func TestStockCUEChecksPresets(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, preset := range schemas.PresetNames() {
		if _, err := spec.Init(".", preset); err != nil {
			t.Fatal(err)
		}
	}
	if err := stockVet(t, "."); err != nil {
		t.Fatalf("cue vet refuses the presets: %v", err)
	}
	write(t, "typo.cue", "package experiments\nexperimnets: {}\n")
	if stockVet(t, ".") == nil {
		t.Error("cue vet accepts a misspelt field at the top")
	}
}

func TestStockCUEAgreesOnSharedSettings(t *testing.T) {
	t.Chdir(t.TempDir())
	if _, err := spec.Init(".", "retry"); err != nil {
		t.Fatal(err)
	}
	for shared, valid := range map[string]bool{
		`experiments: e: safety: enabled: *true | bool`:                              false,
		`experiments: e: safety: {_enabled: *true | _, enabled: _enabled && true}`:   true,
		`#Shared: {task: _, agent: _, rules: _, expect: _}, experiments: e: #Shared`: false,
	} {
		write(t, "case.cue", binding+schemaCase{}.text()+shared)
		_, err := spec.Load(t.Context(), "case.cue")
		if stock := stockVet(t, "case.cue"); (stock == nil) != valid || (err == nil) != valid {
			t.Errorf("%s: cue vet gave %v, and Load %v", shared, stock, err)
		}
	}
}

func TestStockCUEChecksYAML(t *testing.T) {
	t.Chdir(t.TempDir())
	if _, err := spec.Init(".", "retry"); err != nil {
		t.Fatal(err)
	}
	for text, valid := range map[string]bool{yamlExperiment: true, yamlExperiment + "    tsak: t\n": false, yamlExperiment + "extra: 1\n": false} {
		write(t, "e.yaml", text)
		if err := stockVet(t, "-d", "#File", schemas.ImportPath, "e.yaml"); (err == nil) != valid {
			t.Errorf("cue vet gave %v for\n%s", err, text)
		}
	}
}

const yamlExperiment = `experiments:
  e:
    task: t
    agent: {kind: command, command: [agent]}
    rules: [{id: r, tool: pay, action: error}]
    expect: {output: {matches: ok}}
`
