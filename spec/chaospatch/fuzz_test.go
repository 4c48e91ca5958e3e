package chaospatch

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"
)

func FuzzPatch(f *testing.F) {
	for _, name := range PresetNames() {
		text, err := Preset(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	for _, seed := range []string{
		`[{id: other, config: &c {a: !!js "x", b: "\"\"\"\\(x)"}}, {insert: [{id: more, config: *c}]},
  {id: tool-chaos, config: {seed: "#\"\\", rules: [{id: r, tool: t, action: abort, delayMs: 5, argumentsPattern: '\s"'}]}}]`,
		"- &a [*a]", "- {group: true, config: [{id: tool-chaos}]}", "[]\n---\n[]", "",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		patch, err := parse("p.yml", []byte(text))
		if err != nil || !utf8.ValidString(text) {
			return
		}
		// What DSH gets must be a patch in which the plugin is off.
		if again, err := parse("p.yml", []byte(patch.forDSH)); err == nil && again.config.enabled {
			t.Errorf("the plugin is still on in\n%s", patch.forDSH)
		} else if _, err := parseRows([]byte(patch.forDSH)); err != nil {
			t.Errorf("%v in\n%s", err, patch.forDSH)
		}
		plan, err := patch.Plan(t.Context(), Options{})
		if err != nil {
			if strings.Contains(err.Error(), "could not be evaluated") {
				t.Fatal(err)
			}
			return
		}
		// The patch's texts stay text in the CUE.
		e := plan.Experiments[0]
		if len(plan.Experiments) != 1 || len(e.Rules) != len(patch.config.rules) || e.Seed != patch.config.seed ||
			e.Workspace.Files[rowsFile] != strings.TrimSpace(patch.forDSH) {
			t.Errorf("%+v became %+v", patch, plan)
		}
	})
}

func FuzzTranslate(f *testing.F) {
	for _, seed := range []string{`a\sb`, `^[\s-x]+$`, `[^]`, `[\u4e00-\u9fff]\x41\/`, `(?<year>\d{4})(?:-|\b)`, `\(?=[[(?!]`, `(a)\1`, `👍+`, `[a`, `a\`, "a\nb"} {
		f.Add(seed, "a b")
	}
	f.Fuzz(func(t *testing.T, pattern, text string) {
		// A text with its punctuation escaped means itself in both dialects.
		if literal := regexp.QuoteMeta(text); utf8.ValidString(text) {
			if got, err := translate(literal); err != nil || got != literal {
				t.Errorf("the literal %q became %q, %v", literal, got, err)
			}
		}
		translated, err := translate(pattern)
		if err != nil {
			return
		}
		ours := regexp.MustCompile(translated)
		// On printable ASCII, a pattern that is accepted and that RE2 reads as it stands must keep its meaning.
		plain, err := regexp.Compile(pattern)
		if err != nil || strings.Contains(pattern, "[^]") || strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
			return
		}
		if ours.MatchString(text) != plain.MatchString(text) {
			t.Errorf("%q became %q, which differs on %q", pattern, translated, text)
		}
	})
}
