package mcptest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"sync/atomic"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/misfire-run/misfire/runner/tap/mcptap"
)

type goSession struct {
	session    *mcp.ClientSession
	progressed atomic.Pointer[func()]
}

// GoClient is the client of the official Go SDK.
//
//nolint:staticcheck // Sampling and roots are deprecated, and still in use.
func GoClient(entry mcptap.Entry, revision string) (Session, string, error) {
	s := &goSession{}
	client := mcp.NewClient(&mcp.Implementation{Name: "go", Version: "1"}, &mcp.ClientOptions{
		CreateMessageHandler: func(context.Context, *mcp.CreateMessageRequest) (*mcp.CreateMessageResult, error) {
			return &mcp.CreateMessageResult{Role: "assistant", Model: "scripted", Content: &mcp.TextContent{Text: "sampled"}}, nil
		},
		ElicitationHandler: func(context.Context, *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			return &mcp.ElicitResult{Action: "accept", Content: map[string]any{"name": "elicited"}}, nil
		},
		ProgressNotificationHandler: func(context.Context, *mcp.ProgressNotificationClientRequest) {
			if progressed := s.progressed.Swap(nil); progressed != nil {
				(*progressed)()
			}
		},
	})
	client.AddRoots(&mcp.Root{URI: "file:///books"})
	transport := map[string]mcp.Transport{
		"":     &mcp.CommandTransport{Command: exec.Command(entry.Command, entry.Args...)},
		"http": &mcp.StreamableClientTransport{Endpoint: entry.URL},
		"sse":  &mcp.SSEClientTransport{Endpoint: entry.URL},
	}[entry.Type]
	var err error
	if s.session, err = client.Connect(context.Background(), transport, &mcp.ClientSessionOptions{ProtocolVersion: revision}); err != nil {
		return nil, "", err
	}
	_, err = s.session.ListTools(context.Background(), nil)
	return s, s.session.InitializeResult().ProtocolVersion, err
}

func (s *goSession) Call(ctx context.Context, tool Tool, progressed func()) Got {
	params := &mcp.CallToolParams{Name: tool.Name, Arguments: tool.Arguments}
	if progressed != nil {
		s.progressed.Store(&progressed)
		params.SetProgressToken("token")
	}
	result, err := s.session.CallTool(ctx, params)
	var got Got
	if err == nil {
		got.Result, err = json.Marshal(result)
	}
	if err != nil {
		got.Error, got.Cancelled = err.Error(), errors.Is(err, context.Canceled)
	}
	if coded, ok := errors.AsType[*jsonrpc.Error](err); ok {
		got.Error += fmt.Sprint(" ", coded.Code)
	}
	return got
}

func (s *goSession) Close() { _ = s.session.Close() }
