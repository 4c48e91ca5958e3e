package mcptest

import "testing"

func TestGoClientAndServer(t *testing.T) { AgainstGoServer(t, GoClient, Revisions) }
