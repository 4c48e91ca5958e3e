package spec

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/hashicorp/go-multierror"
)

func TestModest(t *testing.T) {
	for text, want := range map[string]bool{
		`import "github.com/misfire-run/misfire/schemas", x: *"*" | schemas.#Pattern @note()`: true,
		`x: "\("x" * 2)"`:                  false,
		`import s "strings", x: s.Repeat`:  false,
		`import "example.com/own", x: own`: false,
		"@extern(embed)\npackage p":        false,
		strings.Repeat("\n", modestSize+1): false,
	} {
		if got := modest([]*source{{files: []*file{{path: "e.cue", text: []byte(text)}}}}); got != want {
			t.Errorf("%.80q: got %t", text, got)
		}
	}
}

func specFile(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "e.cue")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestChildGivesWhatThisProcessGives(t *testing.T) {
	valid := specFile(t, `experiments: e: {
		task: "t"
		servers: s: command: ["./s"]
		model: script: [{call: "pay", arguments: {to: "<a&b>", sum: 12345678901234567890}}, {say: "ok"}]
		rules: [{id: "r", tool: "pay", action: "corrupt", truncate: 0}]
		expect: {exitCode: 0, files: a: exists: false, calls: [{tool: "pay", attempted: max: 0, minGap: "1.5s"}]}
	}`)
	for _, paths := range [][]string{{valid}, {"../examples/..."}} {
		want, err := loadHere(t.Context(), paths, acceptAll)
		got, childErr := askChild(t.Context(), loadBudget, paths...)
		if diff := cmp.Diff(want, got); diff != "" || err != nil || childErr != nil {
			t.Error(diff, err, childErr)
		}
	}

	invalid := specFile(t, strings.Repeat("\n", 8)+"experiments: a: task: 1\nexperiments: b: task: 2")
	_, want := loadHere(t.Context(), []string{invalid}, acceptAll)
	_, got := askChild(t.Context(), loadBudget, invalid)
	if all, ok := errors.AsType[*multierror.Error](got); !ok || len(all.Errors) < 2 || got.Error() != want.Error() {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLoadOutlivesARefusedAllocation(t *testing.T) {
	path := specFile(t, `x: "x" * 1000000 * 1000000`)
	// A system that grants the terabyte leaves the refusal to watch.
	if _, err := Load(t.Context(), path); err == nil || !strings.HasPrefix(err.Error(), relative(path)+": loading takes more ") {
		t.Errorf("got %v", err)
	}
}

func TestChildEndsWithTheContext(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := askChild(ctx, loadBudget, specFile(t, `import "list", x: list.Range(0, 1e9, 1)`)); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestChildIsKilledWhenItOutgrowsTheBudget(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs /proc")
	}
	small := budget{heap: 32 << 20}
	if _, err := askChild(t.Context(), small, specFile(t, `import "list", x: list.Range(0, 1e9, 1)`)); !errors.Is(err, crash(small.overHeap())) {
		t.Errorf("got %v", err)
	}
}

func TestCrashIsOneLine(t *testing.T) {
	for report, want := range map[string]string{
		"runtime: goroutine stack exceeds 1000000000-byte limit\nfatal error: stack overflow\n": "128 MiB of stack",
		"fatal error: concurrent map writes\n\ngoroutine 1":                                     "concurrent map writes",
		"": "(signal: killed)",
	} {
		if got := crashOf(errors.New("signal: killed"), report).Error(); !strings.Contains(got, want) || strings.Contains(got, "\n") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
