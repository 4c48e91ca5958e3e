//go:build interop

package checksum_test

import (
	"bytes"
	"os/exec"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/misfire-run/misfire/checksum"
)

func TestSumsAgreeWithSha256sum(t *testing.T) {
	dir := t.TempDir()
	args := []string{"--"}
	for _, name := range []string{"plain", " space", "*star", "back\\slash", "new\nline", "return\r", "-", "é/ü"} {
		write(t, dir, name, name)
		args = append(args, "./"+name)
	}
	manifest, err := checksum.Tree(t.Context(), dir)
	must(t, err)
	var ours bytes.Buffer
	must(t, manifest.WriteSums(&ours))
	check := exec.CommandContext(t.Context(), "sha256sum", "--check", "--strict")
	check.Dir, check.Stdin = dir, &ours
	if out, err := check.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}

	list := exec.CommandContext(t.Context(), "sha256sum", args...)
	list.Dir = dir
	theirs, err := list.Output()
	must(t, err)
	parsed, err := checksum.ParseSums(bytes.NewReader(theirs))
	must(t, err)
	delete(manifest, "é")
	if diff := cmp.Diff(manifest, parsed); diff != "" {
		t.Error(diff)
	}
}
