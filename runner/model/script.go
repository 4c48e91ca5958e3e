package model

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/misfire-run/misfire/runner/internal/rewrite"
	"github.com/misfire-run/misfire/spec"
)

// gaveUp quotes no pattern and no result, which a check on the answer might match.
const gaveUp = "I gave up."

// codeTool is the one tool that DSH offers in Code Mode.
const codeTool = "run_code"

// A script is a list of steps, ready to be followed. It knows no wire format.
type script []step

type step struct {
	spec.Step
	until     *regexp.Regexp
	otherwise script
}

// A move is what the model does next: it calls a tool or, with no tool, says text.
type move struct {
	tool      string
	arguments json.RawMessage
	text      string
}

func compile(steps []spec.Step) (script, error) {
	compiled := make(script, len(steps))
	for i, source := range steps {
		var err error
		if compiled[i], err = compileStep(source); err != nil {
			return nil, fmt.Errorf("step %d: %w", i+1, err)
		}
	}
	return compiled, nil
}

func compileStep(source spec.Step) (s step, err error) {
	s.Step = source
	s.Arguments = []byte("{}")
	if len(source.Arguments) > 0 {
		var compact bytes.Buffer
		if err := json.Compact(&compact, source.Arguments); err != nil {
			return s, fmt.Errorf("arguments: %w", err)
		}
		s.Arguments = compact.Bytes()
	}
	if source.Code != "" {
		s.Call = codeTool
		if s.Arguments, err = json.Marshal(object{"code": source.Code, "description": "Run the script's code"}); err != nil {
			return s, fmt.Errorf("code: %w", err)
		}
	}
	// The empty pattern matches every result.
	if s.until, err = regexp.Compile(source.Until); err != nil {
		return s, fmt.Errorf("until: %w", err)
	}
	if s.otherwise, err = compile(source.Otherwise); err != nil {
		return s, fmt.Errorf("otherwise: %w", err)
	}
	if len(s.otherwise) == 0 {
		s.otherwise = script{{Step: spec.Step{Say: gaveUp}}}
	}
	return s, nil
}

// calls reports whether any step calls a tool that is says yes to.
func (s script) calls(is func(tool string) bool) bool {
	return slices.ContainsFunc(s, func(st step) bool { return st.Call != "" && is(st.Call) || st.otherwise.calls(is) })
}

// next replays the script over the results of the calls so far, and returns the
// move after them. The tool in it has the script's name for it. A step has spent
// its attempts if lost says so of its tool, given the results still to be replayed.
func (s script) next(results []result, placeholders map[string]string, lost func(tool string, ahead []result) bool) move {
	// A repeated call keeps its arguments, so last follows latest only when the step is over.
	last, latest, attempts := "", "", 0
	for len(s) > 0 {
		current := s[0]
		if current.Call == "" {
			return move{text: expand(current.Say, placeholders, last)}
		}
		if attempts >= cmp.Or(current.Attempts, 1) || lost(current.Call, results) {
			s, last, attempts = slices.Concat(current.otherwise, s[1:]), latest, 0
			continue
		}
		if len(results) == 0 {
			return move{tool: current.Call, arguments: expand(current.Arguments, placeholders, last)}
		}
		latest, results = results[0].text, results[1:]
		attempts++
		if current.until.MatchString(latest) {
			s, last, attempts = s[1:], latest, 0
		}
	}
	return move{text: last}
}

// expand fills in all placeholders in one pass, so that what one puts in stays text.
func expand[T any](value T, placeholders map[string]string, result string) T {
	values := map[string]string{spec.PlaceholderResult: result}
	maps.Copy(values, placeholders)
	return rewrite.Text(value, func(text string) string { return spec.Expand(text, values) })
}
