package evidence_test

import (
	"fmt"
	"testing"

	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/judge"
)

// TestEveryFormatStillOpens holds later releases to the bundles that users have
// stored. Add a folder for each new format, and never write an old one again.
func TestEveryFormatStillOpens(t *testing.T) {
	for format := 1; format <= evidence.SchemaVersion; format++ {
		bundle, err := evidence.Open(fmt.Sprint("testdata/format-", format))
		if err != nil {
			t.Fatal(err)
		}
		report, flaws := bundle.Verify(t.Context())
		if flaws != nil || report.Count(judge.Pass) != 1 || report.Count(judge.Fail) != 1 {
			t.Errorf("format %d gives %+v, with flaws %q", format, report.Experiments, flaws)
		}
	}
}
