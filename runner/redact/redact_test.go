package redact

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestText(t *testing.T) {
	redactor := New(append(Passwords("postgres://app:p%40ssw0rd-9@db/app mysql://me:with/a-slash@db http://host:8080/me@mail.org"),
		Secret{"KEY", `a b/"é<(1)`}, Secret{"SHORT", "1234567"}, Secret{"A", "prefix-1"}, Secret{"B", "prefix-1-and-more"}, Secret{"LINE", "with-newline\n"}))
	for text, want := range map[string]string{
		`a b/"é<(1)`:                   "<redacted:KEY>",
		`a b/\"é<(1)`:                  "<redacted:KEY>",
		`a b/\"é\u003c(1)`:             "<redacted:KEY>",
		`a b/\"\u00e9<(1)`:             "<redacted:KEY>",
		`a b\/\"\u00e9<(1)`:            "<redacted:KEY>",
		`a b/\\\"é<(1)`:                "<redacted:KEY>",
		`a+b%2F%22%C3%A9%3C%281%29`:    "<redacted:KEY>",
		`a%20b%2F%22%C3%A9%3C(1)`:      "<redacted:KEY>",
		`a%20b/%22%C3%A9%3C%281%29`:    "<redacted:KEY>",
		"1234567":                      "1234567",
		"prefix-1-and-more, prefix-1":  "<redacted:B>, <redacted:A>",
		"with-newline.":                "<redacted:LINE>.",
		"it is p@ssw0rd-9":             "it is <redacted:password>",
		"https://me:x@y@host/a:b@c":    "https://me:<redacted>@host/a:b@c",
		"mysql://me:with/a-slash@db":   "mysql://me:<redacted>@db",
		"Basic YXBwOnBAc3N3MHJkLTk=":   "Basic <redacted:password>",
		"redis://:pw@host":             "redis://:<redacted>@host",
		"http://host:8080/me@mail.org": "http://host:8080/me@mail.org",
	} {
		if got := redactor.Text(text); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestValueCopiesAndKeepsEnumerations(t *testing.T) {
	type phase string
	type record struct {
		Phase phase
		Notes map[string][]string
		Next  *record
		Raw   json.RawMessage
	}
	build := func(text, number string) record {
		return record{
			Phase: "baseline", Notes: map[string][]string{text: {text}},
			Next: &record{Raw: json.RawMessage(`{"a":[` + number + `,1e400,null,{}]}`)},
		}
	}
	original := build("baseline", "12345678")
	got := Value(New([]Secret{{"S", "baseline"}, {"N", "12345678"}}), original)
	if diff := cmp.Diff(build("<redacted:S>", `"\u003credacted:N\u003e"`), got); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(build("baseline", "12345678"), original); diff != "" {
		t.Errorf("the original changed: %s", diff)
	}
}
