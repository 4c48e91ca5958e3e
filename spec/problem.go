package spec

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	cueerrors "cuelang.org/go/cue/errors"
	"cuelang.org/go/cue/token"
	"github.com/hashicorp/go-multierror"
)

// A position is a place in a user's file. Its line is 0 for the file as a whole.
type position struct {
	file         string
	line, column int
}

func positionOf(pos token.Pos) position {
	p := pos.Position()
	return position{p.Filename, p.Line, p.Column}
}

func (p position) String() string {
	if p.line == 0 {
		return p.file
	}
	return fmt.Sprintf("%s:%d:%d", p.file, p.line, max(p.column, 1))
}

type problem struct {
	position
	message string
}

func (p problem) Error() string {
	if p.file == "" {
		return p.message
	}
	return p.String() + ": " + p.message
}

type problems []problem

func (ps *problems) add(at position, message string) {
	*ps = append(*ps, problem{at, strings.ReplaceAll(message, "\n", `\n`)})
}

// addError records what a parser or the file system says about a file.
func (ps *problems) addError(file string, err error) {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		ps.add(position{file: relative(pathErr.Path)}, pathErr.Err.Error())
		return
	}
	for _, e := range cueerrors.Errors(err) {
		at, ok := userPosition(e)
		if !ok {
			at = position{file: file}
		}
		ps.add(at, messageOf(e))
	}
}

func (ps problems) err() error {
	slices.SortFunc(ps, func(a, b problem) int {
		return cmp.Or(cmp.Compare(a.file, b.file), cmp.Compare(a.line, b.line), cmp.Compare(a.column, b.column), cmp.Compare(a.message, b.message))
	})
	return ps.inOrder()
}

func (ps problems) inOrder() error {
	all := &multierror.Error{ErrorFormat: func(errs []error) string { return errors.Join(errs...).Error() }}
	for _, p := range slices.Compact(ps) {
		all = multierror.Append(all, p)
	}
	return all
}

// relative names a path from the working directory.
func relative(path string) string {
	if wd, err := os.Getwd(); err == nil {
		if rel, err := filepath.Rel(wd, path); err == nil {
			return rel
		}
	}
	return path
}
