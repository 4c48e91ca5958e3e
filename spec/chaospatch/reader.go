package chaospatch

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/go-multierror"
	"go.yaml.in/yaml/v3"
)

// A reader gathers the chaos row from all the rows that write to it.
type reader struct {
	path     string
	problems multierror.Error
	// ids are those of the plugin's rows, its reporter's included.
	ids []string

	id               string
	config, disabled *yaml.Node
}

func (r *reader) refuse(at *yaml.Node, format string, args ...any) {
	r.problems.Errors = append(r.problems.Errors, fmt.Errorf("%s:%d: %s", r.path, at.Line, fmt.Sprintf(format, args...)))
}

// withoutChaos reads the plugin's rows and returns the others.
func (r *reader) withoutChaos(rows []*yaml.Node, inserted bool) (others []*yaml.Node) {
	for _, row := range rows {
		if row.Kind != yaml.MappingNode {
			r.refuse(row, "a row must be a mapping")
			continue
		}
		id, name := lookup(row, "id").Value, lookup(row, "name").Value
		insert, children := lookup(row, "insert"), lookup(row, "config")
		switch {
		case insert.Kind == yaml.SequenceNode:
			if insert.Content = r.withoutChaos(insert.Content, true); len(insert.Content) == 0 {
				continue
			}
		case id == reporterID || strings.HasPrefix(name, packageName+"/"):
			r.switchOff(id)
			continue
		case id == chaosID || name == packageName || id != "" && id == r.id:
			r.switchOff(id)
			r.readRow(row, id, name, inserted)
			continue
		case children.Kind == yaml.SequenceNode && lookup(row, "group").Value == "true":
			before := r.id
			children.Content = r.withoutChaos(children.Content, true)
			if r.id != before {
				r.refuse(row, "the %s row is in a group, which can switch it off or narrow it; move it to the top", chaosID)
			}
		}
		others = append(others, row)
	}
	return others
}

func (r *reader) switchOff(id string) {
	if id != "" && !slices.Contains(r.ids, id) {
		r.ids = append(r.ids, id)
	}
}

// readRow follows DSH: a later row replaces config and disabled, each as a whole.
func (r *reader) readRow(row *yaml.Node, id, name string, inserted bool) {
	if id == "" {
		id = packageName
	}
	switch {
	case r.id != "" && (r.id != id || inserted):
		r.refuse(row, "this is a second instance of %s; put all rules in one row", packageName)
	case !inserted && name != "" && name != packageName:
		r.refuse(row, "DSH skips this row, as its name is not %s; correct or remove the name", packageName)
	}
	r.id = id
	r.refuseScripts("", row)
	for _, f := range r.fields(field{"", row}, "id", "name", "config", "disabled") {
		switch f.name {
		case "config":
			r.config = f.value
		case "disabled":
			r.disabled = f.value
		}
	}
}

func (r *reader) refuseScripts(name string, node *yaml.Node) {
	if isScript(node) {
		r.refuse(node, "%s: a !!js value cannot be imported; write the value itself", name)
	}
	for i, child := range node.Content {
		if node.Kind == yaml.MappingNode && i%2 == 1 {
			name = node.Content[i-1].Value
		}
		r.refuseScripts(name, child)
	}
}

func isScript(node *yaml.Node) bool { return node.ShortTag() == "!!js" }

// lookup returns an empty node for a key that the mapping lacks.
func lookup(mapping *yaml.Node, key string) *yaml.Node {
	for pair := range slices.Chunk(mapping.Content, 2) {
		if pair[0].Value == key {
			return pair[1]
		}
	}
	return &yaml.Node{}
}
