package servers

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/misfire-run/misfire/checksum"
)

func addWorkspaceTools(server *mcp.Server, dir *folder) {
	listed := pathField()
	listed.Default = []byte(`"."`)
	mcp.AddTool(server, &mcp.Tool{
		Name:        "list_directory",
		Description: "List a folder, one name a line. The names of folders end in a slash.",
		InputSchema: object(properties{"path": listed}),
		Annotations: readOnly(),
	}, textHandler("list", dir.list))
	mcp.AddTool(server, &mcp.Tool{
		Name:        "read_file",
		Description: "Return the content of a UTF-8 text file.",
		InputSchema: object(properties{"path": pathField()}, "path"),
		Annotations: readOnly(),
	}, textHandler("read", dir.read))
	mcp.AddTool(server, &mcp.Tool{
		Name:        "write_file",
		Description: "Create a file or replace its content. Missing parent folders are made.",
		InputSchema: object(properties{"path": pathField(), "content": text("The whole new content.")}, "path", "content"),
		Annotations: &mcp.ToolAnnotations{DestructiveHint: new(true), IdempotentHint: true, OpenWorldHint: new(false)},
	}, textHandler("write", dir.writer(os.O_TRUNC, "wrote")))
	mcp.AddTool(server, &mcp.Tool{
		Name:        "append_file",
		Description: "Add text to the end of a file. A missing file and its parent folders are made.",
		InputSchema: object(properties{"path": pathField(), "content": text("The text to add. No newline is put in.")}, "path", "content"),
		Annotations: &mcp.ToolAnnotations{DestructiveHint: new(false), OpenWorldHint: new(false)},
	}, textHandler("append to", dir.writer(os.O_APPEND, "appended")))
}

func (f *folder) list(args fileArguments) (string, error) {
	dir, err := f.open(args.Path, os.O_RDONLY)
	if err != nil {
		return "", err
	}
	defer dir.Close()
	entries, err := dir.ReadDir(0)
	if err != nil {
		return "", err
	}
	if len(entries) == 0 {
		return "(empty folder)", nil
	}
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
		if entry.IsDir() {
			names[i] += "/"
		}
	}
	slices.Sort(names)
	return strings.Join(names, "\n"), nil
}

func (f *folder) read(args fileArguments) (string, error) {
	f.contents.RLock()
	defer f.contents.RUnlock()
	file, err := f.open(args.Path, os.O_RDONLY)
	if err != nil {
		return "", err
	}
	defer file.Close()
	size, err := regularSize(file)
	if err != nil {
		return "", err
	}
	if size > f.maxBytes {
		return "", fmt.Errorf("%w of %d bytes", checksum.ErrTooLarge, f.maxBytes)
	}
	var content strings.Builder
	content.Grow(int(size))
	if _, err := io.Copy(&content, io.LimitReader(file, size)); err != nil {
		return "", err
	}
	if !utf8.ValidString(content.String()) {
		return "", errors.New("not UTF-8 text")
	}
	return content.String(), nil
}

func (f *folder) writer(flag int, done string) func(fileArguments) (string, error) {
	return func(args fileArguments) (string, error) {
		f.contents.Lock()
		defer f.contents.Unlock()
		file, err := f.open(args.Path, os.O_WRONLY|os.O_CREATE|flag)
		if err != nil {
			return "", err
		}
		if _, err = regularSize(file); err == nil {
			_, err = file.WriteString(args.Content)
		}
		return fmt.Sprintf("%s %d bytes to %s", done, len(args.Content), args.Path), errors.Join(err, file.Close())
	}
}
