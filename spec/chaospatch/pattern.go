package chaospatch

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"
)

// spaces is what \s matches in JavaScript. It starts and ends with a class, so that a dash beside it makes no range.
const spaces = `\p{Z}\v\x{FEFF}\s`

var (
	// A token is an escape, a whole class, the start of a group, or a character.
	token       = regexp.MustCompile(`(?s)\\u[0-9A-Fa-f]{4}|\\x[0-9A-Fa-f]{2}|\\0\d?|\\.|\[(?:\\.|[^\]\\])*\]|\(\?<?.?|\{(?:\d+,)?0\d|[\x{10000}-\x{10FFFF}][*+?{]|.`)
	classToken  = regexp.MustCompile(`(?s)\\u[0-9A-Fa-f]{4}|\\x[0-9A-Fa-f]{2}|\\0\d?|\\.|\[:\^?[a-z]+:$|.`)
	sameEscape  = regexp.MustCompile(`^\\([dDwWtnrfv0[:punct:] ]|x..)$`)
	surrogate   = regexp.MustCompile(`(?i)^\\ud[89a-f]`)
	namedGroup  = regexp.MustCompile(`^\(\?(:|<\w)$`)
	lookarounds = map[string]string{"(?=": "lookahead", "(?!": "lookahead", "(?<=": "lookbehind", "(?<!": "lookbehind"}
)

// translate turns a JavaScript pattern without flags into the RE2 pattern that means the same.
func translate(pattern string) (string, error) {
	translated, err := translateEach(token, pattern, translateToken)
	if err == nil {
		_, err = regexp.Compile(translated)
	}
	return translated, err
}

func translateEach(tokens *regexp.Regexp, pattern string, translate func(string) (string, error)) (string, error) {
	var all strings.Builder
	for _, text := range tokens.FindAllString(pattern, -1) {
		translated, err := translate(text)
		if err != nil {
			return "", err
		}
		all.WriteString(translated)
	}
	return all.String(), nil
}

func translateToken(text string) (string, error) {
	switch {
	case text == `\s`:
		return "[" + spaces + "]", nil
	case text == `\S`:
		return "[^" + spaces + "]", nil
	case text == `\b`, text == `\B`, namedGroup.MatchString(text), utf8.RuneCountInString(text) == 1:
		return text, nil
	case text == `[^]`, text == `[\s\S]`, text == `[\S\s]`:
		return `[\s\S]`, nil
	case lookarounds[text] != "":
		return "", fmt.Errorf("RE2 has no %s, as in %s...)", lookarounds[text], text)
	case text[0] == '\\':
		return translateEscape(text)
	case text[0] == '[' && text != "[]":
		members, err := translateEach(classToken, text[1:len(text)-1], translateMember)
		return "[" + members + "]", err
	}
	return "", differs(text)
}

func translateMember(text string) (string, error) {
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case text == `\s`:
		return spaces, nil
	case text == "[":
		return `\[`, nil
	case first == '\\':
		return translateEscape(text)
	case size < len(text):
		return "", differs(text + "]")
	case first > 0xFFFF: // two characters to JavaScript
		return "", differs("[" + text + "]")
	}
	return text, nil
}

func translateEscape(text string) (string, error) {
	switch {
	case sameEscape.MatchString(text):
		return text, nil
	case len(text) == len(`\u0000`) && text[1] == 'u' && !surrogate.MatchString(text):
		return `\x{` + text[2:] + `}`, nil
	case strings.ContainsAny(text[1:2], "123456789k"):
		return "", fmt.Errorf("RE2 has no backreference, as in %s", text)
	}
	return "", differs(text)
}

func differs(text string) error {
	return fmt.Errorf("%s does not mean in RE2 what it means in JavaScript; write it another way", text)
}
