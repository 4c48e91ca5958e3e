package spec

import (
	"slices"
	"strconv"
	"strings"

	"cuelang.org/go/cue"
	cueerrors "cuelang.org/go/cue/errors"
	"cuelang.org/go/cue/token"
)

// A fieldPath leads from an experiment to one of its values.
type fieldPath []cue.Selector

func (p fieldPath) String() string { return cue.MakePath(p...).String() }

func (p fieldPath) with(next cue.Selector) fieldPath { return append(slices.Clip(p), next) }

func (p fieldPath) within(outer fieldPath) bool {
	return len(outer) <= len(p) && p[:len(outer)].String() == outer.String()
}

// pathOf returns the value that an error inside an experiment blames, and
// whether it comes from one of the schema's checks across fields.
func pathOf(err cueerrors.Error) (path fieldPath, across bool) {
	labels := err.Path()
	labels = labels[min(2, len(labels)):] // experiments.NAME
	for i, label := range labels {
		if !strings.HasPrefix(label, "_") {
			path = append(path, selectorOf(label))
			continue
		}
		if i+1 < len(labels) {
			for part := range strings.SplitSeq(strings.Trim(labels[i+1], `"`), ".") {
				path = append(path, selectorOf(part))
			}
		}
		return path, true
	}
	return path, false
}

func selectorOf(label string) cue.Selector {
	if index, err := strconv.Atoi(label); err == nil && index >= 0 {
		return cue.Index(index)
	}
	if text, err := strconv.Unquote(label); err == nil {
		label = text
	}
	return cue.Str(label)
}

// place finds where the user wrote the value at path below v, or else its nearest parent.
func (s *source) place(v cue.Value, path ...cue.Selector) position {
	at := position{file: s.argument}
	for v.Exists() {
		if pos := v.Pos(); isUsers(pos) {
			at = positionOf(pos)
		} else if _, parts := v.Expr(); len(parts) > 1 {
			if i := slices.IndexFunc(parts, func(part cue.Value) bool { return isUsers(part.Pos()) }); i >= 0 {
				at = positionOf(parts[i].Pos())
			}
		}
		if len(path) == 0 {
			break
		}
		v, path = v.LookupPath(cue.MakePath(path[0])), path[1:]
	}
	return at
}

func userPosition(err cueerrors.Error) (position, bool) {
	positions := cueerrors.Positions(err)
	if i := slices.IndexFunc(positions, isUsers); i >= 0 {
		return positionOf(positions[i]), true
	}
	return position{}, false
}

func isUsers(pos token.Pos) bool {
	return pos.Filename() != "" && !strings.HasPrefix(pos.Filename(), schemaPrefix)
}
