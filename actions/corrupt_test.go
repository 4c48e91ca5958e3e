package actions

import (
	"errors"
	"strings"
	"testing"
)

func TestCorruption(t *testing.T) {
	replace := func(pattern, with string) Corruption { return Corruption{Replace: &Replacement{pattern, with}} }
	for name, test := range map[string]struct {
		how Corruption
		// Each is the texts, joined by |, and the value. No want means no change.
		given, want [2]string
	}{
		"both forms":          {replace("42", "17"), [2]string{"Total: 42|42", `{"n42": 42, "s": ["x42"]}`}, [2]string{"Total: 17|17", `{"n42":17,"s":["x17"]}`}},
		"groups and dollars":  {replace(`(?P<a>\d)(\d)`, "$2${a} $9 $"), [2]string{"42"}, [2]string{"24 $9 $"}},
		"a key and its value": {replace(`"ok":true`, `"ok":false`), [2]string{`{"ok":true}`, `{"ok": true}`}, [2]string{`{"ok":false}`, `{"ok":false}`}},
		"a missed value":      {replace("Total", "Sum"), [2]string{"Total: 42", `{"n":42}`}, [2]string{"Sum: 42"}},
		"a missed text":       {replace("42", "17"), [2]string{"forty-two", `{"n":42}`}, [2]string{`{"n":17}`, `{"n":17}`}},
		"no match":            {replace("z", "y"), [2]string{"a", `{ "a": "\u0061" }`}, [2]string{}},
		"truncate":            {Corruption{Truncate: new(4)}, [2]string{"ab|cé|f", `{"a":["abc","def","g"],"b":"h"}`}, [2]string{"ab|c", `{"a":["abc","d"],"b":""}`}},
		"already short":       {Corruption{Truncate: new(4)}, [2]string{"abcd", `["abcd"]`}, [2]string{}},
		"pad":                 {Corruption{Pad: 9}, [2]string{"a|b", `{"k":"x","v":"long"}`}, [2]string{"a|b filler f", `{"k":"x","v":"long filler f"}`}},
		"empty":               {Corruption{Empty: true}, [2]string{"a", `{"a":[1],"b":{"c":"d","e":2,"f":true}}`}, [2]string{"", `{"a":[],"b":{"c":"","e":0,"f":false}}`}},
		"already empty":       {Corruption{Empty: true}, [2]string{"", `{"a":[]}`}, [2]string{}},
	} {
		got, err := test.how.Apply(Content{Texts: strings.Split(test.given[0], "|"), Value: test.given[1]})
		if test.want == [2]string{} {
			if !errors.Is(err, ErrUnchanged) {
				t.Errorf("%s: got %q, %v", name, got, err)
			}
		} else if err != nil || [2]string{strings.Join(got.Texts, "|"), got.Value} != test.want {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, test.want)
		}
	}
}
