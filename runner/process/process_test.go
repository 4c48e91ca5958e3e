package process_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/misfire-run/misfire/runner/process"
	"github.com/misfire-run/misfire/runner/selfexec"
)

// long bounds waits that end at once unless something is broken.
const long = time.Minute

var env = []string{"PATH=" + os.Getenv("PATH")}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A shell is a running script. All its descendants hold its standard output,
// so the end of that stream proves, independently, that they are gone.
type shell struct {
	*process.Process
	t      *testing.T
	output *bufio.Reader
}

func start(t *testing.T, args ...string) shell {
	t.Helper()
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	p, err := process.Start(process.Command{Args: args, Env: env, Dir: t.TempDir(), Stdout: w})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = p.Stop(0)
		r.Close()
	})
	_ = r.SetReadDeadline(time.Now().Add(long))
	return shell{p, t, bufio.NewReader(r)}
}

func sh(t *testing.T, script string) shell {
	t.Helper()
	return start(t, "sh", "-c", script)
}

func (s shell) line() string {
	s.t.Helper()
	line, err := s.output.ReadString('\n')
	if err != nil {
		s.t.Fatalf("reading a line: %v", err)
	}
	return strings.TrimSpace(line)
}

func (s shell) rest() string {
	s.t.Helper()
	text, err := io.ReadAll(s.output)
	if err != nil {
		s.t.Fatalf("a process still holds the output: %v", err)
	}
	return string(text)
}

func (s shell) stop(grace time.Duration) string {
	s.t.Helper()
	if err := s.Stop(grace); err != nil {
		s.t.Fatal(err)
	}
	return s.rest()
}

// awaitLeftovers allows for forks that have yet to exec or exit.
func (s shell) awaitLeftovers(want ...string) {
	s.t.Helper()
	<-s.Done()
	for deadline := time.Now().Add(long); ; {
		got, err := s.Leftovers(time.Millisecond)
		if err == nil && slices.Equal(got, want) {
			return
		}
		if err != nil || time.Now().After(deadline) {
			s.t.Fatalf("Leftovers = %q, %v; want %q", got, err, want)
		}
	}
}

func TestExit(t *testing.T) {
	for _, tt := range []struct {
		script string
		want   process.Exit
		text   string
	}{
		{"true", process.Exit{}, "exit code 0"},
		{"exit 3", process.Exit{Code: 3}, "exit code 3"},
		{"kill -9 $$", process.Exit{Code: 137, Signal: "SIGKILL"}, "signal SIGKILL"},
		{"kill -9 0", process.Exit{Code: 137, Signal: "SIGKILL"}, "signal SIGKILL"},
		{"kill $PPID; kill -INT $PPID; kill -HUP $PPID; exit 4", process.Exit{Code: 4}, "exit code 4"},
	} {
		s := sh(t, tt.script)
		if got := s.Exit(); got != tt.want || got.String() != tt.text {
			t.Errorf("%s: ended with %#v (%s), want %#v (%s)", tt.script, got, got, tt.want, tt.text)
		}
		if names, err := s.Leftovers(0); names != nil || err != nil {
			t.Errorf("%s: Leftovers = %q, %v", tt.script, names, err)
		}
	}
}

func TestLostKeeper(t *testing.T) {
	// The script waits for its input, so that Start has returned before the keeper dies.
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	p := must(process.Start(process.Command{Args: []string{"sh", "-c", "read x; kill -9 $PPID; sleep 300"}, Env: env, Stdin: r}))
	w.Close()
	if got := p.Exit(); !got.Lost || got.Code == 0 {
		t.Errorf("Exit = %#v, want it lost", got)
	}
	if _, err := p.Leftovers(0); err == nil {
		t.Error("Leftovers claims to know")
	}
	if err := p.Stop(0); err == nil {
		t.Error("Stop claims that all are gone")
	}
}

func TestLeftovers(t *testing.T) {
	sh(t, "sleep 300 & (sleep 300 &)").awaitLeftovers("sleep", "sleep")

	s := sh(t, "sleep 0.1 &")
	<-s.Done()
	if names, err := s.Leftovers(long); names != nil || err != nil {
		t.Errorf("after a descendant that ends by itself: Leftovers = %q, %v", names, err)
	}
}

func TestStopAsksOnce(t *testing.T) {
	s := sh(t, `(trap 'echo child' TERM; (echo ready; exec sleep 300) & wait; sleep 0.1) &`)
	s.line()
	var stoppers sync.WaitGroup
	for range 4 {
		stoppers.Go(func() {
			if err := s.Stop(long); err != nil {
				t.Error(err)
			}
		})
	}
	stoppers.Wait()
	if got := s.stop(long); got != "child\n" {
		t.Errorf("output %q, want one SIGTERM handled", got)
	}
}

func TestStopKills(t *testing.T) {
	for name, script := range map[string]string{
		"ignores SIGTERM": `trap '' TERM; sleep 300 & echo ready; wait`,
		"keeps forking":   `trap '' TERM; echo ready; while :; do (sleep 300 &); done`,
		"forks and exits": `trap '' TERM; echo 'sh hop &' >hop; sh hop; echo ready; sleep 300`,
	} {
		t.Run(name, func(t *testing.T) {
			s := sh(t, script)
			s.line()
			s.stop(30 * time.Millisecond)
			if got := s.Exit(); got.Signal != "SIGKILL" {
				t.Errorf("ended with %s", got)
			}
		})
	}
}

func TestStopWakesAStoppedProcess(t *testing.T) {
	s := sh(t, `trap 'exit 7' TERM; (kill -STOP $$; echo ready; exec sleep 300) & wait`)
	s.line()
	s.stop(long)
	if got := s.Exit(); got.Code != 7 {
		t.Errorf("ended with %s, want its handler's exit code", got)
	}
}

func TestKeeperHoldsNoStream(t *testing.T) {
	s := sh(t, "exec sleep 300 >/dev/null")
	s.rest()
	select {
	case <-s.Done():
		t.Error("the program ended")
	default:
	}
}

func TestProgramInheritsNoDescriptor(t *testing.T) {
	if got := sh(t, `for fd in 3 4 5 6; do (: >&$fd) && echo $fd; done`).rest(); got != "" {
		t.Errorf("open descriptors: %q", got)
	}
}

// runner stands for misfire: it starts a command and prints how that ended.
var runner = selfexec.Register("test-runner", func(args []string) int {
	fmt.Println(must(process.Start(process.Command{Args: args, Env: env, Stdout: os.Stdout})).Exit())
	return 0
})

func TestRunnerKilled(t *testing.T) {
	args := must(runner.Command("sh", "-c", `trap '' TERM HUP; (sleep 300 &); echo ready; sleep 300`))
	// Not through Start, whose own keeper would clean up.
	cmd := exec.Command(args[0], args[1:]...)
	out := must(cmd.StdoutPipe()).(*os.File)
	_ = out.SetReadDeadline(time.Now().Add(long))
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	s := shell{t: t, output: bufio.NewReader(out)}
	s.line()
	_ = cmd.Process.Kill()
	s.rest()
	_ = cmd.Wait()
}

func TestIgnoredSignalsAreNotInherited(t *testing.T) {
	for _, name := range []string{"HUP", "INT", "TERM", "PIPE"} {
		args := must(runner.Command("sh", "-c", "kill -"+name+" $$"))
		s := start(t, append([]string{"sh", "-c", `trap '' ` + name + `; exec "$@"`, "sh"}, args...)...)
		if got := s.line(); got != "signal SIG"+name {
			t.Errorf("after SIG%s the program ended with %s", name, got)
		}
	}
}

func TestNothingLeaks(t *testing.T) {
	cycle := func() {
		_, _ = process.Start(process.Command{Args: []string{"true", strings.Repeat("x", 4<<20)}, Env: env})
		c := must(process.NewCapture(10))
		if err := must(process.Start(process.Command{Args: []string{"sleep", "300"}, Env: env, Stdout: c.File()})).Stop(0); err != nil {
			t.Error(err)
		}
		c.Close()
	}
	cycle()
	before := len(must(os.ReadDir("/dev/fd")))
	var cycles sync.WaitGroup
	for range 8 {
		cycles.Go(cycle)
	}
	cycles.Wait()
	if after := len(must(os.ReadDir("/dev/fd"))); after != before {
		t.Errorf("%d descriptors are open, %d were", after, before)
	}
	if pid, _ := syscall.Wait4(-1, nil, syscall.WNOHANG, nil); pid != -1 {
		t.Errorf("a child is left (wait4 gave %d)", pid)
	}
}

func TestStopWakesAStoppedKeeper(t *testing.T) {
	s := sh(t, "echo $PPID; exec sleep 300")
	if err := syscall.Kill(must(strconv.Atoi(s.line())), syscall.SIGSTOP); err != nil {
		t.Fatal(err)
	}
	s.stop(0)
}
