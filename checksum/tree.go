package checksum

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// A Manifest maps each slash-separated relative path of a tree to what is
// there: the hex SHA-256 of a regular file, or one of the markers. Equal trees
// have equal manifests; permissions, owners and times do not count.
type Manifest map[string]string

// The markers of what is not a regular file. None can be taken for a digest.
const (
	Folder = "folder"
	// SymlinkPrefix is followed by the hex SHA-256 of the link's target text.
	SymlinkPrefix = "symlink:"
	Pipe          = "pipe"
	Socket        = "socket"
	Device        = "device"
)

// Tree returns the manifest of everything below dir, which has no entry itself.
// It follows no link below dir and reads files on all cores. An entry that
// cannot be read is an error: a manifest is never partial.
func Tree(ctx context.Context, dir string) (Manifest, error) {
	w := walker{manifest: Manifest{}}
	if err := w.walk(ctx, dir, ""); err != nil {
		return nil, err
	}
	i := 0
	for result, err := range Files(ctx, w.paths, Options{}) {
		if err != nil {
			return nil, err
		}
		w.manifest[w.names[i]] = result.Digest
		i++
	}
	return w.manifest, nil
}

// A walker records markers and collects the regular files.
type walker struct {
	manifest     Manifest
	names, paths []string
}

func (w *walker) walk(ctx context.Context, dir, prefix string) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		// filepath.Join would resolve a ".." in dir without regard to links.
		name, location := path.Join(prefix, entry.Name()), dir+string(filepath.Separator)+entry.Name()
		switch entry.Type() {
		case 0:
			w.names, w.paths = append(w.names, name), append(w.paths, location)
		case fs.ModeDir:
			w.manifest[name] = Folder
			err = w.walk(ctx, location, name)
		case fs.ModeSymlink:
			w.manifest[name], err = symlinkMarker(ctx, location)
		case fs.ModeNamedPipe:
			w.manifest[name] = Pipe
		case fs.ModeSocket:
			w.manifest[name] = Socket
		default:
			w.manifest[name] = Device
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func symlinkMarker(ctx context.Context, link string) (string, error) {
	target, err := os.Readlink(link)
	if err != nil {
		return "", err
	}
	result, err := Reader(ctx, strings.NewReader(target), Options{})
	return SymlinkPrefix + result.Digest, err
}
