package spec

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"cuelang.org/go/cue"
	cueerrors "cuelang.org/go/cue/errors"

	"github.com/misfire-run/misfire/schemas"
)

// An explanation turns CUE's refusal of an experiment into one short line for
// each mistake. It only words the refusal: the schema alone decides.
type explanation struct {
	entry
	found *problems
	// settled holds the values that have had their line.
	settled []fieldPath
}

func (e *evaluator) explain(en entry, refusal error, found *problems) {
	before := len(*found)
	x := &explanation{entry: en, found: found}
	mended, ok := x.mend(en.value, reflect.TypeFor[Experiment](), nil)
	x.noteErrors(en.value.Validate(), true)
	if ok {
		value := e.constrain(en.name, mended)
		x.noteErrors(value.Validate(cue.Concrete(true)), false)
		x.noteMissing(value, nil)
		if x.dropRefusedSettings(mended) {
			x.noteErrors(e.constrain(en.name, mended).Validate(), false)
		}
	}
	if len(*found) == before {
		x.noteErrors(refusal, true)
	}
}

func (x *explanation) note(path fieldPath, message string) {
	x.noteAt(x.source.place(x.value, path...), path, message)
	x.settled = append(x.settled, path)
}

func (x *explanation) noteAt(at position, path fieldPath, message string) {
	if len(path) > 0 {
		message = path.String() + ": " + message
	}
	x.found.add(at, fmt.Sprintf("experiment %q: %s", x.name, message))
}

func (x *explanation) isSettled(path fieldPath) bool {
	return slices.ContainsFunc(x.settled, path.within)
}

// noteErrors notes the best error for each value. The user's own CUE errors,
// such as two values in conflict, know their place better than the path does.
func (x *explanation) noteErrors(all error, own bool) {
	type finding struct {
		err    cueerrors.Error
		path   fieldPath
		across bool
	}
	var findings []finding
	for _, err := range cueerrors.Errors(all) {
		path, across := pathOf(err)
		findings = append(findings, finding{err, path, across})
	}
	// Deep values first, since a parent often fails only because its child did.
	slices.SortStableFunc(findings, func(a, b finding) int {
		if len(a.path) != len(b.path) {
			return len(b.path) - len(a.path)
		}
		return vagueness(a.err) - vagueness(b.err)
	})
	for _, f := range findings {
		hasBadChild := slices.ContainsFunc(x.settled, func(child fieldPath) bool { return child.within(f.path) })
		// The checks on the list of rules do not run while a rule is bad, so they are never an echo.
		onRules := f.across && f.path.String() == "rules"
		if x.isSettled(f.path) || hasBadChild && !onRules {
			continue
		}
		if x.noteClosed(f.path, f.err) {
			continue
		}
		at, ok := userPosition(f.err)
		if !ok || !own {
			at = x.source.place(x.value, f.path...)
		}
		x.noteAt(at, f.path, x.explainDefault(f.path, messageOf(f.err)))
		if !onRules {
			x.settled = append(x.settled, f.path)
		}
	}
}

// noteMissing finds the required fields, which CUE leaves out beside other errors.
func (x *explanation) noteMissing(v cue.Value, path fieldPath) {
	for fields, err := v.Fields(cue.Optional(true)); err == nil && fields.Next(); {
		switch selector := fields.Selector(); {
		case selector.ConstraintType() == cue.RequiredConstraint:
			if missing := path.with(cue.Str(selector.Unquoted())); !x.isSettled(missing) {
				x.note(missing, "is required")
			}
		case selector.ConstraintType() == 0:
			x.noteMissing(fields.Value(), path.with(selector))
		}
	}
}

// dropRefusedSettings takes the refused values out of the rules, so that the
// checks across rules can run. It reports whether there were any.
func (x *explanation) dropRefusedSettings(mended any) (dropped bool) {
	experiment, _ := mended.(map[string]any)
	rules, _ := experiment["rules"].([]any)
	for _, path := range x.settled {
		if len(path) != 3 || path[0].String() != "rules" || path[1].Type() != cue.IndexLabel || path[1].Index() >= len(rules) {
			continue
		}
		if rule, _ := rules[path[1].Index()].(map[string]any); rule[path[2].Unquoted()] != nil {
			delete(rule, path[2].Unquoted())
			dropped = true
		}
	}
	return dropped
}

// vagueness ranks the errors of one value: the schema's own wording comes before CUE's.
func vagueness(err cueerrors.Error) int {
	switch format, _ := err.Msg(); {
	case strings.Contains(format, "empty disjunction"):
		return 2
	case strings.HasPrefix(format, "conflicting values"), strings.HasPrefix(format, "invalid value"):
		return 1
	}
	return 0
}

func messageOf(err cueerrors.Error) string {
	message := cueerrors.StringWithConfig(err, &cueerrors.Config{OmitPath: true})
	switch {
	case strings.HasPrefix(message, "field is required"):
		return "is required"
	case strings.HasPrefix(message, "incomplete value"):
		return notConcrete
	case strings.Contains(message, "mismatched types") && (strings.Contains(message, schemas.ImportPath) || strings.Contains(message, "...#")):
		return "has the wrong type"
	}
	return message
}
