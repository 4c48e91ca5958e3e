package spec

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ReadText returns the text of a regular file of up to limit bytes, which is UTF-8, or UTF-16 with
// a byte order mark. Lines end in LF. The error is a *fs.PathError, and what could be read comes with it.
func ReadText(path string, limit int) ([]byte, error) {
	refuse := func(err error) error { return &fs.PathError{Op: "read", Path: path, Err: err} }
	// Opening a named pipe would wait for a writer.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, refuse(errors.New("is not a regular file"))
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	saved, err := io.ReadAll(io.LimitReader(f, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), saved)
	switch {
	case len(saved) > limit:
		return text, refuse(fmt.Errorf("is larger than the limit of %d MiB", limit>>20))
	case err != nil || !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0:
		return text, refuse(errors.New("is not UTF-8 text; save it as UTF-8"))
	}
	return bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n")), nil
}
