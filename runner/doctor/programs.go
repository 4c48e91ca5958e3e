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
