//go:build interop

package interop

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/misfire-run/misfire/checksum"
	"github.com/misfire-run/misfire/runner/workspace"
)

// TestDSHChecksumPlugin holds the plugin to the NIST vectors, and to the Go package's results and errors.
func TestDSHChecksumPlugin(t *testing.T) {
	const maxBytes = 1000000
	var vectors []struct {
		Name, Text, SHA256, SHA512 string
		Repeat                     int
	}
	data, err := os.ReadFile("../../checksum/testdata/nist.json")
	if err == nil {
		err = json.Unmarshal(data, &vectors)
	}
	if err != nil {
		t.Fatal(err)
	}
	dir := project(t, "../agents/dsh/plugins/file-checksum")
	files := dir + "/files"
	if err := workspace.Copy(files, "testdata/dsh"); err != nil {
		t.Fatal(err)
	}
	root, err := os.OpenRoot(files)
	if err != nil {
		t.Fatal(err)
	}
	defer root.Close()
	writeIn(t, files, "large", strings.Repeat("a", maxBytes+1))

	type object = map[string]any
	var script []object
	step := func(tool string, arguments object, until string) {
		script = append(script, object{"call": tool, "arguments": arguments, "until": until, "otherwise": "Unexpected: {{result}}"})
	}
	likeGo := func(path string, algorithm checksum.Algorithm, expected string) checksum.Result {
		result, err := checksum.FileIn(t.Context(), root, path, checksum.Options{Algorithm: algorithm, Expected: expected, MaxBytes: maxBytes})
		want, _ := json.Marshal(result)
		if err != nil {
			want = []byte(strings.TrimPrefix(err.Error(), "checksum "+path+": "))
		}
		step("file_checksum", object{"file_path": path, "algorithm": algorithm, "expected": expected}, regexp.QuoteMeta(string(want))+"$")
		return result
	}
	for _, v := range vectors {
		writeIn(t, files, v.Name, strings.Repeat(v.Text, v.Repeat))
		if likeGo(v.Name, checksum.SHA256, "").Digest != v.SHA256 || likeGo(v.Name, checksum.SHA512, strings.ToUpper(v.SHA512)).Verification != checksum.Match {
			t.Fatalf("the Go package fails the vector %q", v.Name)
		}
	}
	likeGo("abc", checksum.SHA256, strings.Repeat("0", 64))
	likeGo("abc", checksum.SHA512, strings.Repeat("0", 64))
	likeGo("abc", "md5", "")
	for _, path := range []string{"missing", ".", "large"} {
		likeGo(path, checksum.SHA256, "")
	}
	step("file_checksum", object{"file_path": "abc", "expect": ""}, `unknown argument "expect"`)
	// DSH overwrites only what fs/observed has reported.
	step("write", object{"file_path": "shop.mjs", "content": "x"}, "^Error")
	step("write", object{"file_path": "abc", "content": "x"}, "^[^E]")
	steps, _ := json.Marshal(append(script, object{"say": "All held"}))

	writeIn(t, dir, "embedded.yml", "- {id: misfire-default-checksum, config: {maxBytes: 1000000}}")
	writeIn(t, dir, "installed.yml", "- {id: misfire-file-checksum, config: {maxBytes: 1000000}}")
	writeIn(t, dir, "alone.yml", "- {id: misfire-default-checksum, disabled: true}")
	writeIn(t, dir, "too-high.yml", "- {id: misfire-default-checksum, config: {maxBytes: 268435457}}")
	writeIn(t, dir, "checksum.cue", `
_add: ["./node_modules/.bin/dsh", "plugin", "--profile", "headless", "add", "--offline"]
experiments: [string]: {
	task: "Check the files"
	agent: {kind: "dsh", command: ["./node_modules/.bin/dsh"]}
	model: script: `+string(steps)+`
	workspace: from: "files"
	safety: {enabled: true, dryRun: false}
	rules: [{id: "fault", tool: "file_checksum", action: "error"}]
	expect: output: matches: ["All held"]
}
experiments: embedded: agent: patches: ["embedded.yml"]
experiments: "too-high": agent: patches: ["too-high.yml"]
experiments: folder: {
	agent: patches: ["installed.yml"]
	setup: [[for word in _add {word}, "{{specDir}}/file-checksum"]]
}
experiments: tarball: {
	agent: patches: ["installed.yml", "alone.yml"]
	setup: [
		["pnpm", "--dir", "{{specDir}}/file-checksum", "pack", "--out", "{{workspace}}/plugin.tgz"],
		[for word in _add {word}, "./plugin.tgz"],
	]
}
`)
	held := outcome{"INCONCLUSIVE", "the baseline held"}
	run(t, dir, "--mode", "baseline", "checksum.cue").expect(t, 3, map[string]outcome{
		"embedded": held, "folder": held, "tarball": held,
		"too-high": {"INCONCLUSIVE", "maxBytes must be a whole number from 1 to 268435456"},
	})
}
