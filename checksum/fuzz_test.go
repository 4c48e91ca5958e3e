package checksum_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/misfire-run/misfire/checksum"
)

// FuzzSums requires that what is accepted reads back the same once it has been written.
func FuzzSums(f *testing.F) {
	for _, text := range []string{abc + "  a\n", `\` + abc + ` *a\nb\\`, "\ufeff# c\r\n\r\n" + abc + "  ./-\r\n", abc + "  ././a", abc + "  ./", abc + " a", `\` + abc + `  \x`} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		manifest, err := checksum.ParseSums(strings.NewReader(text))
		if err != nil {
			return
		}
		var written strings.Builder
		must(t, manifest.WriteSums(&written))
		if again, err := checksum.ParseSums(strings.NewReader(written.String())); err != nil || !maps.Equal(again, manifest) {
			t.Errorf("%q reads back as %q, %v", manifest, again, err)
		}
	})
}
