package evidence

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// writeWhole leaves a file either whole or absent, whenever the process dies.
func (b *Bundle) writeWhole(name string, content func(io.Writer) error) error {
	partial := filepath.Join(filepath.Dir(name), partialFile)
	err := b.write(partial, content)
	if err == nil {
		err = os.Rename(filepath.Join(b.path, partial), filepath.Join(b.path, name))
	}
	if err != nil {
		_ = os.Remove(filepath.Join(b.path, partial))
		if cause, ok := errors.AsType[*fs.PathError](err); ok {
			err = cause.Err
		}
		return fmt.Errorf("cannot write %s: %w", filepath.Join(b.dir, name), err)
	}
	return nil
}

func (b *Bundle) write(name string, content func(io.Writer) error) error {
	file, err := os.OpenFile(filepath.Join(b.path, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(file)
	if err = content(buffered); err == nil {
		err = buffered.Flush()
	}
	return errors.Join(err, file.Close())
}

func (b *Bundle) readJSON(name string, into any) error {
	text, err := b.read(name)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, into); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// read follows no link and waits on no pipe, since a bundle may come from anywhere.
func (b *Bundle) read(name string) ([]byte, error) {
	path := filepath.Join(b.path, name)
	info, err := os.Lstat(path)
	if err == nil && (!info.Mode().IsRegular() || !filepath.IsLocal(name)) {
		err = fmt.Errorf("%s is not a regular file of the bundle", name)
	}
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

func textOf(text string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	}
}

func jsonOf(value any) func(io.Writer) error {
	return func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		return encoder.Encode(value)
	}
}
