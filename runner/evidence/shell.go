package evidence

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/misfire-run/misfire/runner/internal/shell"
)

var plainWord = regexp.MustCompile(`^[\w./:=@+-]+$`)

func shellWords(words ...string) string {
	for i, word := range words {
		switch {
		case Printable(word) != word: // a report would show a line break, for one, as a space
			words[i] = `"$(printf %b ` + shell.Quote(printfEscaped(word)) + `)"`
		case !plainWord.MatchString(word):
			words[i] = shell.Quote(word)
		}
	}
	return strings.Join(words, " ")
}

func printfEscaped(word string) string {
	var escaped strings.Builder
	for c := range strings.SplitSeq(word, "") {
		if c != `\` && Printable(c) == c {
			escaped.WriteString(c)
			continue
		}
		for _, b := range []byte(c) {
			fmt.Fprintf(&escaped, `\0%03o`, b)
		}
	}
	return escaped.String()
}
