package spec

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"cuelang.org/go/cue"
	"github.com/agnivade/levenshtein"
)

// mend copies a refused experiment without its unknown fields and misshapen
// values, and notes each. CUE stops at those, and would keep quiet about the
// other problems. A misspelt field is copied under its right name.
func (x *explanation) mend(v cue.Value, shape reflect.Type, path fieldPath) (mended any, ok bool) {
	if shape.Kind() == reflect.Pointer {
		shape = shape.Elem()
	}
	v, _ = v.Default()
	switch shape {
	case reflect.TypeFor[Command](), reflect.TypeFor[PatternList]():
		return v, v.Err() == nil
	case reflect.TypeFor[json.RawMessage]():
		shape = reflect.TypeFor[map[string]any]()
	case reflect.TypeFor[Steps]():
		if text, _ := v.String(); strings.TrimSpace(text) != "" {
			return v, true
		}
		if !v.LookupPath(cue.MakePath(cue.Index(0))).Exists() {
			x.misshapen(v, path, "must be a text, or a list of steps, that is not empty")
			return nil, false
		}
	}
	switch shape.Kind() {
	case reflect.Slice:
		return x.mendList(v, shape.Elem(), path)
	case reflect.Map, reflect.Struct:
		return x.mendStruct(v, shape, path)
	default:
		return v, v.Err() == nil
	}
}

func (x *explanation) mendList(v cue.Value, element reflect.Type, path fieldPath) (any, bool) {
	list := []any{}
	if _, err := v.List(); err != nil && !v.LookupPath(cue.MakePath(cue.Index(0))).Exists() {
		x.misshapen(v, path, "must be a list")
		return nil, false
	}
	for i := 0; ; i++ {
		item := v.LookupPath(cue.MakePath(cue.Index(i)))
		if !item.Exists() {
			return list, true
		}
		mended, _ := x.mend(item, element, path.with(cue.Index(i)))
		list = append(list, mended)
	}
}

func (x *explanation) mendStruct(v cue.Value, shape reflect.Type, path fieldPath) (any, bool) {
	fields, err := v.Fields()
	if err != nil || v.Kind() == cue.ListKind {
		x.misshapen(v, path, "must be a struct of fields")
		return nil, false
	}
	known := fieldShapes(shape)
	object := map[string]any{}
	for fields.Next() {
		name, at := fields.Selector().Unquoted(), path.with(fields.Selector())
		fieldShape := known[name]
		if shape.Kind() == reflect.Map {
			fieldShape = shape.Elem()
		}
		if fieldShape == nil {
			if name = nearest(name, slices.Sorted(maps.Keys(known))); name == "" {
				x.note(at, "unknown field")
				continue
			}
			x.note(at, "unknown field; did you mean "+name+"?")
			if v.LookupPath(cue.MakePath(cue.Str(name))).Exists() {
				continue
			}
			fieldShape = known[name]
			x.settled = append(x.settled, path.with(cue.Str(name)))
		}
		if mended, ok := x.mend(fields.Value(), fieldShape, at); ok {
			object[name] = mended
		} else if fieldShape == reflect.TypeFor[Agent]() {
			object[name] = fields.Value() // left out, it would be the default agent, with needs of its own
		}
	}
	return object, true
}

func (x *explanation) misshapen(v cue.Value, path fieldPath, message string) {
	if v.Err() == nil { // else CUE's own error says more
		x.note(path, message)
	}
}

// fieldShapes returns the fields that a user may write in a struct.
func fieldShapes(shape reflect.Type) map[string]reflect.Type {
	if shape.Kind() != reflect.Struct {
		return nil
	}
	shapes := map[string]reflect.Type{}
	for _, field := range reflect.VisibleFields(shape) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			shapes[name] = field.Type
		}
	}
	if shape == reflect.TypeFor[Experiment]() {
		delete(shapes, "name")
		delete(shapes, "source")
		delete(shapes, "sourceFlags")
		delete(shapes, "dir")
		shapes["serversFrom"], shapes["specDir"] = reflect.TypeFor[string](), reflect.TypeFor[string]()
	}
	return shapes
}

// nearest returns the candidate that name is likely a misspelling of, or "".
func nearest(name string, candidates []string) string {
	best, limit := "", min(2, len(name)/2)+1
	for _, candidate := range candidates {
		if distance := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(candidate)); distance < limit {
			best, limit = candidate, distance
		}
	}
	return best
}
