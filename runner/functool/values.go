package functool

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
)

// maxDepth ends the description of a value that holds itself.
const maxDepth = 8

// plain returns a value that encoding/json accepts, the same for equal values.
func plain(value any) any { return describe(reflect.ValueOf(value), maxDepth) }

// describe keeps the parts of a value that are JSON, and names the rest without its address.
func describe(v reflect.Value, depth int) any {
	if !v.IsValid() {
		return nil
	}
	if encoded, err := json.Marshal(v.Interface()); err == nil {
		return json.RawMessage(encoded)
	}
	fields := map[string]any{}
	switch kind := v.Kind(); {
	case depth == 0:
	case kind == reflect.Pointer || kind == reflect.Interface:
		return describe(v.Elem(), depth-1)
	case kind == reflect.Struct:
		for field, value := range v.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if field.IsExported() && name != "-" {
				fields[cmp.Or(name, field.Name)] = describe(value, depth-1)
			}
		}
		return fields
	case kind == reflect.Map:
		for key, value := range v.Seq2() {
			fields[text(key.Interface(), nil)] = describe(value, depth-1)
		}
		return fields
	case kind == reflect.Slice || kind == reflect.Array:
		items := make([]any, v.Len())
		for i := range items {
			items[i] = describe(v.Index(i), depth-1)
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
