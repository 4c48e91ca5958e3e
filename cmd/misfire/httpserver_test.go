package main

import (
	"context"
	"encoding/pem"
	"net/http"
	"net/http/httptest"
	"os"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/rogpeppe/go-internal/testscript"
)

// httpServer http|tls|down AUTHORIZATION serves MCP at /mcp and /sse on the loopback port $PORT, to
// requests with that header. Its one tool, whoami, returns the header. The certificate is in cert.pem.
func httpServer(ts *testscript.TestScript, _ bool, args []string) {
	server := mcp.NewServer(&mcp.Implementation{Name: "test", Version: "1"}, nil)
	mcp.AddTool(server, &mcp.Tool{Name: "whoami"}, func(context.Context, *mcp.CallToolRequest, struct{}) (*mcp.CallToolResult, any, error) {
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: "you are " + args[1]}}}, nil, nil
	})
	get := func(*http.Request) *mcp.Server { return server }
	mux := http.NewServeMux()
	mux.Handle("/mcp", mcp.NewStreamableHTTPHandler(get, nil))
	mux.Handle("/sse", mcp.NewSSEHandler(get, nil))
	listening := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case args[0] == "down":
			panic(http.ErrAbortHandler) // A closed port could be taken by another test.
		case r.Header.Get("Authorization") != args[1]:
			http.Error(w, "who are you?", http.StatusUnauthorized)
		default:
			mux.ServeHTTP(w, r)
		}
	}))
	if args[0] == "tls" {
		listening.StartTLS()
		ts.Check(os.WriteFile(ts.MkAbs("cert.pem"), pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: listening.Certificate().Raw}), 0o600))
	} else {
		listening.Start()
	}
	ts.Defer(listening.Close)
	ts.Setenv("PORT", listening.Listener.Addr().String()[len("127.0.0.1:"):])
}
