package runnertest

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"test-server": Server}) }

func TestServerAnswersEveryRequestAndNoNotification(t *testing.T) {
	server := exec.Command("test-server")
	server.Stdin = strings.NewReader(`{"id":"a","method":"server/discover"} {"method":"notifications/other"} {"id":2,"method":"ping"}`)
	const want = `{"error":{"code":-32601,"message":"Method not found"},"id":"a","jsonrpc":"2.0"}
{"id":2,"jsonrpc":"2.0","result":{}}
`
	if got, err := server.Output(); err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}
