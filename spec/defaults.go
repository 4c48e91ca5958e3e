package spec

import (
	"fmt"

	"cuelang.org/go/cue"
	cueerrors "cuelang.org/go/cue/errors"
)

const notConcrete = "needs one concrete value"

// settlers are operations that change no value, but make CUE pick its default.
var settlers = map[cue.Kind]string{cue.BoolKind: "&& true", cue.StringKind: `+ ""`, cue.IntKind: "+ 0", cue.FloatKind: "+ 0"}

// explainDefault rewords the message for a value that has both the user's default and the schema's.
func (x *explanation) explainDefault(path fieldPath, message string) string {
	chosen, ok := x.value.LookupPath(cue.MakePath(path...)).Default()
	if message != notConcrete || !ok || settlers[chosen.Kind()] == "" || len(path) == 0 || path[len(path)-1].Type() != cue.StringLabel {
		return message
	}
	name := path[len(path)-1].Unquoted()
	return fmt.Sprintf("has your default and the schema's, so CUE takes neither; write `%[1]s: %[2]v`, or `_%[1]s: *%[2]v | _, %[1]s: _%[1]s %[3]s` and set _%[1]s to change it",
		name, chosen, settlers[chosen.Kind()])
}

// noteClosed reports whether the error is that of a user's definition refusing a
// field that only the schema sets. All such errors share one line.
func (x *explanation) noteClosed(path fieldPath, err cueerrors.Error) bool {
	if messageOf(err) != "field not allowed" || len(path) == 0 || x.value.LookupPath(cue.MakePath(path...)).Exists() {
		return false
	}
	x.noteAt(x.position(), nil, "a #Definition closes it to the schema's defaults; name the helper _x, not #X")
	return true
}
