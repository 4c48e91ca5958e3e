package servers_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/misfire-run/misfire/runner/servers"
)

const (
	abc        = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
	initialize = `{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"test","version":"1"}}}` + "\n"
)

type args = map[string]any

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func connect(t *testing.T, name string, opts servers.Options) *mcp.ClientSession {
	t.Helper()
	serverIn, clientOut := io.Pipe()
	clientIn, serverOut := io.Pipe()
	done := make(chan error, 1)
	go func() { done <- servers.Serve(context.Background(), name, opts, serverIn, serverOut) }()
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.IOTransport{Reader: clientIn, Writer: clientOut}, nil)
	must(t, err)
	t.Cleanup(func() {
		must(t, session.Close())
		must(t, <-done)
	})
	return session
}

func call(t *testing.T, session *mcp.ClientSession, tool string, arguments args) string {
	t.Helper()
	result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: tool, Arguments: arguments})
	must(t, err)
	text := result.Content[0].(*mcp.TextContent).Text
	if result.IsError {
		return "error: " + text
	}
	return text
}

type sink struct{ strings.Builder }

func (*sink) Close() error { return nil }

// pipe serves the whole of input, and returns the output.
func pipe(t testing.TB, root, input string) string {
	t.Helper()
	var out sink
	must(t, servers.Serve(t.Context(), servers.Workspace, servers.Options{Root: root}, io.NopCloser(strings.NewReader(input)), &out))
	return out.String()
}

func appendCall(id int, content string) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":"append_file","arguments":{"path":"log","content":"%s"}}}`+"\n", id, content)
}

func TestTools(t *testing.T) {
	root := t.TempDir()
	must(t, os.WriteFile(filepath.Join(root, "binary"), []byte{0xff}, 0o600))
	must(t, os.Mkdir(filepath.Join(root, "empty"), 0o700))
	must(t, syscall.Mkfifo(filepath.Join(root, "pipe"), 0o600))
	session := connect(t, servers.Workspace, servers.Options{Root: root, MaxBytes: 3})
	for _, step := range []struct {
		tool string
		args args
		want string
	}{
		{"write_file", args{"path": "a/b/c", "content": "long"}, "wrote 4 bytes to a/b/c"},
		{"read_file", args{"path": "a/b/c"}, `error: cannot read "a/b/c": larger than the limit of 3 bytes`},
		{"file_checksum", args{"file_path": "a/b/c"}, `error: cannot checksum "a/b/c": larger than the limit of 3 bytes`},
		{"write_file", args{"path": "a/b/c", "content": "a"}, "wrote 1 bytes to a/b/c"},
		{"append_file", args{"path": "a/b/c", "content": "bc"}, "appended 2 bytes to a/b/c"},
		{"read_file", args{"path": "a/b/c"}, "abc"},
		{"file_checksum", args{"file_path": "a/b/c"}, `"digest":"` + abc},
		{"file_checksum", args{"file_path": "a/b/c", "expected": strings.ToUpper(abc)}, `"verification":"match"`},
		{"file_checksum", args{"file_path": "binary", "expected": abc}, `"verification":"mismatch"`},
		{"file_checksum", args{"file_path": "a/b/c", "algorithm": "sha512"}, `"digest":"ddaf35a193617aba`},
		{"file_checksum", args{"file_path": "a/b/c", "expected": "ab"}, `error: cannot checksum "a/b/c": the expected digest must be 64 hex digits`},
		{"file_checksum", args{"file_path": "a/b/c", "algorithm": "md5"}, "error: validating"},
		{"file_checksum", args{"file_path": "a/b/c", "expect": abc}, "error: validating"},
		{"file_checksum", args{"file_path": "pipe"}, `error: cannot checksum "pipe": not a regular file`},
		{"list_directory", nil, "a/\nbinary\nempty/\npipe"},
		{"list_directory", args{"path": "empty"}, "(empty folder)"},
		{"list_directory", args{"path": "pipe"}, `error: cannot list "pipe": not a directory`},
		{"read_file", args{"path": "missing"}, `error: cannot read "missing": no such file or directory`},
		{"read_file", args{"path": ""}, `error: cannot read "": the path is empty`},
		{"read_file", args{"path": "a"}, `error: cannot read "a": not a regular file`},
		{"read_file", args{"path": "pipe"}, `error: cannot read "pipe": not a regular file`},
		{"read_file", args{"path": "binary"}, `error: cannot read "binary": not UTF-8 text`},
		{"write_file", args{"path": "pipe", "content": ""}, `error: cannot write "pipe"`},
		{"write_file", args{"path": "a/b/c"}, "error: validating"},
		{"read_file", args{"path": "a/b/c"}, "abc"},
	} {
		got := call(t, session, step.tool, step.args)
		if !strings.Contains(got, step.want) || strings.HasPrefix(got, "error: ") != strings.HasPrefix(step.want, "error: ") {
			t.Errorf("%s %v: got %q, want %q", step.tool, step.args, got, step.want)
		}
	}
}

func TestToolsStayInsideTheRoot(t *testing.T) {
	dir := t.TempDir()
	must(t, os.Mkdir(dir+"/root", 0o700))
	must(t, os.Mkdir(dir+"/root2", 0o700))
	must(t, os.WriteFile(dir+"/root/file", []byte("inside"), 0o600))
	must(t, os.WriteFile(dir+"/root2/file", []byte("private"), 0o600))
	must(t, os.Symlink("root", dir+"/alias"))
	must(t, os.Symlink("../root2", dir+"/root/out"))
	for _, root := range []string{dir + "/root", dir + "/alias"} {
		session := connect(t, servers.Workspace, servers.Options{Root: root})
		for _, path := range []string{"./file", dir + "/root/file", dir + "/alias//file"} {
			if got := call(t, session, "read_file", args{"path": path}); got != "inside" {
				t.Errorf("%s: %s", path, got)
			}
		}
		for _, outside := range []string{"../root2", "out", dir + "/root2", dir + "/root/../root2", dir + "/alias/out"} {
			for tool, arguments := range map[string]args{
				"list_directory": {"path": outside},
				"read_file":      {"path": outside + "/file"},
				"file_checksum":  {"file_path": outside + "/file"},
				"write_file":     {"path": outside + "/new/file", "content": "x"},
				"append_file":    {"path": outside + "/file", "content": "x"},
			} {
				if got := call(t, session, tool, arguments); !strings.Contains(got, "outside the root") && !strings.Contains(got, "escapes") {
					t.Errorf("%s %v: %s", tool, arguments, got)
				}
			}
		}
	}
	entries, _ := os.ReadDir(dir + "/root2")
	if content, _ := os.ReadFile(dir + "/root2/file"); len(entries) != 1 || string(content) != "private" {
		t.Errorf("the folder outside changed: %v, %q", entries, content)
	}
}

func TestAnnotations(t *testing.T) {
	for name, want := range map[string]map[string]string{
		servers.Checksum: {"file_checksum": "readOnly idempotent"},
		servers.Workspace: {
			"file_checksum": "readOnly idempotent", "list_directory": "readOnly idempotent", "read_file": "readOnly idempotent",
			"write_file": "destructive idempotent", "append_file": "",
		},
	} {
		got := map[string]string{}
		for tool, err := range connect(t, name, servers.Options{Root: t.TempDir()}).Tools(t.Context(), nil) {
			must(t, err)
			a := tool.Annotations
			var hints []string
			for i, set := range []bool{a.ReadOnlyHint, *a.DestructiveHint, a.IdempotentHint, *a.OpenWorldHint} {
				if set {
					hints = append(hints, []string{"readOnly", "destructive", "idempotent", "openWorld"}[i])
				}
			}
			got[tool.Name] = strings.Join(hints, " ")
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestCallsAreAnsweredAfterInputEnds(t *testing.T) {
	root, input := t.TempDir(), []string{initialize}
	for id := 1; id <= 100; id++ {
		input = append(input, appendCall(id, "x"))
	}
	answers := strings.Count(pipe(t, root, strings.Join(input, "")), "appended 1 bytes")
	if log, _ := os.ReadFile(filepath.Join(root, "log")); answers != 100 || len(log) != 100 {
		t.Errorf("%d answers and %d bytes, want 100 of each", answers, len(log))
	}
}

func TestUnanswerableRequestsDoNotHoldUpTheEnd(t *testing.T) {
	const meta = `"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{}}`
	out := pipe(t, t.TempDir(), `{"jsonrpc":"2.0","id":1,"method":"subscriptions/listen","params":{`+meta+`,"notifications":{"toolsListChanged":true}}}
{"jsonrpc":"2.0","id":2,"method":"tools/list","params":{`+meta+`}}
{"jsonrpc":"2.0","id":2,"method":"tools/list","params":{`+meta+`}}
{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":2}}
{"jsonrpc":"2.0","id":3,"method":"tools/list","params":{`+meta+`}}
`)
	if !strings.Contains(out, `"id":3,"result"`) {
		t.Errorf("got %s", out)
	}
}

func TestMessageAboveTheSDKsLimit(t *testing.T) {
	const size = mcp.DefaultMaxLineLength + 1
	if out := pipe(t, t.TempDir(), initialize+appendCall(1, strings.Repeat("x", size))); !strings.Contains(out, fmt.Sprintf("appended %d bytes", size)) {
		t.Errorf("got %s", out)
	}
}

func TestServeEndsWithItsContextThoughNobodyReads(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	unread, out := io.Pipe()
	go func() {
		_, _ = unread.Read(make([]byte, 1))
		cancel()
	}()
	err := servers.Serve(ctx, servers.Workspace, servers.Options{Root: t.TempDir()}, io.NopCloser(strings.NewReader(initialize+appendCall(1, "x"))), out)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestServeEndsWhenTheClientHasGone(t *testing.T) {
	gone, out := io.Pipe()
	must(t, gone.Close())
	err := servers.Serve(t.Context(), servers.Workspace, servers.Options{Root: t.TempDir()}, io.NopCloser(strings.NewReader(initialize+appendCall(1, "x"))), out)
	if !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkStartInitializeAndStop(b *testing.B) {
	root := b.TempDir()
	b.ReportAllocs()
	for b.Loop() {
		pipe(b, root, initialize)
	}
}

func BenchmarkMessageOf64MiB(b *testing.B) {
	input := initialize + appendCall(1, strings.Repeat("x", 64<<20))
	b.SetBytes(64 << 20)
	for b.Loop() {
		if out := pipe(b, b.TempDir(), input); !strings.Contains(out, "appended 67108864 bytes") {
			b.Fatal(out)
		}
	}
}
