package servers

import (
	"context"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/misfire-run/misfire/checksum"
)

type checksumArguments struct {
	FilePath  string             `json:"file_path"`
	Algorithm checksum.Algorithm `json:"algorithm"`
	Expected  string             `json:"expected"`
}

func addChecksumTool(server *mcp.Server, dir *folder) {
	algorithms := []any{string(checksum.SHA256), string(checksum.SHA512)}
	mcp.AddTool(server, &mcp.Tool{
		Name:        "file_checksum",
		Description: "Compute the digest of a file and, if asked, compare it with an expected one. Returns none of the file's content.",
		InputSchema: object(properties{
			"file_path": pathField(),
			"algorithm": text("The default is sha256.", algorithms...),
			"expected":  text("A digest to compare with: hex, in either case."),
		}, "file_path"),
		OutputSchema: object(properties{
			"path":         text("The path as it was given."),
			"algorithm":    text("", algorithms...),
			"digest":       text("Lower-case hex."),
			"bytes":        &jsonschema.Schema{Type: "integer"},
			"verification": text("Present when a digest was expected.", string(checksum.Match), string(checksum.Mismatch)),
		}, "path", "algorithm", "digest", "bytes"),
		Annotations: readOnly(),
	}, dir.checksum)
}

func (f *folder) checksum(ctx context.Context, _ *mcp.CallToolRequest, args checksumArguments) (*mcp.CallToolResult, checksum.Result, error) {
	f.contents.RLock()
	defer f.contents.RUnlock()
	var result checksum.Result
	name, err := f.relative(args.FilePath)
	if err == nil {
		result, err = checksum.FileIn(ctx, f.root, name, checksum.Options{Algorithm: args.Algorithm, Expected: args.Expected, MaxBytes: f.maxBytes})
	}
	if err != nil {
		return nil, result, toolError("checksum", args.FilePath, err)
	}
	result.Path = args.FilePath
	return nil, result, nil
}
