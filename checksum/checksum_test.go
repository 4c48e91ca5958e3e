package checksum_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"

	"github.com/misfire-run/misfire/checksum"
)

const abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t testing.TB, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestNISTVectors(t *testing.T) {
	data, err := os.ReadFile("testdata/nist.json")
	must(t, err)
	var vectors []struct {
		Name, Text, SHA256, SHA512 string
		Repeat                     int
	}
	must(t, json.Unmarshal(data, &vectors))
	if len(vectors) != 5 {
		t.Fatalf("%d vectors, want 5", len(vectors))
	}
	for _, v := range vectors {
		message := strings.Repeat(v.Text, v.Repeat)
		path := write(t, t.TempDir(), "message", message)
		for algorithm, digest := range map[checksum.Algorithm]string{checksum.SHA256: v.SHA256, checksum.SHA512: v.SHA512} {
			got, err := checksum.File(t.Context(), path, checksum.Options{Algorithm: algorithm, Expected: strings.ToUpper(digest)})
			must(t, err)
			want := checksum.Result{Path: path, Algorithm: algorithm, Digest: digest, Bytes: int64(len(message)), Verification: checksum.Match}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%s: %s", v.Name, diff)
			}
		}
	}
}

func TestMismatchIsAResult(t *testing.T) {
	got, err := checksum.Reader(t.Context(), strings.NewReader("abd"), checksum.Options{Expected: abc})
	if err != nil || got.Verification != checksum.Mismatch {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestFileRefusals(t *testing.T) {
	dir := t.TempDir()
	file, pipe := write(t, dir, "abc", "abc"), filepath.Join(dir, "pipe")
	must(t, syscall.Mkfifo(pipe, 0o600))
	for _, c := range []struct {
		path string
		opts checksum.Options
		want error
	}{
		{filepath.Join(dir, "missing"), checksum.Options{}, fs.ErrNotExist},
		{dir, checksum.Options{}, checksum.ErrNotRegular},
		{pipe, checksum.Options{}, checksum.ErrNotRegular},
		{file, checksum.Options{MaxBytes: 2}, checksum.ErrTooLarge},
		{file, checksum.Options{MaxBytes: 3}, nil},
	} {
		if _, err := checksum.File(t.Context(), c.path, c.opts); !errors.Is(err, c.want) {
			t.Errorf("%s with %+v: got %v, want %v", c.path, c.opts, err, c.want)
		}
	}
}

func TestBadOptions(t *testing.T) {
	for _, opts := range []checksum.Options{
		{Algorithm: "md5"}, {MaxBytes: -1}, {Expected: abc[2:]}, {Expected: "zz" + abc[2:]}, {Algorithm: checksum.SHA512, Expected: abc},
	} {
		if _, err := checksum.Reader(t.Context(), strings.NewReader(""), opts); err == nil {
			t.Errorf("%+v was accepted", opts)
		}
	}
}

type endless struct{ onRead func() }

func (e endless) Read(p []byte) (int, error) { e.onRead(); return len(p), nil }

func TestReaderStops(t *testing.T) {
	if _, err := checksum.Reader(t.Context(), endless{func() {}}, checksum.Options{MaxBytes: 1 << 20}); !errors.Is(err, checksum.ErrTooLarge) {
		t.Errorf("past the limit: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := checksum.Reader(ctx, endless{cancel}, checksum.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	if _, err := checksum.Reader(t.Context(), iotest.ErrReader(io.ErrUnexpectedEOF), checksum.Options{}); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("broken reader: %v", err)
	}
}

func TestFileInStaysInside(t *testing.T) {
	dir := t.TempDir()
	outside := write(t, dir, "outside", "abc")
	write(t, dir, "root/inside", "abc")
	root, err := os.OpenRoot(filepath.Join(dir, "root"))
	must(t, err)
	defer root.Close()
	must(t, root.Symlink("../outside", "out"))
	must(t, root.Symlink("inside", "in"))
	for path, allowed := range map[string]bool{"inside": true, "in": true, "out": false, "../outside": false, outside: false} {
		if got, err := checksum.FileIn(t.Context(), root, path, checksum.Options{}); (err == nil) != allowed || (got.Digest == abc) != allowed {
			t.Errorf("%s: got %+v, %v", path, got, err)
		}
	}
}

func TestFilesKeepsOrderAndGoesOnAfterAnError(t *testing.T) {
	dir := t.TempDir()
	paths := []string{write(t, dir, "slow", strings.Repeat("x", 4<<20)), filepath.Join(dir, "missing")}
	for i := range 50 {
		paths = append(paths, write(t, dir, fmt.Sprint(i), "abc"))
	}
	var got []string
	for result, err := range checksum.Files(t.Context(), paths, checksum.Options{}) {
		if failed, ok := errors.AsType[*fs.PathError](err); ok {
			result.Path = failed.Path
		}
		got = append(got, result.Path)
	}
	if diff := cmp.Diff(paths, got); diff != "" {
		t.Error(diff)
	}
}

func TestTree(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "a/b/.c", "abc")
	write(t, dir, "abc/d", "abc")
	must(t, os.Mkdir(filepath.Join(dir, "empty"), 0o700))
	must(t, os.Symlink("abc", filepath.Join(dir, "link")))
	must(t, os.Symlink("abc", filepath.Join(dir, "a/dangling")))
	must(t, syscall.Mkfifo(filepath.Join(dir, "pipe"), 0o600))
	got, err := checksum.Tree(t.Context(), dir)
	must(t, err)
	want := checksum.Manifest{
		"a": "folder", "a/b": "folder", "a/b/.c": abc, "abc": "folder", "abc/d": abc, "empty": "folder",
		"link": "symlink:" + abc, "a/dangling": "symlink:" + abc, "pipe": "pipe",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}

	for _, notFolder := range []string{"missing", "pipe", "abc/d"} {
		if _, err := checksum.Tree(t.Context(), filepath.Join(dir, notFolder)); err == nil {
			t.Errorf("%s gave a manifest", notFolder)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := checksum.Tree(ctx, dir); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

func TestSumsRoundTrip(t *testing.T) {
	manifest := checksum.Manifest{"b c": abc, " *a": abc, "back\\nslash": abc, "line\nend\r": abc, "-": abc, "dir": checksum.Folder}
	var text strings.Builder
	must(t, manifest.WriteSums(&text))
	want := abc + "   *a\n" + abc + "  ./-\n" + abc + "  b c\n" + `\` + abc + `  back\\nslash` + "\n" + `\` + abc + `  line\nend\r` + "\n"
	if diff := cmp.Diff(want, text.String()); diff != "" {
		t.Error(diff)
	}
	delete(manifest, "dir")
	asSavedOnWindows := "\ufeff# comment\r\n\r\n" + strings.ReplaceAll(want, "\n", "\r\n") + strings.ToUpper(abc) + " *b c"
	for _, input := range []string{want, asSavedOnWindows} {
		got, err := checksum.ParseSums(strings.NewReader(input))
		must(t, err)
		if diff := cmp.Diff(manifest, got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestParseSumsRefusals(t *testing.T) {
	for _, line := range []string{"prose", abc, abc + "  ", abc + " name", abc[2:] + "  b", `\` + abc + `  b\t`, strings.Repeat("0", 64) + "  a"} {
		if _, err := checksum.ParseSums(strings.NewReader(abc + "  a\n" + line)); err == nil || !strings.HasPrefix(err.Error(), "line 2:") {
			t.Errorf("%q: got %v", line, err)
		}
	}
}
