package checksum

import (
	"bufio"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

var (
	nameEscaper   = strings.NewReplacer(`\`, `\\`, "\n", `\n`, "\r", `\r`)
	nameUnescaper = strings.NewReplacer(`\\`, `\`, `\n`, "\n", `\r`, "\r")
)

// Line returns the line that sha256sum or sha512sum prints for the result,
// with its newline.
func (r Result) Line() string {
	if escaped := nameEscaper.Replace(r.Path); escaped != r.Path {
		return `\` + r.Digest + "  " + escaped + "\n"
	}
	return r.Digest + "  " + r.Path + "\n"
}

// WriteSums writes the manifest's regular files, sorted by path, for
// "sha256sum -c". That format has no place for the other entries.
func (m Manifest) WriteSums(w io.Writer) error {
	var lines []byte
	for _, name := range slices.Sorted(maps.Keys(m)) {
		if !isHex(m[name], sha256.Size) {
			continue
		}
		result := Result{Path: name, Digest: m[name]}
		if name == "-" {
			result.Path = "./-" // A bare dash would mean standard input.
		}
		lines = append(lines, result.Line()...)
	}
	_, err := w.Write(lines)
	return err
}

// ParseSums reads what sha256sum prints, in text or binary mode. It skips blank
// lines and comments and drops a leading "./". Any other line, or two digests
// for one path, is an error.
func ParseSums(r io.Reader) (Manifest, error) {
	manifest := Manifest{}
	lines := bufio.NewScanner(r)
	for number := 1; lines.Scan(); number++ {
		line := strings.TrimPrefix(lines.Text(), "\ufeff")
		if strings.TrimSpace(line) == "" || line[0] == '#' {
			continue
		}
		name, digest, ok := parseLine(line)
		if !ok {
			return nil, fmt.Errorf("line %d: want a SHA-256 digest, two spaces and a path", number)
		}
		if earlier, seen := manifest[name]; seen && earlier != digest {
			return nil, fmt.Errorf("line %d: a second digest for %q", number, name)
		}
		manifest[name] = digest
	}
	if err := lines.Err(); err != nil {
		return nil, err
	}
	return manifest, nil
}

func parseLine(line string) (name, digest string, ok bool) {
	line, escaped := strings.CutPrefix(line, `\`)
	digest, rest, _ := strings.Cut(line, " ")
	if !isHex(digest, sha256.Size) || len(rest) < 2 || rest[0] != ' ' && rest[0] != '*' {
		return "", "", false
	}
	name = rest[1:]
	if escaped {
		name = nameUnescaper.Replace(name)
		if nameEscaper.Replace(name) != rest[1:] {
			return "", "", false
		}
	}
	for strings.HasPrefix(name, "./") {
		name = name[len("./"):]
	}
	return name, strings.ToLower(digest), name != ""
}
