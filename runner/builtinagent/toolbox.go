package builtinagent

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"
)

// The chat completions API allows names of 64 letters, digits, "_" and "-".
const maxNameBytes = 64

var notInName = regexp.MustCompile(`[^A-Za-z0-9_-]`)

// A toolbox holds the tools of all servers under the names that the model sees.
type toolbox struct {
	servers     []server
	routes      map[string]route
	definitions []object
}

type route struct {
	session *mcp.ClientSession
	tool    string
}

// newToolbox keeps a tool's own name unless two servers share it: then both are SERVER__TOOL.
func newToolbox(servers []server) *toolbox {
	owners := map[string]int{}
	for _, s := range servers {
		for _, tool := range s.tools {
			owners[tool.Name]++
		}
	}
	box := &toolbox{servers: servers, routes: map[string]route{}}
	for _, s := range servers {
		for _, tool := range s.tools {
			name := tool.Name
			if owners[name] > 1 {
				name = s.name + "__" + name
			}
			if name != tool.Name || name != validName(name, "") {
				name = box.freeName(name, owners)
			}
			box.routes[name] = route{s.session, tool.Name}
			box.definitions = append(box.definitions, definition(name, tool))
		}
	}
	return box
}

func validName(name, suffix string) string {
	name = cmp.Or(notInName.ReplaceAllString(name, "_"), "tool")
	return name[:min(len(name), maxNameBytes-len(suffix))] + suffix
}

// freeName makes a valid name that is neither given out nor another tool's own.
func (b *toolbox) freeName(wanted string, owners map[string]int) string {
	name := validName(wanted, "")
	for n := 2; owners[name] > 0 || b.routes[name] != (route{}); n++ {
		name = validName(wanted, fmt.Sprintf("_%d", n))
	}
	return name
}

func definition(name string, tool *mcp.Tool) object {
	// OpenAI refuses an object schema without properties, which MCP allows.
	parameters := object{"type": "object", "properties": object{}}
	if schema, ok := tool.InputSchema.(object); ok {
		maps.Copy(parameters, schema)
	}
	return object{"type": "function", "function": object{"name": name, "description": tool.Description, "parameters": parameters}}
}

// callAll makes the calls at once. It returns the text for the model of each,
// and whether any was sent to a server.
func (b *toolbox) callAll(ctx context.Context, calls []toolCall) (results []string, reached bool) {
	results = make([]string, len(calls))
	var running sync.WaitGroup
	for i, call := range calls {
		to, known := b.routes[call.name]
		arguments := cmp.Or(strings.TrimSpace(call.arguments), "{}")
		switch {
		case !known:
			results[i] = fmt.Sprintf("Error: there is no tool %q. The tools are: %s", call.name, strings.Join(slices.Sorted(maps.Keys(b.routes)), ", "))
		case arguments[0] != '{' || !gjson.Valid(arguments):
			results[i] = "Error: the arguments are not a valid JSON object"
		default:
			reached = true
			running.Go(func() {
				results[i] = resultText(to.session.CallTool(ctx, &mcp.CallToolParams{Name: to.tool, Arguments: json.RawMessage(arguments)}))
			})
		}
	}
	running.Wait()
	return results, reached
}

func (b *toolbox) close() {
	var closing sync.WaitGroup
	for _, s := range b.servers {
		if s.session != nil {
			// How a server ends does not change the answer.
			closing.Go(func() { _ = s.session.Close() })
		}
	}
	closing.Wait()
}
