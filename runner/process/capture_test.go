package process_test

import (
	"strings"
	"testing"

	"github.com/misfire-run/misfire/runner/process"
)

func TestCapture(t *testing.T) {
	for _, tt := range []struct {
		limit         int
		written, want string
	}{
		{4, "", ""},
		{4, "abcd", "abcd"},
		{4, "abcde", "abde"},
		{5, "abcdefgh", "abfgh"},
		{6, "abcdefghij", "abchij"},
		{1, "a", "a"},
		{0, "a", ""},
		{8, "head" + strings.Repeat("x", 4<<20) + "tail", "headtail"},
	} {
		c := must(process.NewCapture(tt.limit))
		must(c.File().WriteString(tt.written))
		c.Close()
		got := c.Close()
		if string(got.Text) != tt.want || got.Total != int64(len(tt.written)) || got.Truncated != (tt.want != tt.written) {
			t.Errorf("%d bytes, limit %d: got %q, total %d, truncated %v; want %q",
				len(tt.written), tt.limit, got.Text, got.Total, got.Truncated, tt.want)
		}
	}
}

func TestCaptureDoesNotWaitForAStray(t *testing.T) {
	for _, stray := range []string{"sleep 300", "yes"} {
		c := must(process.NewCapture(100))
		p := must(process.Start(process.Command{Args: []string{"sh", "-c", "echo first; " + stray + " &"}, Env: env, Stdout: c.File()}))
		<-p.Done()
		if got := string(c.Close().Text); !strings.HasPrefix(got, "first\n") {
			t.Errorf("beside %s: captured %q", stray, got)
		}
		if err := p.Stop(0); err != nil {
			t.Error(err)
		}
	}
}
