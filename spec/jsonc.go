package spec

import (
	"regexp"
	"slices"
	"strconv"

	"cuelang.org/go/cue/ast"
	"github.com/tailscale/hujson"
)

// The parser gives the place of an error only in its text, and quotes a bad literal, which may be a key.
var jsoncError = regexp.MustCompile(`line (\d+), column (\d+): (invalid literal|.*)`)

func parseJSONC(f *file, found *problems) (*ast.File, bool) {
	// A comment on the last line needs its line end. Comments become spaces, so positions stay.
	text, err := hujson.Standardize(slices.Concat(f.text, []byte("\n")))
	var parsed *ast.File
	if err == nil {
		parsed, err = parseJSON(relative(f.path), text)
	}
	if err == nil {
		err = checkDepth(parsed)
	}
	if err == nil {
		return parsed, true
	}
	if match := jsoncError.FindStringSubmatch(err.Error()); match != nil {
		line, _ := strconv.Atoi(match[1])
		column, _ := strconv.Atoi(match[2])
		found.add(position{relative(f.path), line, column}, "is not JSON: "+match[3])
	} else {
		found.addError(relative(f.path), err)
	}
	return nil, false
}
