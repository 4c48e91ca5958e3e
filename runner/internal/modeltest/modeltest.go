// Package modeltest has a model's endpoint that misbehaves, for tests.
package modeltest

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/misfire-run/misfire/runner/model"
	"github.com/misfire-run/misfire/spec"
)

// Stalling returns the URL of an endpoint that follows steps, but never answers a request that holds text.
func Stalling(t testing.TB, text string, steps ...spec.Step) string {
	t.Helper()
	script, err := model.New(steps, nil)
	if err != nil {
		t.Fatal(err)
	}
	endpoint := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if bytes.Contains(body, []byte(text)) {
			<-r.Context().Done()
			return
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		script.ServeHTTP(w, r)
	}))
	t.Cleanup(endpoint.Close)
	return endpoint.URL + "/v1"
}
