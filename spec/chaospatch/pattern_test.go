package chaospatch

import (
	"regexp"
	"strings"
	"testing"
)

func TestTranslatedPatternsMatchAsInJavaScript(t *testing.T) {
	for _, c := range []struct{ pattern, match, other string }{
		{`"path":"a\.txt"`, `{"path":"a.txt"}`, `{"path":"aatxt"}`},
		{`a\sb`, "a\u3000b", "a_b"},
		{`^\S+$`, "ab", "a\u00a0b"},
		{`^[\s-x]+$`, "\v-x", "a"},
		{`a[^]b`, "a\nb", "ab"},
		{`a[\s\S]b`, "a\nb", "ab"},
		{`^[\u4e00-\u9fff]\x41\/$`, "中A/", "aA/"},
		{`(?<year>\d{4})(?:-|\b)`, "2027", "202"},
		{`\(?=[[(?!]`, "=[", "=a"},
		{`\\1\0`, "\\1\x00", `\1`},
		{`ok 👍$`, "ok 👍", "ok"},
	} {
		translated, err := translate(c.pattern)
		if err != nil {
			t.Errorf("%s: %v", c.pattern, err)
		} else if re := regexp.MustCompile(translated); !re.MatchString(c.match) || re.MatchString(c.other) {
			t.Errorf("%s became %s, which must match %q and not %q", c.pattern, translated, c.match, c.other)
		}
	}
}

func TestPatternsThatWouldChangeAreRefusedByName(t *testing.T) {
	for pattern, named := range map[string]string{
		`a(?=b)`: "lookahead", `(?<!a)b`: "lookbehind", `(a)\1`: "backreference", `(?<a>x)\k<a>`: "backreference",
		`\Aa`: `\A`, `a\z`: `\z`, `\p{L}`: `\p`, `\Qa\E`: `\Q`, `\a`: `\a`, `\cJ`: `\c`, `\x{41}`: `\x`, `\u{41}`: `\u`, `\ud83d`: `\ud83d`, `\012`: `\01`,
		`(?i)a`: "(?i", `(?P<a>b)`: "(?P", `[]a]`: "[]", `[[:alpha:]]`: "[:alpha:]", `[\b]`: `\b`, `[a\S]`: `\S`,
		`a{01}`: "{01", `👍+`: "👍+", `[👍]`: "👍", `a{1001}`: "repeat count", `a(`: "missing closing", `[a`: "missing closing", `a\`: "trailing backslash",
	} {
		if _, err := translate(pattern); err == nil || !strings.Contains(err.Error(), named) {
			t.Errorf("%s: got %v, want an error with %q", pattern, err, named)
		}
	}
}
