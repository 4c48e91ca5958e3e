// Package rewrite edits the text inside plain Go values.
package rewrite

import (
	"encoding/json"
	"reflect"

	"github.com/tidwall/gjson"
)

// Text returns a deep copy of value with edit applied to all its free text: plain
// strings, map keys and raw JSON. Named string types are enumerations, and stay as they are.
func Text[T any](value T, edit func(string) string) T {
	rewrite(reflect.ValueOf(&value).Elem(), edit)
	return value
}

func rewrite(value reflect.Value, edit func(string) string) {
	if !value.CanSet() || value.IsZero() {
		return
	}
	switch value.Type() {
	case reflect.TypeFor[string]():
		value.SetString(edit(value.String()))
		return
	case reflect.TypeFor[json.RawMessage]():
		value.SetBytes(appendJSON(nil, gjson.ParseBytes(value.Bytes()), edit))
		return
	}
	switch value.Kind() {
	case reflect.Struct:
		for i := range value.NumField() {
			rewrite(value.Field(i), edit)
		}
	case reflect.Pointer:
		value.Set(rewritten(value.Elem(), edit).Addr())
	case reflect.Slice:
		items := reflect.MakeSlice(value.Type(), value.Len(), value.Len())
		reflect.Copy(items, value)
		for i := range items.Len() {
			rewrite(items.Index(i), edit)
		}
		value.Set(items)
	case reflect.Map:
		entries := reflect.MakeMapWithSize(value.Type(), value.Len())
		for key, entry := range value.Seq2() {
			entries.SetMapIndex(rewritten(key, edit), rewritten(entry, edit))
		}
		value.Set(entries)
	default:
	}
}

func rewritten(value reflect.Value, edit func(string) string) reflect.Value {
	fresh := reflect.New(value.Type()).Elem()
	fresh.Set(value)
	rewrite(fresh, edit)
	return fresh
}

func appendJSON(out []byte, value gjson.Result, edit func(string) string) []byte {
	if value.Type != gjson.JSON {
		if edited := edit(value.String()); edited != value.String() {
			return gjson.AppendJSONString(out, edited)
		}
		return append(out, value.Raw...)
	}
	out = append(out, value.Raw[0])
	start := len(out)
	for key, item := range value.ForEach {
		if len(out) > start {
			out = append(out, ',')
		}
		if value.IsObject() {
			out = append(appendJSON(out, key, edit), ':')
		}
		out = appendJSON(out, item, edit)
	}
	if value.IsObject() {
		return append(out, '}')
	}
	return append(out, ']')
}
