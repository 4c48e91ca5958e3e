package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/misfire-run/misfire/schemas"
)

const pluginDir = "../../examples/codex-plugin"

// readSkill finds the skill as Codex does, through the plugin's manifest.
func readSkill(t *testing.T) (folder, text string) {
	t.Helper()
	var manifest struct{ Name, Skills string }
	data, err := os.ReadFile(filepath.Join(pluginDir, ".codex-plugin", "plugin.json"))
	if err == nil {
		err = json.Unmarshal(data, &manifest)
	}
	paths, _ := filepath.Glob(filepath.Join(pluginDir, manifest.Skills, "*", "SKILL.md"))
	if err != nil || manifest.Name == "" || !strings.HasPrefix(manifest.Skills, "./") || len(paths) != 1 {
		t.Fatalf("the manifest %+v leads to the skills %v: %v", manifest, paths, err)
	}
	if data, err = os.ReadFile(paths[0]); err != nil {
		t.Fatal(err)
	}
	return filepath.Base(filepath.Dir(paths[0])), string(data)
}

func TestSkillFormat(t *testing.T) {
	folder, text := readSkill(t)
	var front struct{ Name, Description, License, Compatibility string }
	head, _, _ := strings.Cut(text, "\n---\n")
	decoder := yaml.NewDecoder(strings.NewReader(head))
	decoder.KnownFields(true)
	if err := decoder.Decode(&front); err != nil || !strings.HasPrefix(text, "---\n") {
		t.Fatalf("the front matter: %v", err)
	}
	if front.Name != folder || len(folder) > 64 || !regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`).MatchString(folder) {
		t.Errorf("the name %q must be that of the folder %q, in lower case with hyphens", front.Name, folder)
	}
	if front.Description == "" || len(front.Description) > 1024 || len(front.Compatibility) > 500 {
		t.Errorf("a text is empty or too long: %+v", front)
	}
	for _, row := range regexp.MustCompile("(?m)^\\| It .* `(.+)` \\|$").FindAllStringSubmatch(text, -1) {
		if !slices.Contains(schemas.PresetNames(), row[1]) {
			t.Errorf("there is no preset %q", row[1])
		}
	}
}

func TestSkillCommands(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip(err)
	}
	_, text := readSkill(t)
	script := "git init -q\ngit config user.name test\ngit config user.email test@example.com\nmisfire init chaos.patch.yml\n"
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(text, -1) {
		script += block[1]
	}
	cmd := exec.CommandContext(t.Context(), "sh", "-ec", script+"git ls-tree -r --name-only HEAD")
	cmd.Dir = t.TempDir()
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + t.TempDir(), "GORACE=atexit_sleep_ms=0"}
	output, err := cmd.CombinedOutput()
	for _, want := range []string{`"verdict": "PASS"`, "\nexperiments/retry.cue\n", "\nexperiments/chaos.cue\n"} {
		if err != nil || !strings.Contains(string(output), want) {
			t.Fatalf("want %q; got %v and\n%s", want, err, output)
		}
	}
}
