package observe

import (
	"bytes"
	"regexp"

	"github.com/misfire-run/misfire/runner/judge"
)

// Answer searches the agent's output. With a pattern, the answer is its last
// match, or the first group of that match. Space around the answer is dropped.
func (p *Probes) Answer(output []byte, pattern string) judge.Answer {
	var answer judge.Answer
	if pattern != "" {
		compiled, err := regexp.Compile(pattern)
		if err != nil {
			return judge.Answer{Unread: "answerPattern: " + err.Error()}
		}
		matches := compiled.FindAllSubmatch(output, -1)
		if output, answer.Missing = nil, matches == nil; !answer.Missing {
			output = matches[len(matches)-1][min(1, compiled.NumSubexp())]
		}
	}
	output = bytes.TrimSpace(output)
	answer.Text, answer.Matches = string(output), p.answer.search(output)
	return answer
}
