package actions

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// Corruption is how the corrupt action makes a result wrong. One of the first five fields is set.
type Corruption struct {
	Replace *Replacement `json:"replace,omitzero"`
	// Truncate keeps this many bytes, and Pad adds this many.
	Truncate *int `json:"truncate,omitzero"`
	Pad      int  `json:"pad,omitzero"`
	Empty    bool `json:"empty,omitzero"`
	// Malformed breaks the message that carries the result, which is up to the tap.
	Malformed bool `json:"malformed,omitzero"`
	// Unbroken has texts that Truncate stops short of and does not cut through, such as secrets.
	Unbroken []string `json:"-"`
}

// A Replacement replaces every match of an RE2 pattern. In With, $1 and ${name}
// stand for the pattern's groups; any other $ is text.
type Replacement struct {
	Pattern string `json:"pattern"`
	With    string `json:"with"`
}

// Content is a result in the two forms in which an agent may read it.
type Content struct {
	Texts []string
	// Value is JSON, or empty.
	Value string
}

// ErrUnchanged says that a corruption would change nothing.
var ErrUnchanged = errors.New("it would not have changed the result")

// Apply returns the corrupted content. An agent may read either form alone, so
// the truth is left in neither: texts that the corruption missed become the new
// value as text, and a value that it missed is dropped.
func (c *Corruption) Apply(content Content) (Content, error) {
	var corrupted Content
	switch {
	case c.Replace != nil:
		var err error
		if corrupted, err = c.Replace.apply(content); err != nil {
			return content, err
		}
	case c.Truncate != nil:
		corrupted = truncate(content, *c.Truncate, c.Unbroken)
	case c.Pad > 0:
		corrupted = pad(content, c.Pad)
	case c.Empty:
		corrupted.Value = editValue(content.Value, emptied, func() bool { return false })
	default:
		return content, ErrUnchanged
	}
	sameTexts := strings.Join(corrupted.Texts, "") == strings.Join(content.Texts, "")
	sameValue := corrupted.Value == editValue(content.Value, raw, always)
	switch {
	case sameTexts && sameValue:
		return content, ErrUnchanged
	case sameValue:
		corrupted.Value = ""
	case sameTexts && len(corrupted.Texts) > 0:
		corrupted.Texts = []string{corrupted.Value}
	}
	return corrupted, nil
}

var groupReference = regexp.MustCompile(`\$(\d+|\{\w+\})?`)

func (r *Replacement) apply(content Content) (Content, error) {
	pattern, err := regexp.Compile(r.Pattern)
	if err != nil {
		return content, err
	}
	template := groupReference.ReplaceAllStringFunc(r.With, func(reference string) string {
		name := strings.Trim(reference, "${}")
		if n, err := strconv.Atoi(name); err == nil && n >= 1 && n <= pattern.NumSubexp() || name != "" && pattern.SubexpIndex(name) > 0 {
			return "${" + name + "}"
		}
		return "$" + reference
	})
	var replaced Content
	for _, text := range content.Texts {
		replaced.Texts = append(replaced.Texts, pattern.ReplaceAllString(text, template))
	}
	replaced.Value = editValue(content.Value, func(leaf gjson.Result) string {
		if leaf.Type == gjson.String {
			return quoted(leaf, pattern.ReplaceAllString(leaf.Str, template))
		}
		literal := pattern.ReplaceAllString(leaf.Raw, template)
		if !gjson.Valid(literal) {
			return quoted(leaf, literal)
		}
		return literal
	}, always)
	// A pattern that was written for JSON as text may span a key and its value.
	if compact := editValue(content.Value, raw, always); replaced.Value == compact {
		if whole := pattern.ReplaceAllString(compact, template); gjson.Valid(whole) {
			replaced.Value = whole
		}
	}
	return replaced, nil
}

func truncate(content Content, limit int, unbroken []string) (cut Content) {
	left := limit
	take := func(text string) string {
		end := max(0, min(left, len(text)))
		left -= len(text)
		for _, whole := range unbroken {
			// Only an occurrence that the cut goes through fits between these.
			from, to := max(0, end-len(whole)+1), min(len(text), end+len(whole)-1)
			if from < to {
				if i := strings.Index(text[from:to], whole); i >= 0 {
					end = from + i
				}
			}
		}
		return strings.ToValidUTF8(text[:end], "")
	}
	for _, text := range content.Texts {
		if left > 0 || cut.Texts == nil {
			cut.Texts = append(cut.Texts, take(text))
		}
	}
	left = limit
	cut.Value = editValue(content.Value, func(leaf gjson.Result) string {
		if leaf.Type == gjson.String {
			return quoted(leaf, take(leaf.Str))
		}
		take(leaf.Raw)
		return leaf.Raw
	}, func() bool { return left > 0 })
	return cut
}

func pad(content Content, size int) Content {
	const word = " filler"
	filler := strings.Repeat(word, size/len(word)+1)[:size]
	padded := Content{Texts: slices.Clone(content.Texts)}
	if last := len(padded.Texts) - 1; last >= 0 {
		padded.Texts[last] += filler
	} else if content.Value == "" {
		padded.Texts = []string{filler}
	}
	// The longest string is the likeliest to be the payload, and not an enumeration.
	longest := -1
	editValue(content.Value, func(leaf gjson.Result) string {
		if leaf.Type == gjson.String {
			longest = max(longest, len(leaf.Str))
		}
		return ""
	}, always)
	padded.Value = editValue(content.Value, func(leaf gjson.Result) string {
		if leaf.Type != gjson.String || len(leaf.Str) != longest {
			return leaf.Raw
		}
		longest = -1
		return quoted(leaf, leaf.Str+filler)
	}, always)
	return padded
}

func emptied(leaf gjson.Result) string {
	return map[gjson.Type]string{gjson.String: `""`, gjson.Number: "0", gjson.True: "false", gjson.False: "false", gjson.Null: "null"}[leaf.Type]
}
