//go:build interop

package interop

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/misfire-run/misfire/runner/workspace"
)

const (
	workflowTemplate = "../../examples/ci/github-actions.yml"
	jobTemplate      = "../../examples/ci/kubernetes-job.yaml"
)

// ciSuite notes each run in the file starts. A file flawed makes its experiments fail, and while one called slow exists, trials wait.
const ciSuite = `
for n in [1, 2, 3, 4] {
	experiments: "e\(n)": {
		task: "Read the invoice"
		model: script: [{call: "read_file", arguments: path: "invoice.txt", until: "Total", attempts: 2}, {say: "{{result}}"}]
		servers: files: builtin: "workspace"
		workspace: files: "invoice.txt": "Total: 42"
		safety: {enabled: true, dryRun: false}
		rules: [{id: "flaky", tool: "read_file", action: "error"}]
		expect: commands: [{command: ["sh", "-c", "echo >>{{specDir}}/starts"]}]
		expect: faulted: commands: [{command: ["sh", "-c", "cd {{specDir}}; touch waiting; while test -e slow; do sleep 0.05; done; test ! -e flawed"]}]
	}
}
`

// A ciProject is a checkout with a suite.
type ciProject struct {
	t   *testing.T
	dir string
}

func newCIProject(t *testing.T, files ...string) ciProject {
	t.Helper()
	p := ciProject{t, t.TempDir()}
	mustSucceed(t, os.Mkdir(p.path(""), 0o700))
	mustSucceed(t, os.WriteFile(p.path("suite.cue"), []byte(ciSuite), 0o600))
	for _, file := range files {
		mustSucceed(t, os.WriteFile(p.path(file), nil, 0o600))
	}
	return p
}

func (p ciProject) path(name string) string { return filepath.Join(p.dir, "experiments", name) }

func (p ciProject) start(words []string, env ...string) *exec.Cmd {
	cmd := exec.CommandContext(p.t.Context(), words[0], words[1:]...)
	cmd.Dir, cmd.Env = p.dir, append([]string{"HOME=" + p.dir, "GORACE=atexit_sleep_ms=0"}, env...)
	cmd.Stdout, cmd.WaitDelay = &strings.Builder{}, time.Second
	cmd.Stderr = cmd.Stdout
	mustSucceed(p.t, cmd.Start())
	return cmd
}

func (p ciProject) exits(want int, cmd *exec.Cmd) {
	p.t.Helper()
	if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != want {
		p.t.Fatalf("%v, want exit code %d, from %s\n%s", cmd.ProcessState, want, cmd.Args[len(cmd.Args)-1], cmd.Stdout)
	}
}

func fileText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	mustSucceed(t, err)
	return string(text)
}

func TestWorkflowPassesActionlint(t *testing.T) {
	lint := func(text string) ([]byte, error) {
		cmd := exec.CommandContext(t.Context(), installed(t, "../../.ci/tools/bin/actionlint"), "-shellcheck", installed(t, "../../.ci/tools/bin/shellcheck"), "-")
		cmd.Stdin = strings.NewReader(text)
		return cmd.CombinedOutput()
	}
	workflow := fileText(t, workflowTemplate)
	if out, err := lint(workflow); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
	if _, err := lint(strings.Replace(workflow, "matrix.shard", "matrix.part", 1)); err == nil {
		t.Error("actionlint accepts a broken workflow")
	}
}

// The steps that use an action are played by copying folders.
func TestWorkflowShell(t *testing.T) {
	var workflow struct {
		Jobs map[string]struct {
			Strategy struct{ Matrix struct{ Shard []int } }
			Steps    []struct {
				Run, Uses string
				Env       map[string]string
				With      struct{ Name, Pattern, Path string }
			}
		}
	}
	mustSucceed(t, yaml.Unmarshal([]byte(fileText(t, workflowTemplate)), &workflow))
	shards, artifacts := workflow.Jobs["shard"].Strategy.Matrix.Shard, t.TempDir()

	// job wants the last script to end with the code, and returns the job's summary.
	job := func(p ciProject, name string, shard, code int, env ...string) string {
		temp := t.TempDir()
		expand := strings.NewReplacer("${{ runner.temp }}", temp, "${{ matrix.shard }}", strconv.Itoa(shard), "${{ strategy.job-total }}", strconv.Itoa(len(shards))).Replace
		added, summary := filepath.Join(temp, "path"), filepath.Join(temp, "summary")
		mustSucceed(t, os.WriteFile(added, nil, 0o600))
		mustSucceed(t, os.WriteFile(summary, nil, 0o600))
		for _, step := range workflow.Jobs[name].Steps {
			artifact := filepath.Join(artifacts, expand(step.With.Name+step.With.Pattern))
			switch {
			case strings.Contains(step.Uses, "/upload-"):
				mustSucceed(t, os.RemoveAll(artifact))
				mustSucceed(t, workspace.Copy(artifact, expand(step.With.Path)))
			case strings.Contains(step.Uses, "/download-"):
				matches, _ := filepath.Glob(artifact)
				for _, match := range matches {
					mustSucceed(t, os.CopyFS(expand(step.With.Path), os.DirFS(match)))
				}
				if step.With.Name == "misfire" { // An artifact keeps no modes.
					mustSucceed(t, os.Chmod(filepath.Join(temp, "bin/misfire"), 0o600))
				}
			case step.Run != "":
				stepEnv := []string{"RUNNER_TEMP=" + temp, "GITHUB_PATH=" + added, "GITHUB_STEP_SUMMARY=" + summary, "PATH=/usr/bin:/bin:" + strings.TrimSpace(fileText(t, added))}
				for key, value := range step.Env {
					stepEnv = append(stepEnv, key+"="+expand(value))
				}
				want := 0
				if strings.Contains(step.Run, "misfire report") {
					want = code
				}
				p.exits(want, p.start([]string{"bash", "-ec", step.Run}, append(stepEnv, env...)...))
			}
		}
		return fileText(t, summary)
	}

	buildEnv := os.Environ()
	if info, _ := debug.ReadBuildInfo(); slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		buildEnv = append(buildEnv, "GOFLAGS=-race") // which is what the build cache holds
	}
	job(ciProject{t, "../.."}, "build", 0, 0, buildEnv...)
	p := newCIProject(t)
	expect := func(code int, text string) {
		t.Helper()
		if summary := job(p, "report", 0, code); !strings.Contains(summary, text) {
			t.Errorf("the job summary lacks %q:\n%s", text, summary)
		}
	}
	for _, shard := range shards[1:] {
		job(p, "shard", shard, 0)
	}
	expect(3, "missing: shard 1/4")
	job(p, "shard", 1, 0)
	expect(0, "# Misfire: PASS\n\n4 experiments")
	job(newCIProject(t, "flawed"), "shard", 1, 0)
	expect(1, "# Misfire: FAIL")
}

func TestKubernetesJobShell(t *testing.T) {
	var job struct {
		Spec struct {
			Completions int
			Template    struct {
				Spec struct {
					Containers []struct {
						Command []string
						Env     []struct{ Name, Value string }
					}
				}
			}
		}
	}
	mustSucceed(t, yaml.Unmarshal([]byte(fileText(t, jobTemplate)), &job))
	container, merge, volume := job.Spec.Template.Spec.Containers[0], job.Spec.Completions-1, t.TempDir()
	if strings.Contains(strings.Join(container.Command, " "), "$$") {
		t.Error("Kubernetes would rewrite $$ in the command")
	}
	p := newCIProject(t, "slow")
	pod := func(jobName string, index int) *exec.Cmd {
		var env []string
		for _, variable := range container.Env {
			env = append(env, variable.Name+"="+variable.Value)
		}
		return p.start(container.Command, append(env, "EVIDENCE="+volume, "RUN="+jobName, fmt.Sprint("JOB_COMPLETION_INDEX=", index),
			"PATH=/usr/bin:/bin:"+filepath.Dir(os.Getenv(binaryVariable)))...)
	}
	starts := func() int { return len(fileText(t, p.path("starts"))) }

	// The merge waits. The first shard is evicted in its trial, and keeps its baseline.
	merging, evicted := pod("a", merge), pod("a", 0)
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if _, err := os.Stat(p.path("waiting")); err == nil {
			break
		}
	}
	mustSucceed(t, evicted.Process.Signal(syscall.SIGTERM))
	p.exits(143, evicted)
	mustSucceed(t, os.Remove(p.path("slow")))
	before := starts()
	if p.exits(0, pod("a", 0)); starts() != before+1 {
		t.Errorf("the restarted pod made %d runs, want 1", starts()-before)
	}
	for index := 1; index < merge; index++ {
		p.exits(0, pod("a", index))
	}
	p.exits(0, merging)

	// A new Job takes over nothing. Its FAIL ends a shard for good, and fails the merge.
	mustSucceed(t, os.WriteFile(p.path("flawed"), nil, 0o600))
	for index := range merge {
		p.exits(0, pod("b", index))
	}
	before = starts()
	if p.exits(0, pod("b", 0)); starts() != before {
		t.Error("a shard that had failed ran again")
	}
	p.exits(1, pod("b", merge))

	mustSucceed(t, os.WriteFile(p.path("suite.cue"), []byte("{"), 0o600))
	p.exits(2, pod("c", 0))
}
