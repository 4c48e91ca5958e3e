package actions

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"
)

func FuzzGlob(f *testing.F) {
	for _, glob := range []string{"", "*", "?", "a*b?c", "*a*ab", "*?é", `[a]\*`, "??", "é*"} {
		for _, name := range []string{"", "é", "aab", "a/b\nc", `[a]\x`, "èé"} {
			f.Add(glob, name)
		}
	}
	f.Fuzz(func(t *testing.T, glob, name string) {
		got := matchGlob(glob, name)
		translation := strings.NewReplacer(`\\`, `\\`, `\*`, ".*", `\?`, ".").Replace(regexp.QuoteMeta(glob))
		pattern, err := regexp.Compile("(?s)^" + translation + "$")
		if err == nil && utf8.ValidString(name) && got != pattern.MatchString(name) {
			t.Errorf("%q on %q gives %t, and /%s/ does not", glob, name, got, pattern)
		}
	})
}

func FuzzCorruption(f *testing.F) {
	for _, value := range []string{`{"a": [1, "é\ud83d", {"b": null}], "c\"": true}`, ` "text" `, `-1.5e3`, `[[],{}]`} {
		for _, replacement := range []Replacement{{"1", `"`}, {".*", ""}, {`(\w)`, `$1\`}, {`":`, "x"}, {"true", "[1] "}, {"", "\x00\xff"}} {
			f.Add(value, replacement.Pattern, replacement.With, uint8(len(replacement.With)))
		}
	}
	f.Fuzz(func(t *testing.T, value, pattern, with string, size uint8) {
		if !json.Valid([]byte(value)) {
			t.Skip()
		}
		for _, how := range []Corruption{{Replace: &Replacement{pattern, with}}, {Truncate: new(int(size))}, {Pad: int(size)}, {Empty: true}} {
			got, err := how.Apply(Content{Texts: []string{value}, Value: value})
			if got.Value != "" && !json.Valid([]byte(got.Value)) {
				t.Errorf("%+v makes %q of %q", how, got.Value, value)
			}
			if err == nil && got.Value == value && strings.Join(got.Texts, "") == value {
				t.Errorf("%+v leaves %q as it was, and does not say so", how, value)
			}
		}
	})
}
