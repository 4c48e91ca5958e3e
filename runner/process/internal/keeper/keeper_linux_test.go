package keeper_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	_ "cuelang.org/go/cue/load" // as in the misfire binary

	"github.com/misfire-run/misfire/runner/process/internal/keeper"
)

func TestStartsBeforeCUE(t *testing.T) {
	initialisesCUE := func(args []string) bool {
		null, err := os.Open(os.DevNull)
		if err != nil {
			t.Fatal(err)
		}
		defer null.Close()
		cmd := exec.Command(args[0], args[1:]...)
		cmd.Env = []string{"GODEBUG=inittrace=1"}
		// A keeper ends when its socket does.
		cmd.ExtraFiles = []*os.File{null}
		trace, _ := cmd.CombinedOutput()
		return strings.Contains(string(trace), "init cuelang.org/")
	}
	args, err := keeper.Helper.Command()
	if err != nil {
		t.Fatal(err)
	}
	if !initialisesCUE([]string{args[0], "-test.list=^$"}) {
		t.Fatal("the trace does not show CUE's packages")
	}
	if initialisesCUE(args) {
		t.Error("an import of this package or of selfexec delays the keeper until CUE's packages have initialised")
	}
}
