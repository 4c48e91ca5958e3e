package chaospatch

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
)

var globSyntax = regexp.MustCompile(`[\\*?\[\]{}]`)

// excluded returns workspace.exclude for the working folder. A Python virtual
// environment, whatever its name, has links that lead out and would be refused.
func excluded() []string {
	patterns := []string{".dsh-chaos", ".venv", "node_modules"}
	uncopied := append([]string{".git", ".misfire"}, patterns...)
	folder := os.DirFS(".")
	// What cannot be read is reported when the workspace is checked.
	_ = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() || name == "." {
			return err
		}
		if slices.Contains(uncopied, entry.Name()) {
			return fs.SkipDir
		}
		if _, err := fs.Stat(folder, path.Join(name, "pyvenv.cfg")); err == nil {
			patterns = append(patterns, "/"+globSyntax.ReplaceAllString(name, `\$0`))
			return fs.SkipDir
		}
		return nil
	})
	return patterns
}
