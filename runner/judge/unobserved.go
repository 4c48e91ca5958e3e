package judge

import (
	"fmt"
	"strings"
)

// MaxSearched is the size of the largest file that patterns are matched against.
const MaxSearched = 256 << 20

// pastLimit ends what TooLarge returns. A bundle keeps only that text, so the advice goes by it.
const pastLimit = " MiB are searched"

// stillRunning ends the detail of a check of state that a tool may have been changing.
const stillRunning = " was still running"

// TooLarge says why a text of size bytes was not searched. It follows a verb, such as "the agent printed".
func TooLarge(size, limit int64) string {
	return fmt.Sprintf("%d bytes, and no more than %d%s", size, limit>>20, pastLimit)
}

// nextForUnobserved says what to do about the details of unobserved checks.
func nextForUnobserved(doubts []string) string {
	for _, doubt := range doubts {
		if strings.HasSuffix(doubt, stillRunning) {
			return "Have the tool end when it is cancelled. A server at a URL cannot show that under MCP 2026-07-28: name it by its command, use block in place of abort, or check only calls and output."
		}
		if !strings.HasSuffix(doubt, pastLimit) {
			return "A check that looks at nothing proves nothing: correct its tool, pattern or path, or remove it."
		}
	}
	return "Have the agent write less there, or check a file with a command in expect.commands, which can read any size."
}
