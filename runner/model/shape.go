package model

import "strings"

// A schema is the part of a JSON Schema that it takes to answer a side request,
// such as an agent's question about which model to use or who speaks next.
type schema struct {
	Type       any
	Enum       []any
	Minimum    float64
	Properties map[string]schema
}

// sample returns the plainest value of the schema.
func (s schema) sample() any {
	if len(s.Enum) > 0 {
		return s.Enum[0]
	}
	if choices, ok := s.Type.([]any); ok && len(choices) > 0 {
		s.Type = choices[0]
	}
	// Gemini's own schemas have types in capitals.
	switch name, _ := s.Type.(string); strings.ToLower(name) {
	case "string":
		return offScript
	case "number", "integer":
		return s.Minimum
	case "boolean":
		return false
	case "array":
		return []any{}
	case "object":
		fields := object{}
		for name, field := range s.Properties {
			fields[name] = field.sample()
		}
		return fields
	}
	return nil
}
