package model

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
)

// What is written here always encodes, and a failed write means that the agent
// has gone, so no error is kept.

type object = map[string]any

func writeJSON(w http.ResponseWriter, status int, value object) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value)
}

// with returns a copy of value with some fields changed.
func with(value object, changes ...object) object {
	value = maps.Clone(value)
	for _, change := range changes {
		maps.Copy(value, change)
	}
	return value
}

// writeEvents sends each value as the data of a server-sent event, named by its type if it has one.
func writeEvents(w http.ResponseWriter, values ...object) {
	w.Header().Set("Content-Type", "text/event-stream")
	for _, value := range values {
		if name, ok := value["type"]; ok {
			_, _ = fmt.Fprintf(w, "event: %s\n", name)
		}
		data, _ := json.Marshal(value)
		_, _ = fmt.Fprintf(w, "data: %s\n\n", data)
	}
}
