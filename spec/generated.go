package spec

import (
	"context"
	"path/filepath"
)

// Generated is CUE that was made from a file of another format, and is not on disk.
type Generated struct {
	Text []byte
	// Dir is the absolute path of the folder that Text's paths are found from.
	Dir string
	// Origin is the file that Text was made from. Lines maps a line of Text to
	// the line of Origin that it came from, so that a problem is shown there.
	Origin string
	Lines  map[int]int
}

// Load holds the text to the schema, as the function Load does a file.
func (g *Generated) Load(ctx context.Context) (*Plan, error) {
	return watch(ctx, loadBudget, func(w *watched) (*Plan, error) {
		files := []*file{{path: filepath.Join(g.Dir, "generated.cue"), text: g.Text}}
		var found problems
		plan, err := load(ctx, w, newTree(), []*source{{dir: g.Dir, files: files, asked: files, argument: g.Origin}}, &found)
		if err != nil {
			return nil, err
		}
		for i := range found {
			found[i].position = position{file: g.Origin, line: g.Lines[found[i].line]}
		}
		if len(found) > 0 {
			return nil, found.err()
		}
		return plan, nil
	})
}

// Create writes a file, and the folders that lead to it, unless there is one.
func Create(path string, text []byte) (existed bool, err error) { return create(path, text) }
