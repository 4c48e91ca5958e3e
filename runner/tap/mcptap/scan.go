package mcptap

import (
	"strings"

	"github.com/tidwall/gjson"
)

// Finding where a large result ends is most of what relaying it costs. These
// functions do that in one pass, at several times the speed of a JSON parser,
// and check nothing: whether a message is valid is for its receiver to say.

// members calls visit with each key of the object that text starts with, and with
// the text from that key's value on. Visit returns the length of the value, and members that of the object.
func members(text string, visit func(key, rest string) int) (length int, closed bool) {
	for i := 1; i < len(text); {
		switch text[i] {
		case '}':
			return i + 1, true
		case '"':
			key := text[i : i+stringLength(text[i:])]
			rest := strings.TrimLeft(text[i+len(key):], ": \t\r\n")
			i = len(text) - len(rest) + visit(gjson.Parse(key).Str, rest)
		default:
			i++
		}
	}
	return len(text), false
}

// valueLength returns the length of the value that text starts with.
func valueLength(text string) int {
	for i, depth := 0, 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			if i += stringLength(text[i:]) - 1; depth == 0 {
				return i + 1
			}
		case '{', '[':
			depth++
		case '}', ']':
			if depth--; depth <= 0 {
				return i + 1 + depth
			}
		case ',', ' ', '\t', '\r', '\n':
			if depth == 0 {
				return i
			}
		}
	}
	return len(text)
}

func stringLength(text string) int {
	for end := 1; ; {
		i := strings.IndexByte(text[end:], '"')
		if i < 0 {
			return len(text)
		}
		end += i + 1
		backslashes := 0
		for text[end-2-backslashes] == '\\' {
			backslashes++
		}
		if backslashes%2 == 0 {
			return end
		}
	}
}

// take parses the value that text starts with, and returns its length.
func take(into *gjson.Result, text string) int {
	length := valueLength(text)
	*into = gjson.Parse(text[:length])
	return length
}

// field is not Result.Get, which takes the first of repeated keys where servers take the last.
func field(object gjson.Result, name string) (found gjson.Result) {
	if object.IsObject() {
		members(object.Raw, func(key, rest string) int {
			if key == name {
				return take(&found, rest)
			}
			return valueLength(rest)
		})
	}
	return found
}
