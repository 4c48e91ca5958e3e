package tapapi

import (
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/misfire-run/misfire/runner/tap/internal/taptest"
)

// BenchmarkCall makes both requests of a call that no rule fits. The client's time is included.
func BenchmarkCall(b *testing.B) {
	server, err := Listen(filepath.Join(b.TempDir(), "errors"))
	if err != nil {
		b.Fatal(err)
	}
	defer server.Close()
	session, _ := taptest.NewSession(b)
	server.Attach(session, nil)
	post := func(path, body, want string) {
		response, err := http.Post(server.URL()+path, "application/json", strings.NewReader(body))
		if err != nil {
			b.Fatal(err)
		}
		defer response.Body.Close()
		if answer, _ := io.ReadAll(response.Body); !strings.Contains(string(answer), want) {
			b.Fatalf("%s: %s", path, answer)
		}
	}
	for i := 0; b.Loop(); i++ {
		post("/call", fmt.Sprintf(`{"id": "%d", "tool": "pay", "arguments": {"invoice": 17}}`, i), "run")
		post("/result", fmt.Sprintf(`{"id": "%d", "text": "paid"}`, i), "deliver")
	}
}
