package model

import (
	"encoding/json"
	"fmt"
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

// writeEvents sends each value as the data of a server-sent event.
func writeEvents(w http.ResponseWriter, values ...object) {
	w.Header().Set("Content-Type", "text/event-stream")
	for _, value := range values {
		data, _ := json.Marshal(value)
		_, _ = fmt.Fprintf(w, "data: %s\n\n", data)
	}
}
