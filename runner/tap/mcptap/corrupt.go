package mcptap

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap"
)

// corrupt returns a result that is wrong in its text and in its structured content, and still well-formed.
func corrupt(how *actions.Corruption, result gjson.Result, outputSchema string) ([]byte, error) {
	if field(result, "isError").Bool() {
		return nil, tap.ErrNoSuccess
	}
	blocks := field(result, "content").Array()
	content := actions.Content{Value: field(result, "structuredContent").Raw}
	for _, block := range blocks {
		if text := block.Get(textPath(block)); text.Exists() {
			content.Texts = append(content.Texts, text.String())
		}
	}
	corrupted, err := how.Apply(content)
	if errors.Is(err, actions.ErrUnchanged) && how.Empty && len(blocks) > len(content.Texts) {
		corrupted, err = actions.Content{Value: content.Value}, nil // An image is something to lose too.
	}
	if err != nil {
		return nil, err
	}
	if content.Value != "" {
		if err := fitsSchema(corrupted.Value, outputSchema); err != nil {
			return nil, err
		}
	}

	var kept [][]byte
	texts := corrupted.Texts
	for _, block := range blocks {
		if path := textPath(block); !block.Get(path).Exists() {
			if !how.Empty {
				kept = append(kept, bytesOf(block))
			}
		} else if len(texts) > 0 {
			edited, _ := sjson.SetRawBytes([]byte(block.Raw), path, quote(texts[0])) // The path is there.
			kept, texts = append(kept, edited), texts[1:]
		}
	}
	for _, text := range texts {
		kept = append(kept, fmt.Appendf(nil, `{"type":"text","text":%s}`, quote(text)))
	}
	edited, err := sjson.SetRawBytes([]byte(result.Raw), "content", joinList(kept))
	switch {
	case err != nil:
		return nil, err
	case corrupted.Value == "":
		return sjson.DeleteBytes(edited, "structuredContent")
	default:
		return sjson.SetRawBytes(edited, "structuredContent", []byte(corrupted.Value))
	}
}

func textPath(block gjson.Result) string {
	if block.Get("type").Str == "resource" {
		return "resource.text"
	}
	return "text"
}

// fitsSchema refuses a value that a client would reject, which would test another fault than the one asked for.
func fitsSchema(value, outputSchema string) error {
	if outputSchema == "" {
		return nil
	}
	if value == "" {
		return errors.New("it would have left the truth in structuredContent, which the tool's outputSchema requires")
	}
	var schema jsonschema.Schema
	var instance any
	// A schema that cannot be read here is no reason to hold the fault back.
	if json.Unmarshal([]byte(outputSchema), &schema) == nil && json.Unmarshal([]byte(value), &instance) == nil {
		// The library's error quotes the result, which may not be recorded.
		if resolved, err := schema.Resolve(nil); err == nil && resolved.Validate(instance) != nil {
			return errors.New("the corrupted structuredContent would not have fitted the tool's outputSchema")
		}
	}
	return nil
}
