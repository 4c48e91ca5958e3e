package builtinagent

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const (
	maxMessageBytes = 256 << 20
	// stopGrace is how long a server gets to end before the next, harder request.
	stopGrace = 2 * time.Second
)

// A serverConfig is an entry of the standard mcpServers file.
type serverConfig struct {
	Type    string
	URL     string
	Command string
	Args    []string
	Env     map[string]string
}

// A server is a running MCP server.
type server struct {
	name    string
	session *mcp.ClientSession
	tools   []*mcp.Tool
}

// connect starts all servers of the file at once. With no file there are no tools.
func connect(ctx context.Context, configPath string) (*toolbox, error) {
	var config struct{ MCPServers map[string]serverConfig }
	if configPath != "" {
		data, err := os.ReadFile(configPath)
		if err == nil {
			err = json.Unmarshal(data, &config)
		}
		if err != nil {
			return nil, fmt.Errorf("MISFIRE_MCP_CONFIG: %w", err)
		}
	}
	names := slices.Sorted(maps.Keys(config.MCPServers))
	servers, errs := make([]server, len(names)), make([]error, len(names))
	var starting sync.WaitGroup
	for i, name := range names {
		starting.Go(func() {
			servers[i].name = name
			if err := servers[i].start(ctx, config.MCPServers[name]); err != nil {
				errs[i] = fmt.Errorf("server %s: %w", name, err)
			}
		})
	}
	starting.Wait()
	box := newToolbox(servers)
	if err := errors.Join(errs...); err != nil {
		box.close()
		return nil, err
	}
	return box, nil
}

func (c *serverConfig) transport(ctx context.Context) (mcp.Transport, error) {
	switch {
	case c.URL != "" && c.Type == "sse":
		return &mcp.SSEClientTransport{Endpoint: c.URL, MaxEventSize: maxMessageBytes}, nil
	case c.URL != "":
		// The agent has no use for what a server sends unasked.
		return &mcp.StreamableClientTransport{Endpoint: c.URL, MaxEventSize: maxMessageBytes, DisableStandaloneSSE: true}, nil
	case c.Command == "":
		return nil, errors.New("it has no command and no url")
	}
	cmd := exec.CommandContext(ctx, c.Command, c.Args...)
	cmd.Stderr = os.Stderr
	cmd.Env = os.Environ()
	for name, value := range c.Env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	return &mcp.CommandTransport{Command: cmd, TerminateDuration: stopGrace, MaxLineLength: maxMessageBytes}, nil
}

func (s *server) start(ctx context.Context, config serverConfig) error {
	transport, err := config.transport(ctx)
	if err != nil {
		return err
	}
	client := mcp.NewClient(&mcp.Implementation{Name: "misfire-agent", Version: "1"},
		&mcp.ClientOptions{Capabilities: &mcp.ClientCapabilities{}})
	if s.session, err = client.Connect(ctx, transport, nil); err != nil {
		return err
	}
	if offers := s.session.InitializeResult().Capabilities; offers != nil && offers.Tools == nil {
		return nil
	}
	for tool, err := range s.session.Tools(ctx, nil) {
		if err != nil {
			return err
		}
		s.tools = append(s.tools, tool)
	}
	return nil
}
