package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"github.com/misfire-run/misfire/spec"
)

const checkout = "../.."

// A page is what the tests need of a Markdown file.
type page struct {
	path                  string
	links, anchors, spans []string
	blocks                []block
}

type block struct {
	// place is the page and line, and info the words after the opening fence.
	place, info, text string
}

var notInAnchor = regexp.MustCompile(`[^\p{L}\p{N} _-]`)

func readPage(t *testing.T, path string) page {
	t.Helper()
	source, err := os.ReadFile(filepath.Join(checkout, path))
	if err != nil {
		t.Fatal(err)
	}
	p := page{path: path}
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Link:
			p.links = append(p.links, string(node.Destination))
		case *ast.Heading:
			title := strings.ToLower(string(node.Lines().Value(source)))
			p.anchors = append(p.anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(title, ""), " ", "-"))
		case *ast.CodeSpan:
			p.spans = append(p.spans, string(node.FirstChild().(*ast.Text).Value(source)))
		case *ast.FencedCodeBlock:
			if node.Info != nil {
				line := 1 + bytes.Count(source[:node.Info.Segment.Start], []byte("\n"))
				p.blocks = append(p.blocks, block{fmt.Sprint(path, ":", line), string(node.Info.Value(source)), string(node.Lines().Value(source))})
			}
		}
		return ast.WalkContinue, nil
	})
	return p
}

// readManual returns the README first.
func readManual(t *testing.T) []page {
	t.Helper()
	pages := []page{readPage(t, "README.md"), readPage(t, "examples/README.md")}
	entries, err := os.ReadDir(filepath.Join(checkout, "docs"))
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		pages = append(pages, readPage(t, "docs/"+entry.Name()))
	}
	return pages
}

// eachBlock runs a subtest for each block in a language that fits a pattern.
func eachBlock(t *testing.T, language string, fits *regexp.Regexp, test func(*testing.T, block)) {
	found := false
	for _, p := range readManual(t) {
		for _, b := range p.blocks {
			if strings.Fields(b.info)[0] == language && fits.MatchString(b.text) {
				found = true
				t.Run(b.place, func(t *testing.T) {
					t.Parallel()
					test(t, b)
				})
			}
		}
	}
	if !found {
		t.Errorf("found no %s block", language)
	}
}

func TestDocsLinks(t *testing.T) {
	pages := readManual(t)
	for _, p := range pages {
		if p.path != "README.md" && !slices.Contains(pages[0].links, p.path) {
			t.Errorf("README.md has no link to %s", p.path)
		}
		for _, link := range p.links {
			if strings.Contains(link, "://") {
				continue
			}
			file, anchor, _ := strings.Cut(link, "#")
			target := p.path
			if file != "" {
				target = filepath.Join(filepath.Dir(p.path), file)
			}
			if _, err := os.Stat(filepath.Join(checkout, target)); err != nil {
				t.Errorf("%s: the link %s leads nowhere", p.path, link)
			} else if anchor != "" && !slices.Contains(readPage(t, target).anchors, anchor) {
				t.Errorf("%s: the link %s names no heading", p.path, link)
			}
		}
	}
}

// A command in running text may lack its arguments, so only its names are checked.
func TestDocsCommandsInText(t *testing.T) {
	for _, p := range append(readManual(t), readPage(t, "examples/codex-plugin/skills/prove-recovery/SKILL.md")) {
		for _, span := range p.spans {
			words := strings.Fields(span)
			if len(words) < 2 || words[0] != "misfire" || strings.HasPrefix(words[1], "-") {
				continue
			}
			root := newRootCommand()
			root.InitDefaultCompletionCmd()
			cmd, _, err := root.Find(words[1:])
			if err != nil {
				t.Errorf("%s: %s: %v", p.path, span, err)
				continue
			}
			for _, word := range words {
				if name, ok := strings.CutPrefix(word, "--"); ok && name != "help" && cmd.Flags().Lookup(name) == nil {
					t.Errorf("%s: %s: there is no flag %s", p.path, span, word)
				}
			}
		}
	}
}

func TestDocsCUE(t *testing.T) {
	eachBlock(t, "cue", regexp.MustCompile(""), func(t *testing.T, b block) {
		path := filepath.Join(t.TempDir(), "block.cue")
		source := completed(b.text)
		if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := spec.Load(t.Context(), path); err != nil {
			t.Errorf("%v\nin\n%s", err, source)
		}
	})
}

// completed adds to a fragment the required fields that it does not have. A whole experiment stays as it is.
func completed(source string) string {
	has := func(field string) bool { return regexp.MustCompile(`(?m)^\s*` + field + `:`).MatchString(source) }
	var lacking string
	for field, value := range map[string]string{"task": `"t"`, "agent": `kind: "dsh"`, "expect": `output: matches: "x"`} {
		if !has(field) {
			lacking += field + ": " + value + "\n"
		}
	}
	switch {
	case !has("experiments"):
		return "experiments: fragment: {\n" + source + lacking + "}\n"
	case !has("task"):
		return source + "experiments: fragment: {}\nexperiments: [string]: {\n" + lacking + "}\n"
	}
	return source
}

var (
	misfireLine = regexp.MustCompile(`(?m)^[^#\n]*?(?:^|[|&;(] *)(?:misfire|go run \./cmd/misfire) (?:.*\\\n)*.*`)
	// What explore is shown on always has a flaw.
	failing = regexp.MustCompile(`#.*FAIL|misfire explore|found\.cue`)
	// Explore would wait out safety.timeout for each hang and drop, and a short one is flaky.
	quickly = strings.NewReplacer("go run ./cmd/misfire", "misfire", "misfire explore", "misfire explore --action block")
)

// TestDocsCommands runs the lines that call misfire, each block in a folder of its own. A line must exit with 0, or with
// the code of the verdict in its comment. In a block that opens with "sh needs=PROGRAM", the flags are only parsed.
func TestDocsCommands(t *testing.T) {
	eachBlock(t, "sh", misfireLine, func(t *testing.T, b block) {
		dir := docsProject(t)
		for _, line := range misfireLine.FindAllString(b.text, -1) {
			script, want := quickly.Replace(line), exitCode(0)
			switch {
			case strings.Contains(b.info, " needs="):
				script, _, _ = strings.Cut(script, " | ")
				script = `misfire() { command misfire "$@" --help; }; ` + script
			case failing.MatchString(line):
				want = exitFail
			case strings.Contains(line, "INCONCLUSIVE"):
				want = exitInconclusive
			}
			cmd := exec.CommandContext(t.Context(), "/bin/sh", "-c", script)
			// The PATH has only this test's programs, so that doctor finds no real agent.
			self, _ := exec.LookPath("misfire")
			cmd.Dir, cmd.Env = dir, []string{"PATH=" + filepath.Dir(self), "HOME=" + t.TempDir(), "GORACE=atexit_sleep_ms=0", "DIGEST=" + digestOfABC}
			if output, err := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != int(want) {
				t.Fatalf("%s\nwant %v; got %v and\n%s", line, want, err, output)
			}
		}
	})
}

const digestOfABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"

// docsProject makes a folder with the files that the pages' commands name.
func docsProject(t *testing.T) string {
	t.Helper()
	read := func(path string) []byte {
		data, err := os.ReadFile(filepath.Join(checkout, path))
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	payment := read("examples/double-payment/double-payment.cue")
	dir := t.TempDir()
	for path, data := range map[string][]byte{
		"examples/retry/retry.cue":                   read("examples/retry/retry.cue"),
		"examples/double-payment/double-payment.cue": payment,
		"task.cue":                 regexp.MustCompile(`(?m)^\trules: .*`).ReplaceAll(payment, nil),
		"experiments/retry.cue":    read("schemas/presets/retry.cue"),
		"experiments/fallback.cue": read("schemas/presets/fallback.cue"),
		"app.tar":                  []byte("abc"),
		"dist/app.tar":             []byte("abc"),
	} {
		if _, err := spec.Create(filepath.Join(dir, path), data); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}
