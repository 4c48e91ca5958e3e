package spec

import (
	"fmt"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/ast"
)

var (
	serversPath     = cue.MakePath(cue.Str("servers"))
	serversFromPath = cue.MakePath(cue.Str("serversFrom"))
)

// importServers returns the experiment with the servers of its serversFrom in
// place of that field. They keep their positions in the file, and the schema
// then judges them like any other. It reports false if the file has problems.
func (e *evaluator) importServers(en entry, found *problems) (cue.Value, bool) {
	from, _ := en.value.LookupPath(serversFromPath).Default()
	name, _ := from.String()
	if name == "" {
		return en.value, true
	}
	fields, err := en.value.Fields()
	if err != nil {
		return en.value, true // The schema's refusal says more.
	}

	before := len(*found)
	path, err := (&Experiment{Dir: en.dir}).absolute(name)
	var servers []*ast.Field
	if err == nil {
		servers, err = readMCPConfig(e.context, path, found)
	}
	if err != nil {
		found.add(en.source.place(from), fmt.Sprintf("experiment %q: serversFrom: %v", en.name, err))
	}
	imported := &ast.StructLit{}
	for _, server := range servers {
		name, _, _ := ast.LabelName(server.Label)
		if own := en.value.LookupPath(serversPath).LookupPath(cue.MakePath(cue.Str(name))); own.Exists() {
			found.add(en.source.place(own), fmt.Sprintf("experiment %q: servers.%s: the name is already used at %s", en.name, name, positionOf(server.Pos())))
		}
		imported.Elts = append(imported.Elts, server)
	}
	if len(*found) > before {
		return en.value, false
	}

	value := e.context.BuildExpr(&ast.StructLit{Lbrace: en.value.Pos()})
	for fields.Next() {
		if fields.Selector().Unquoted() != "serversFrom" {
			value = value.FillPath(cue.MakePath(fields.Selector()), fields.Value())
		}
	}
	return value.FillPath(serversPath, e.context.BuildExpr(imported)), true
}
