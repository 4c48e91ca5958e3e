package runner

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/misfire-run/misfire/runner/process"
	"github.com/misfire-run/misfire/runner/trace"
)

const (
	// maxStdout and maxLog bound what is kept of the agent's standard output, and of any other output.
	maxStdout = 32 << 20
	maxLog    = 1 << 20
	// cutMargin is dropped on both sides of a cut, where part of a secret would go unrecognised.
	cutMargin = 8 << 10
)

// log appends output to a file of the run's evidence, and returns it redacted.
func (r *agentRun) log(file string, output process.Output) string {
	redactor := r.suite.redactor
	var text string
	if output.Truncated {
		half := len(output.Text) / 2
		head, tail := redactor.Text(string(output.Text[:half])), redactor.Text(string(output.Text[half:]))
		cut := fmt.Sprintf("\n[… the middle of %d bytes is left out …]\n", output.Total)
		text = head[:max(0, len(head)-cutMargin)] + cut + tail[min(len(tail), cutMargin):]
	} else {
		text = redactor.Text(string(output.Text))
	}
	r.logsMu.Lock()
	defer r.logsMu.Unlock()
	r.logs[file] += text
	return text
}

var errorLine = regexp.MustCompile(`(?m)^\W*(\w*(Error|Exception)\b|(?i:error|fatal|panic)\b).*$`)

// lastWords picks the line of an output that is likeliest to say why a program
// failed: the last that names an error, since stack traces often follow it.
func lastWords(output string) string {
	const searched = 16 << 10
	output = strings.TrimSpace(output[max(0, len(output)-searched):])
	line := output[strings.LastIndexByte(output, '\n')+1:]
	if lines := errorLine.FindAllString(output, -1); lines != nil {
		line = lines[len(lines)-1]
	}
	return trace.Shorten(strings.TrimSpace(line), 300)
}

func withWords(what, words string) string {
	if words == "" {
		return what
	}
	return what + " (" + words + ")"
}
