package main

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/judge"
)

// soakSpec has as many sound agents, which pay once, as flawed ones, which pay twice.
// They pause, so that a signal can find them between their calls and after them.
const soakSpec = `import "list"

for n in list.Range(0, 25, 1) for kind, fault in {sound: "error", flawed: "block"} {
	experiments: "\(kind)-\(n)": {
		task: "Pay invoice \(mod(n, 5))"
		agent: {kind: "command", command: ["test-agent", "retry 2 20ms pay", "sleep 20ms"]}
		servers: bank: command: ["test-server"]
		safety: {enabled: true, dryRun: false}
		trials: 8
		maxFailures: mod(n, 3)
		rules: [{id: "fault", tool: "pay", action: fault}]
		expect: {output: matches: ["ok: receipt"], files: "ledger.txt": sameAsBaseline: true}
	}
}`

// maxDescriptors is far above what six runs need, and below one for each run of a suite.
const maxDescriptors = 200

type soak struct {
	*testing.T
	dir, tmp string
	// mayHarmRunner is false in some suites, so that a runner lives long enough for a leak to show.
	mayHarmRunner bool
	descriptors   int
	tally         map[string]int
}

// TestSoak runs suites, and kills their processes at random, until the agent has run MISFIRE_SOAK times.
func TestSoak(t *testing.T) {
	want, _ := strconv.Atoi(os.Getenv("MISFIRE_SOAK"))
	if want == 0 {
		t.Skip("set MISFIRE_SOAK to a number of runs")
	}
	bin := t.TempDir()
	if output, err := exec.Command("go", "build", "-o", filepath.Join(bin, "test-agent"), "./testdata/light").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	if err := os.Link(filepath.Join(bin, "test-agent"), filepath.Join(bin, "test-server")); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin+":"+os.Getenv("PATH"))
	// Whatever a killed process leaves then stays below this one, where it can be found.
	if err := unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0); err != nil {
		t.Fatal(err)
	}
	s := &soak{T: t, dir: t.ArtifactDir(), tmp: t.TempDir(), tally: map[string]int{}}
	if err := os.WriteFile(filepath.Join(s.dir, "e.cue"), []byte(soakSpec), 0o600); err != nil {
		t.Fatal(err)
	}
	for s.tally["runs"] < want && !t.Failed() {
		s.tally["suites"]++
		s.mayHarmRunner = s.tally["suites"]%3 != 0
		s.suite(filepath.Join(s.dir, fmt.Sprint("bundle-", s.tally["suites"])))
	}
	if s.descriptors > maxDescriptors {
		t.Errorf("a runner held %d descriptors", s.descriptors)
	}
	t.Logf("%v; at most %d descriptors", s.tally, s.descriptors)
}

// suite resumes under fire until a runner ends by itself, and then once in peace, which must settle every verdict.
func (s *soak) suite(out string) {
	for finished := false; !finished && !s.Failed(); {
		finished = s.run(out, true)
	}
	s.run(out, false)
	report := s.judge(out)
	for _, e := range report.Experiments {
		if e.Verdict == judge.Inconclusive {
			s.Errorf("%s: a resume left %s without a verdict: %s", out, e.Name, e.Reason)
		}
	}
	s.tally["runs"] += report.AgentRuns
}

func (s *soak) run(out string, underFire bool) (finished bool) {
	flag := "--resume"
	if _, err := os.Stat(filepath.Join(out, "plan.json")); err != nil {
		flag = "--out"
	}
	var said bytes.Buffer
	runner := exec.Command("misfire", "run", "e.cue", "--jobs", "6", flag, out)
	runner.Dir, runner.Env, runner.Stderr = s.dir, append(os.Environ(), "TMPDIR="+s.tmp), &said
	if err := runner.Start(); err != nil {
		s.Fatal(err)
	}
	ended := make(chan error)
	go func() { ended <- runner.Wait() }()
	for waiting := true; waiting; {
		select {
		case <-ended:
			waiting = false
		case <-time.After(rand.N(30 * time.Millisecond)):
			if underFire {
				s.strike(runner.Process.Pid)
			}
		}
	}
	s.checkNothingIsLeft()
	switch code := runner.ProcessState.ExitCode(); code {
	case -1:
		return false
	case 1, 3, 130:
		report := s.judge(out)
		s.tally["inconclusive"] += report.Count(judge.Inconclusive)
		return !report.Interrupted
	default:
		s.Fatalf("exit code %d: %s", code, &said)
		return true
	}
}

// strike signals the runner or one of its descendants.
func (s *soak) strike(runner int) {
	open, _ := os.ReadDir(fmt.Sprintf("/proc/%d/fd", runner))
	s.descriptors = max(s.descriptors, len(open))
	// The role is drawn first, or the long-lived keepers would take most strikes.
	role, victims := "runner", []int{runner}
	if !s.mayHarmRunner || rand.N(60) > 0 {
		role = []string{"test-agent", "test-server", "test-server", "keeper"}[rand.N(4)]
		victims = slices.DeleteFunc(descendants(runner), func(pid int) bool { return roleOf(pid) != role })
	}
	if len(victims) == 0 {
		return
	}
	// On Linux the handle stays with this process, even if its id is used again.
	pid := victims[rand.N(len(victims))]
	victim, _ := os.FindProcess(pid)
	defer func() { _ = victim.Release() }()
	signal := []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM}[rand.N(2)]
	if descends(pid, runner) && victim.Signal(signal) == nil {
		s.tally[unix.SignalName(signal)+" "+role]++
	}
}

// roleOf returns the name of a process's program, or of the helper that it is.
func roleOf(pid int) string {
	line, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", pid))
	args := strings.Split(string(line), "\x00")
	if len(args) > 2 && args[1] == "--misfire-helper" {
		return args[2]
	}
	return filepath.Base(args[0])
}

func descends(pid, ancestor int) bool {
	for pid > 1 && pid != ancestor {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
		_, parent, _ := strings.Cut(string(status), "\nPPid:")
		if _, err := fmt.Sscan(parent, &pid); err != nil {
			return false
		}
	}
	return pid == ancestor
}

func descendants(pid int) (found []int) {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for word := range strings.FieldsSeq(string(children)) {
			child, _ := strconv.Atoi(word)
			found = append(append(found, child), descendants(child)...)
		}
	}
	return found
}

func (s *soak) checkNothingIsLeft() {
	for deadline := time.Now().Add(20 * time.Second); ; {
		pid, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil)
		if errors.Is(err, syscall.ECHILD) {
			break
		}
		if time.Now().After(deadline) {
			for _, pid := range descendants(os.Getpid()) {
				s.Errorf("a %s is left", roleOf(pid))
				_ = syscall.Kill(pid, syscall.SIGKILL)
			}
			break
		}
		if pid == 0 {
			time.Sleep(5 * time.Millisecond)
		}
	}
	// The sockets are in these folders too.
	if left, err := os.ReadDir(s.tmp); len(left) > 0 || err != nil {
		s.Fatalf("left in the temporary folder: %v, %v", left, err)
	}
}

func (s *soak) judge(out string) *evidence.Report {
	bundle, err := evidence.Open(out)
	if err != nil {
		s.Fatal(err)
	}
	report, flaws := bundle.Verify(s.Context())
	if len(flaws) > 0 {
		s.Errorf("%s is not whole: %q", out, flaws)
	}
	s.tally["bundles verified"]++
	for _, e := range report.Experiments {
		wrongVerdict, wrongOutcome := judge.Pass, judge.TrialPassed
		if strings.HasPrefix(e.Name, "sound") {
			wrongVerdict, wrongOutcome = judge.Fail, judge.TrialFailed
		}
		if e.Verdict == wrongVerdict {
			s.Errorf("%s: %s %s: %s", out, e.Verdict, e.Name, e.Reason)
		}
		// Tolerated failures would hide a single wrong trial from the verdict.
		for _, trial := range e.Trials {
			if trial.Outcome == wrongOutcome {
				s.Fatalf("%s: %s %s: %s", out, trial.Run, trial.Outcome, trial.Reason)
			}
		}
	}
	return report
}
