package spec

import (
	"bytes"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// holdsExperiments tells the experiments in a folder from its other CUE, JSON
// and YAML. It goes by the keys in the text, not by the parsed value, so that a
// broken or misspelt experiment is still taken, and then refused aloud.
func holdsExperiments(files ...*file) bool {
	keys := map[string]bool{}
	for _, f := range files {
		collectKeys(f.text, keys)
	}
	if keys["task"] && keys["rules"] && keys["expect"] {
		return true
	}
	named := false
	for key := range keys {
		named = named || levenshtein.ComputeDistance(key, "experiments") <= 2
	}
	hasField := keys["task"] || keys["rules"] || keys["expect"] || keys["agent"] || keys["safety"]
	return slices.ContainsFunc(files, func(f *file) bool {
		if f.err != nil && len(f.text) == 0 || named && (hasField || f.isCUE()) {
			return true
		}
		if !named && !f.isCUE() {
			return false
		}
		_, err := f.parse()
		return err != nil
	})
}

// collectKeys adds each word that stands before a colon, in lower case.
func collectKeys(text []byte, keys map[string]bool) {
	for {
		before, after, ok := bytes.Cut(text, []byte(":"))
		if !ok {
			return
		}
		before = bytes.TrimRight(before, "\"' \t")
		word := before[bytes.LastIndexAny(before, "\"' \t\r\n{,")+1:]
		if len(word) <= len("experiments")+2 {
			keys[strings.ToLower(string(word))] = true
		}
		text = after
	}
}
