package functool

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// maxDepth ends the description of a value that holds itself.
const maxDepth = 8

// plain returns a value that encoding/json accepts, the same for equal values.
func plain(value any) any { return described{}.describe(reflect.ValueOf(value), maxDepth) }

// described holds the pointers, maps and slices that are not JSON. Each is described once, however many paths lead to it.
type described map[reference]bool

type reference struct {
	reflect.Type
	address uintptr
}

// describe keeps the parts of a value that are JSON, and names the rest without its address.
func (d described) describe(v reflect.Value, depth int) any {
	if v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	if !v.IsValid() {
		return nil
	}
	var at reference
	if kind := v.Kind(); kind == reflect.Pointer || kind == reflect.Map || kind == reflect.Slice && v.Len() > 0 {
		at = reference{v.Type(), v.Pointer()}
	}
	if d[at] {
		return "<omitted>"
	}
	if encoded, err := json.Marshal(v.Interface()); err == nil {
		return json.RawMessage(encoded)
	}
	d[at] = at.Type != nil
	fields := map[string]any{}
	switch kind := v.Kind(); {
	case depth == 0:
	case kind == reflect.Pointer:
		return d.describe(v.Elem(), depth-1)
	case kind == reflect.Struct:
		for field, value := range v.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if field.IsExported() && name != "-" {
				fields[cmp.Or(name, field.Name)] = d.describe(value, depth-1)
			}
		}
		return fields
	case kind == reflect.Map:
		values := map[string]reflect.Value{}
		for key, value := range v.Seq2() {
			values[text(key.Interface(), nil)] = value
		}
		for _, key := range slices.Sorted(maps.Keys(values)) {
			fields[key] = d.describe(values[key], depth-1)
		}
		return fields
	case kind == reflect.Slice || kind == reflect.Array:
		items := make([]any, v.Len())
		for i := range items {
			items[i] = d.describe(v.Index(i), depth-1)
		}
		return items
	case v.CanFloat() || v.CanComplex():
		return fmt.Sprint(v)
	}
	return "<" + v.Type().String() + ">"
}

// text returns what a person would read of a tool's answer.
func text(result any, err error) string {
	if err != nil {
		return err.Error()
	}
	if s, is := result.(string); is {
		return s
	}
	encoded, _ := json.Marshal(plain(result))
	return string(encoded)
}

// like returns a corrupted result in the type of the real one.
func like(result any, wrongText string, wrongValue json.RawMessage) (any, error) {
	if _, isText := result.(string); isText {
		return wrongText, nil
	}
	decode := func(encoded []byte) (any, bool) {
		target := reflect.New(cmp.Or(reflect.TypeOf(result), reflect.TypeFor[any]()))
		err := json.Unmarshal(encoded, target.Interface())
		return target.Elem().Interface(), err == nil && target.Elem().Interface() != nil
	}
	// Otherwise the agent would meet a second fault, which no rule asked for.
	if same, ok := decode([]byte(text(result, nil))); !ok || !reflect.DeepEqual(same, result) {
		return nil, fmt.Errorf("this %T does not come back from JSON unchanged", result)
	}
	wrong, ok := decode(wrongValue)
	if !ok {
		return nil, fmt.Errorf("it does not fit the type %T", result)
	}
	return wrong, nil
}
