// Package chaospatch turns a DSH patch that configures the dsh-tool-chaos plugin
// into an experiment, in which Misfire injects what the plugin would have.
package chaospatch

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/misfire-run/misfire/spec"
)

const (
	packageName = "dsh-tool-chaos"
	chaosID     = "tool-chaos"
	reporterID  = "tool-chaos-reporter"

	// maxSize bounds a patch, both as it is saved and with its aliases written out.
	maxSize = 1 << 20
)

// A Patch is a patch file, split into the plugin's settings and the rest.
type Patch struct {
	path   string
	config config
	// forDSH is a patch with the other rows, which also switches off an installed dsh-tool-chaos.
	forDSH string
}

// Read reads a patch file. The error has a line for each problem.
func Read(path string) (*Patch, error) {
	text, err := spec.ReadText(path, maxSize)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Op == "read" {
		return nil, fmt.Errorf("%s: %w", path, pathErr.Err)
	} else if err != nil {
		return nil, err
	}
	return parse(path, text)
}

func parse(path string, text []byte) (*Patch, error) {
	rows, err := parseRows(text)
	if err != nil {
		return nil, errors.New(path + yamlError.ReplaceAllString(": "+err.Error(), ":$1:"))
	}
	r := &reader{path: path, ids: []string{chaosID, reporterID}}
	r.problems.ErrorFormat = func(errs []error) string { return errors.Join(errs...).Error() }
	others := r.withoutChaos(rows, false)
	if r.id == "" && r.problems.Len() == 0 {
		return nil, fmt.Errorf("%s: has no row with the id %s; 'misfire init FILE.patch.yml' writes one", path, chaosID)
	}
	patch := &Patch{path: path, config: r.readConfig(r.config)}
	if r.disabled != nil && r.boolean(field{"disabled", r.disabled}, false) {
		patch.config.enabled = false
	}
	if err := r.problems.ErrorOrNil(); err != nil {
		return nil, err
	}
	patch.forDSH, err = encodeRows(others, r.ids)
	return patch, err
}

var yamlError = regexp.MustCompile(`^: yaml: line (\d+):`)

func parseRows(text []byte) ([]*yaml.Node, error) {
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	var document, second yaml.Node
	if err := decoder.Decode(&document); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if len(document.Content) == 0 || document.Content[0].Kind != yaml.SequenceNode {
		return nil, errors.New("a patch must be a YAML list of rows")
	}
	if err := decoder.Decode(&second); !errors.Is(err, io.EOF) {
		return nil, errors.New("a patch must be one YAML document")
	}
	if !fits(&document, 0, new(int)) {
		return nil, fmt.Errorf("with its aliases written out, the patch is larger than %d MiB or nested more than %d levels deep", maxSize>>20, spec.MaxDepth)
	}
	// Decoding refuses a repeated key.
	if err := document.Decode(new(any)); err != nil {
		return nil, err
	}
	return standalone(document.Content[0]).Content, nil
}

// fits adds the node's size to size, and reports whether it keeps the limits. An alias that loops does not.
func fits(node *yaml.Node, depth int, size *int) bool {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	*size += 1 + len(node.Value)
	return *size <= maxSize && depth <= spec.MaxDepth &&
		!slices.ContainsFunc(node.Content, func(child *yaml.Node) bool { return !fits(child, depth+1, size) })
}

// standalone copies a node without aliases, since an anchor may be in a row that is taken out.
func standalone(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return standalone(node.Alias)
	}
	copied := &yaml.Node{Kind: node.Kind, Style: node.Style, Value: node.Value, Line: node.Line}
	if node.Style&yaml.TaggedStyle != 0 {
		copied.Tag = node.Tag
	}
	if node.Kind == yaml.ScalarNode && node.Style == 0 && node.Value == "" {
		copied.Value = "null" // the encoder would quote an empty value in some places
	}
	for _, child := range node.Content {
		copied.Content = append(copied.Content, standalone(child))
	}
	return copied
}

func encodeRows(rows []*yaml.Node, switchedOff []string) (string, error) {
	var all []any
	for _, row := range rows {
		all = append(all, row)
	}
	for _, id := range switchedOff {
		all = append(all, struct {
			ID       string
			Disabled bool
		}{id, true})
	}
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(all), encoder.Close())
	return text.String(), err
}
