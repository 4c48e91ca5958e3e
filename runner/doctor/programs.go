package doctor

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"time"

	"github.com/misfire-run/misfire/spec"
)

// A program is one that is known to answer --version and do nothing else.
type program struct {
	name string
	// kind is the kind of agent that starts it, and runtime the program that it runs on.
	kind    spec.AgentKind
	runtime string
	// key is the variable that the agent takes its model's key from.
	key string
	// npm is its package. A program has either a tested version or a minimum.
	npm, tested, minimum string
	remedy               string
}

// docs/doctor.md lists these too.
var programs = []program{
	{name: "node", minimum: "22.19.0", remedy: "Install Node.js 22.19 or later, and put it first on PATH."},
	{name: "dsh", kind: spec.KindDSH, runtime: "node", key: "DEEPSEEK_API_KEY", npm: "@deepseek-ai/dsh", tested: "0.1.0-rc.8", remedy: "Install @deepseek-ai/dsh 0.1.0-rc.8 with pnpm, as docs/doctor.md shows, and put dsh on PATH."},
	{name: "claude", kind: spec.KindClaude, key: "ANTHROPIC_API_KEY", npm: "@anthropic-ai/claude-code", tested: "2.1.358", remedy: "Install @anthropic-ai/claude-code 2.1.358, and put claude on PATH."},
	{name: "codex", kind: spec.KindCodex, key: "CODEX_API_KEY", npm: "@openai/codex", tested: "0.177.4", remedy: "Install @openai/codex 0.177.4, and put codex on PATH."},
	{name: "gemini", kind: spec.KindGemini, runtime: "node", key: "GEMINI_API_KEY", npm: "@google/gemini-cli", tested: "0.72.0", remedy: "Install @google/gemini-cli 0.72.0, and put gemini on PATH."},
	{name: "opencode", kind: spec.KindOpenCode, npm: "opencode-ai", tested: "1.19.5", remedy: "Install opencode-ai 1.19.5, and put opencode on PATH."},
}

func findProgram(fits func(program) bool) program {
	if i := slices.IndexFunc(programs, fits); i >= 0 {
		return programs[i]
	}
	return program{}
}

var versionPattern = regexp.MustCompile(`\d+\.\d+\.\d+(-[0-9A-Za-z.]+)?`)

// askVersion gives the program an empty home and no variable but PATH, and keeps only the version of what it prints.
func askVersion(ctx context.Context, path string) (string, error) {
	home, err := os.MkdirTemp("", "misfire-doctor-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(home)
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
	defer cancel()
	cmd := exec.CommandContext(ctx, path, "--version")
	cmd.Dir, cmd.Env, cmd.WaitDelay = home, []string{"HOME=" + home, "PATH=" + os.Getenv("PATH")}, time.Second
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("--version failed: %w", err)
	}
	if version := versionPattern.Find(output); version != nil {
		return string(version), nil
	}
	return "", errors.New("--version printed no version")
}
