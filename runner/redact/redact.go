// Package redact keeps secrets out of bundles and off the terminal.
package redact

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/misfire-run/misfire/runner/internal/rewrite"
)

// MinLength is the length below which a value is too likely to be ordinary text.
const MinLength = 8

// The markers are valid inside a pattern, because a redacted plan must still compile.
const passwordMarker = "<redacted>"

// A Secret is a value to hide, and the name that is shown in its place.
type Secret struct{ Name, Value string }

// A Redactor replaces secrets, their JSON and URL escapes, and passwords in URLs.
// The zero Redactor hides only the passwords.
type Redactor struct {
	forms    []string
	replacer *strings.Replacer
}

// New returns a Redactor for the secrets that are at least MinLength bytes long.
func New(secrets []Secret) *Redactor {
	markers := map[string]string{}
	for _, secret := range secrets {
		for _, value := range []string{secret.Value, strings.TrimSpace(secret.Value)} {
			if len(value) < MinLength {
				continue
			}
			for _, form := range spellings(value) {
				markers[form] = cmp.Or(markers[form], "<redacted:"+secret.Name+">")
			}
		}
	}
	if len(markers) == 0 {
		return &Redactor{}
	}
	// Longest first, so that a secret which starts with another is hidden whole.
	forms := slices.SortedFunc(maps.Keys(markers), func(a, b string) int { return len(b) - len(a) })
	var pairs []string
	for _, form := range forms {
		pairs = append(pairs, form, markers[form])
	}
	return &Redactor{forms, strings.NewReplacer(pairs...)}
}

// Forms returns every spelling of every secret.
func (r *Redactor) Forms() []string { return r.forms }

// Text returns text without its secrets.
func (r *Redactor) Text(text string) string {
	if r.replacer != nil {
		text = r.replacer.Replace(text)
	}
	if strings.Contains(text, "@") && (strings.Contains(text, "://") || strings.Contains(text, `:\/\/`)) {
		text = urlPassword.ReplaceAllString(text, "${1}"+passwordMarker+"@")
	}
	return text
}

// Value returns a deep copy of value with its free text redacted. Enumerations
// stay as they are, so no secret can change what the evidence means.
func Value[T any](r *Redactor, value T) T { return rewrite.Text(value, r.Text) }

// spellings lists the ways in which common encoders write a value.
func spellings(value string) []string {
	query := url.QueryEscape(value)
	percent := strings.ReplaceAll(query, "+", "%20")
	forms := []string{
		value, query, percent, url.PathEscape(value),
		strings.ReplaceAll(percent, "%2F", "/"), // Python's quote
		javaScriptUnescaped.Replace(percent),
	}
	for _, escaped := range []func(rune) bool{
		func(rune) bool { return false },
		func(c rune) bool { return strings.ContainsRune("<>&\u2028\u2029", c) }, // Go
		func(c rune) bool { return c > '~' },                                    // Python
	} {
		once := jsonEscape(value, escaped)
		forms = append(forms, once, jsonEscape(once, escaped), strings.ReplaceAll(once, "/", `\/`))
	}
	return forms
}

var (
	javaScriptUnescaped = strings.NewReplacer("%21", "!", "%27", "'", "%28", "(", "%29", ")", "%2A", "*")
	jsonShortEscapes    = map[rune]string{'"': `\"`, '\\': `\\`, '\n': `\n`, '\r': `\r`, '\t': `\t`, '\b': `\b`, '\f': `\f`}
)

func jsonEscape(value string, escaped func(rune) bool) string {
	var text strings.Builder
	for _, c := range value {
		switch short, ok := jsonShortEscapes[c]; {
		case ok:
			text.WriteString(short)
		case c < ' ' || escaped(c):
			for _, unit := range utf16.AppendRune(nil, c) {
				fmt.Fprintf(&text, `\u%04x`, unit)
			}
		default:
			text.WriteRune(c)
		}
	}
	return text.String()
}
