package doctor

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTestedVersionsAgree(t *testing.T) {
	read := func(path string) []byte {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	var manifest struct {
		Dependencies map[string]string
		Pnpm         struct{ Overrides map[string]string }
	}
	if err := json.Unmarshal(read("../interop/testdata/package.json"), &manifest); err != nil {
		t.Fatal(err)
	}
	page := string(read("../../docs/doctor.md"))
	listed := func(pattern string) map[string]string {
		versions := map[string]string{}
		for _, row := range regexp.MustCompile(pattern).FindAllStringSubmatch(page, -1) {
			versions[row[1]] = row[2]
		}
		return versions
	}
	if table := listed("(?m)^\\| `(\\S+)` \\| (\\d\\S+) \\|"); !maps.Equal(table, manifest.Dependencies) {
		t.Errorf("docs/doctor.md has the table\n%v\nbut the interop tests run\n%v", table, manifest.Dependencies)
	}
	if overrides := listed(`(?m)^ +"(\S+)": "(\d\S+)",?$`); !maps.Equal(overrides, manifest.Pnpm.Overrides) {
		t.Errorf("docs/doctor.md has the overrides\n%v\nbut the interop tests use\n%v", overrides, manifest.Pnpm.Overrides)
	}
	for _, p := range programs {
		if p.tested != manifest.Dependencies[p.npm] {
			t.Errorf("%s: doctor knows version %q, but the interop tests run %q", p.name, p.tested, manifest.Dependencies[p.npm])
		}
		advised := p.tested
		if p.minimum != "" {
			advised = fmt.Sprint(strings.TrimSuffix(p.minimum, ".0"), " or later")
		}
		if !strings.Contains(p.remedy, advised) || !strings.Contains(page, advised) {
			t.Errorf("%s: the remedy and docs/doctor.md must both say %q", p.name, advised)
		}
	}
}
