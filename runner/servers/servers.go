// Package servers holds the built-in MCP servers. Each is confined to one folder.
package servers

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// The names of the servers.
const (
	Workspace = "workspace"
	Checksum  = "checksum"
)

// DefaultMaxBytes is the largest file that a tool reads, unless Options say otherwise.
const DefaultMaxBytes = 64 << 20

// maxMessageBytes leaves room for the escaping of 64 MiB of text.
const maxMessageBytes = 256 << 20

// Options configure a server.
type Options struct {
	// Root is the folder that no tool can leave. Empty means the current one.
	Root string
	// MaxBytes is the largest file that a tool reads. Zero means DefaultMaxBytes.
	MaxBytes int64
}

// Serve runs the named server on newline-delimited JSON-RPC. When in ends, it
// answers the calls that it has received and returns nil. When ctx ends, it
// cancels them and returns ctx's error. By then, in every case, no tool is
// running and in and out are closed.
func Serve(ctx context.Context, name string, opts Options, in io.ReadCloser, out io.WriteCloser) error {
	transport := &mcp.IOTransport{Reader: in, Writer: out, MaxLineLength: maxMessageBytes}
	inner, err := transport.Connect(ctx)
	if err != nil {
		return err
	}
	conn := newDrainingConn(inner)
	defer conn.Close()
	// Closing frees a write that nobody reads, and makes the SDK cancel its handlers.
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()

	if name != Workspace && name != Checksum {
		return fmt.Errorf("unknown server %q: use %s or %s", name, Workspace, Checksum)
	}
	dir, err := openFolder(cmp.Or(opts.Root, "."), cmp.Or(opts.MaxBytes, DefaultMaxBytes))
	if err != nil {
		return err
	}
	defer dir.root.Close()

	server := mcp.NewServer(&mcp.Implementation{Name: "misfire-" + name, Version: "1"},
		&mcp.ServerOptions{Capabilities: &mcp.ServerCapabilities{Tools: &mcp.ToolCapabilities{}}})
	addChecksumTool(server, dir)
	if name == Workspace {
		addWorkspaceTools(server, dir)
	}
	session, err := server.Connect(ctx, conn, nil)
	if err != nil {
		return err
	}
	err = session.Wait()
	return cmp.Or(ctx.Err(), err)
}
