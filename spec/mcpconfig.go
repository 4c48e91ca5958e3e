package spec

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/ast"
)

// An mcpConfig is a file in which another program keeps its MCP servers.
type mcpConfig struct {
	// project is the folder that the file's relative paths start from.
	project string
	found   *problems
}

// editorFolders hold a project's file one level below the project.
var editorFolders = []string{".vscode", ".cursor"}

// readMCPConfig returns the file's servers as fields of `servers`. What is wrong inside the file goes to found.
func readMCPConfig(context *cue.Context, path string, found *problems) ([]*ast.Field, error) {
	f := readFile(path)
	if pathErr, ok := errors.AsType[*fs.PathError](f.err); ok {
		return nil, fmt.Errorf("%s: %w", relative(path), pathErr.Err)
	} else if f.err != nil {
		return nil, f.err
	}
	parsed, ok := parseJSONC(f, found)
	if !ok {
		return nil, nil
	}
	c := mcpConfig{filepath.Dir(path), found}
	if slices.Contains(editorFolders, filepath.Base(c.project)) {
		c.project = filepath.Dir(c.project)
	}

	before, root := len(*found), context.BuildFile(parsed)
	var servers []*ast.Field
	taken := map[string]cue.Value{}
	for _, key := range []string{"mcpServers", "servers"} {
		for _, entry := range c.members(member(root, key)) {
			if c.isDisabled(entry) {
				continue
			}
			name := serverName(labelOf(entry))
			if first, ok := taken[name]; ok {
				c.refuse(entry, "has the same name, %s, as the server on line %d", name, first.Pos().Line())
			}
			taken[name] = entry
			servers = append(servers, fieldAt(entry, name, c.server(entry)))
		}
	}
	if len(servers) == 0 && len(*found) == before {
		found.add(position{file: relative(path)}, "has no server that is switched on under mcpServers or servers")
	}
	return servers, nil
}

var notInServerName = regexp.MustCompile(`[^A-Za-z0-9_-]+`)

// serverName makes one of Misfire's names from one such as "io.github.acme/bank".
func serverName(name string) string {
	name = strings.TrimLeft(notInServerName.ReplaceAllString(name, "-"), "-_")
	return name[:min(len(name), 32)]
}

func (c mcpConfig) isDisabled(entry cue.Value) bool {
	disabled := member(entry, "disabled")
	off, err := disabled.Bool()
	if err != nil && disabled.Exists() {
		c.refuse(disabled, "must be true or false")
	}
	return off
}

var configTransports = map[string]Transport{"stdio": Stdio, "http": HTTP, "streamable-http": HTTP, "streamableHttp": HTTP, "sse": SSE}

func (c mcpConfig) server(entry cue.Value) *ast.StructLit {
	server := &ast.StructLit{}
	add := func(at cue.Value, name string, value ast.Expr) {
		server.Elts = append(server.Elts, fieldAt(at, name, value))
	}
	command, address, kind := member(entry, "command"), member(entry, "url"), member(entry, "type")
	transport, known := configTransports[c.text(kind)]
	switch {
	case kind.Exists() && !known:
		c.refuse(kind, "must be one of stdio, http, streamable-http, sse")
	case transport == Stdio && !command.Exists():
		c.refuse(entry, "needs a command")
	case known && transport != Stdio && !address.Exists():
		c.refuse(entry, "needs a url")
	case !known && command.Exists() == address.Exists():
		c.refuse(entry, "needs exactly one of command and url")
	case transport == Stdio || !known && command.Exists():
		if envFile := member(entry, "envFile"); envFile.Exists() {
			c.refuse(envFile, "is not read; export its variables, and name them under env as ${NAME}")
		}
		add(command, "command", c.command(entry))
		add(entry, "env", c.texts(member(entry, "env")))
	default:
		add(address, "url", ast.NewString(c.translate(address, c.text(address))))
		add(entry, "headers", c.texts(member(entry, "headers")))
		if known {
			add(kind, "transport", ast.NewString(string(transport)))
		}
	}
	return server
}

func (c mcpConfig) command(entry cue.Value) *ast.ListLit {
	words := []cue.Value{member(entry, "command")}
	if args := member(entry, "args"); args.Exists() {
		items, err := args.List()
		if err != nil {
			c.refuse(args, "must be a list")
		}
		for err == nil && items.Next() {
			words = append(words, items.Value())
		}
	}
	base := c.inProject(c.project, c.text(member(entry, "cwd")))
	command := ast.NewList()
	for i, word := range words {
		command.Elts = append(command.Elts, ast.NewString(c.translate(word, c.locate(base, c.text(word), i == 0))))
	}
	return command
}

func (c mcpConfig) texts(object cue.Value) *ast.StructLit {
	texts := &ast.StructLit{}
	for _, value := range c.members(object) {
		texts.Elts = append(texts.Elts, fieldAt(value, labelOf(value), ast.NewString(c.translate(value, c.text(value)))))
	}
	return texts
}

// text takes a number or a boolean too, as people write a port or a switch.
func (c mcpConfig) text(v cue.Value) string {
	if v.Kind()&(cue.NumberKind|cue.BoolKind) != 0 {
		return fmt.Sprint(v)
	}
	text, err := v.String()
	if err != nil && v.Exists() {
		c.refuse(v, "must be a string")
	}
	return text
}

func (c mcpConfig) members(object cue.Value) (values []cue.Value) {
	if object.Exists() && object.Kind() != cue.StructKind {
		c.refuse(object, "must be an object")
		return nil
	}
	for fields, err := object.Fields(); err == nil && fields.Next(); {
		if !fields.Value().IsNull() {
			values = append(values, fields.Value())
		}
	}
	return values
}

func (c mcpConfig) refuse(v cue.Value, format string, args ...any) {
	c.found.add(positionOf(v.Pos()), v.Path().String()+": "+fmt.Sprintf(format, args...))
}

// member takes null for a key that is left out.
func member(object cue.Value, key string) cue.Value {
	if v := object.LookupPath(cue.MakePath(cue.Str(key))); !v.IsNull() {
		return v
	}
	return cue.Value{}
}

func labelOf(v cue.Value) string {
	selectors := v.Path().Selectors()
	return selectors[len(selectors)-1].Unquoted()
}

func fieldAt(at cue.Value, name string, value ast.Expr) *ast.Field {
	label := ast.NewString(name)
	ast.SetPos(label, at.Pos())
	ast.SetPos(value, at.Pos())
	return &ast.Field{Label: label, Value: value}
}
