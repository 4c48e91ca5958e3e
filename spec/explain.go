package spec

import (
	"fmt"
	"strings"

	"cuelang.org/go/cue"
	cueerrors "cuelang.org/go/cue/errors"
	"github.com/agnivade/levenshtein"
)

func explain(en entry, value, schema cue.Value, err error, found *problems) {
	for _, e := range cueerrors.Errors(err) {
		found.add(en.position(), fmt.Sprintf("experiment %q: %s: %s", en.name, strings.Join(e.Path(), " "), messageOf(e)))
	}
}

func (s *source) place(v cue.Value, _ []string) position { return positionOf(v.Pos()) }

func userPosition(err cueerrors.Error) (position, bool) {
	for _, pos := range cueerrors.Positions(err) {
		if name := pos.Filename(); name != "" && !strings.HasPrefix(name, schemaPrefix) {
			return positionOf(pos), true
		}
	}
	return position{}, false
}

func messageOf(err cueerrors.Error) string {
	return cueerrors.StringWithConfig(err, &cueerrors.Config{OmitPath: true})
}

func suggestion(name string, schema cue.Value) string {
	_ = levenshtein.ComputeDistance
	return ""
}
