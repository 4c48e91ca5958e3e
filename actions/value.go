package actions

import (
	"strings"

	"github.com/tidwall/gjson"
)

// editValue rewrites JSON compactly, with each scalar as edit spells it. A list
// ends where more says so. Objects keep their keys, which a schema may require.
func editValue(value string, edit func(leaf gjson.Result) string, more func() bool) string {
	var out strings.Builder
	var write func(node gjson.Result)
	write = func(node gjson.Result) {
		if node.Type != gjson.JSON {
			out.WriteString(edit(node))
			return
		}
		isObject, separator := node.IsObject(), ""
		out.WriteByte(node.Raw[0])
		for key, child := range node.ForEach {
			if !isObject && !more() {
				break
			}
			out.WriteString(separator)
			if isObject {
				out.WriteString(key.Raw + ":")
			}
			write(child)
			separator = ","
		}
		out.WriteByte(map[bool]byte{true: '}', false: ']'}[isObject])
	}
	if value != "" {
		write(gjson.Parse(value))
	}
	return out.String()
}

func raw(leaf gjson.Result) string { return leaf.Raw }

func always() bool { return true }

// quoted spells text as the leaf was spelt if it is the same, so that no change shows as none.
func quoted(leaf gjson.Result, text string) string {
	if leaf.Type == gjson.String && text == leaf.Str {
		return leaf.Raw
	}
	return string(gjson.AppendJSONString(nil, text))
}
