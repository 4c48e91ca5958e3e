//go:build interop

package interop

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/misfire-run/misfire/runner/evidence"
)

// A browser is a tab of headless Chromium, driven through the DevTools protocol on a pipe.
type browser struct {
	t       *testing.T
	in      *os.File
	out     *bufio.Reader
	session string
	sent    int
	// events holds the methods of the events since the last page was opened.
	events []string
}

func startBrowser(t *testing.T) *browser {
	t.Helper()
	if notIsolated != nil {
		unavailable(t, "Chromium runs only in a loopback-only network namespace: %v", notIsolated)
	}
	// Not t.TempDir, which fails the test if one of Chromium's children still writes there.
	home, err := os.MkdirTemp("", "misfire-chromium-")
	mustSucceed(t, err)
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--remote-debugging-pipe", "--user-data-dir=" + home,
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	commands, in, err := os.Pipe()
	mustSucceed(t, err)
	out, replies, err := os.Pipe()
	mustSucceed(t, err)
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	cmd := exec.CommandContext(ctx, installed(t, "../../.ci/tools/bin/chromium"), args...)
	cmd.Env, cmd.ExtraFiles = []string{"PATH=/usr/bin:/bin", "HOME=" + home}, []*os.File{commands, replies}
	mustSucceed(t, cmd.Start())
	_, _ = commands.Close(), replies.Close()
	t.Cleanup(func() {
		_, _, _, _ = in.Close(), cmd.Wait(), out.Close(), os.RemoveAll(home) // It ends with its pipe.
		cancel()
	})

	b := &browser{t: t, in: in, out: bufio.NewReader(out)}
	var tab struct{ TargetID, SessionID string }
	b.call("Target.createTarget", map[string]any{"url": "about:blank"}, &tab)
	b.call("Target.attachToTarget", map[string]any{"targetId": tab.TargetID, "flatten": true}, &tab)
	b.session = tab.SessionID
	for _, domain := range []string{"Page", "Network", "Log"} {
		b.call(domain+".enable", nil, nil)
	}
	return b
}

func mustSucceed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// receive notes an event, or returns a reply.
func (b *browser) receive() json.RawMessage {
	text, err := b.out.ReadBytes(0)
	mustSucceed(b.t, err)
	var message struct {
		Method        string
		Result, Error json.RawMessage
	}
	mustSucceed(b.t, json.Unmarshal(text[:len(text)-1], &message))
	if message.Error != nil {
		b.t.Fatalf("Chromium: %s", message.Error)
	}
	b.events = append(b.events, message.Method)
	return message.Result
}

func (b *browser) call(method string, params map[string]any, result any) {
	b.sent++
	text, err := json.Marshal(struct {
		ID      int            `json:"id"`
		Session string         `json:"sessionId,omitempty"`
		Method  string         `json:"method"`
		Params  map[string]any `json:"params,omitempty"`
	}{b.sent, b.session, method, params})
	mustSucceed(b.t, err)
	_, err = b.in.Write(append(text, 0))
	mustSucceed(b.t, err)
	reply := b.receive()
	for reply == nil {
		reply = b.receive()
	}
	if result != nil {
		mustSucceed(b.t, json.Unmarshal(reply, result))
	}
}

func (b *browser) open(path string, width int, scheme string) {
	b.call("Emulation.setDeviceMetricsOverride", map[string]any{"width": width, "height": 1400, "deviceScaleFactor": 1, "mobile": false}, nil)
	b.call("Emulation.setEmulatedMedia", map[string]any{"features": []any{map[string]string{"name": "prefers-color-scheme", "value": scheme}}}, nil)
	b.events = nil
	b.call("Page.navigate", map[string]any{"url": "file://" + path}, nil)
	for !slices.Contains(b.events, "Page.loadEventFired") {
		b.receive()
	}
}

// expect evaluates a JavaScript expression, in which $ and $$ find elements.
func (b *browser) expect(expression string, want any) {
	b.t.Helper()
	var reply struct{ Result struct{ Value any } }
	b.call("Runtime.evaluate", map[string]any{"expression": expression, "includeCommandLineAPI": true}, &reply)
	if fmt.Sprint(reply.Result.Value) != fmt.Sprint(want) {
		b.t.Errorf("%s is %v, want %v", expression, reply.Result.Value, want)
	}
}

// multiplied writes the page of a report whose experiments are repeated until there are n.
func multiplied(t *testing.T, bundle string, n int) string {
	t.Helper()
	var report evidence.Report
	text, err := os.ReadFile(filepath.Join(bundle, "report.json"))
	mustSucceed(t, err)
	mustSucceed(t, json.Unmarshal(text, &report))
	for i := 0; len(report.Experiments) < n; i++ {
		e := report.Experiments[i]
		e.Name = fmt.Sprintf(`copy %d" autofocus <img src="x.png"><script>document.title=1</script>`, i)
		report.Experiments = append(report.Experiments, e)
	}
	var page bytes.Buffer
	mustSucceed(t, report.WriteHTML(&page))
	path := filepath.Join(t.TempDir(), "report.html")
	mustSucceed(t, os.WriteFile(path, page.Bytes(), 0o600))
	return path
}

func TestReportInChromium(t *testing.T) {
	b := startBrowser(t)
	for n, path := range map[int]string{
		1:    filepath.Join(run(t, "../../examples", "double-payment").Bundle, "report.html"),
		1000: multiplied(t, run(t, "../../examples", "retry", "double-payment", "--trials", "3").Bundle, 1000),
	} {
		for width, scheme := range map[int]string{1280: "light", 375: "dark"} {
			b.open(path, width, scheme)
			b.expect(`$$('[id^=e]').length`, n)
			b.expect(`$$('script, img, [autofocus]').length`, 0)
			b.expect(`getComputedStyle(document.body).backgroundColor`, map[string]string{"light": "rgb(245, 246, 248)", "dark": "rgb(15, 18, 24)"}[scheme])
			b.expect(`new Set($$('.shares rect').map(e => getComputedStyle(e).fill)).size`, min(n, 2))
			b.expect(`document.documentElement.scrollWidth <= innerWidth`, true)
			b.expect(`$$('#e0 .lane')[0].offsetTop == $$('#e0 .lane')[1].offsetTop`, width > 1000)
			b.expect(`$$('#e0 :is(.fault, .retry, li.failed)').filter(e => e.checkVisibility()).length`, 3)

			var shot struct{ Data []byte }
			b.call("Page.captureScreenshot", nil, &shot)
			mustSucceed(t, os.WriteFile(filepath.Join(t.ArtifactDir(), fmt.Sprintf("%d-%d.png", n, width)), shot.Data, 0o600))

			// A link of the grid unfolds its experiment.
			b.expect(`$$('.mark').at(-1).click(); $(':target').checkVisibility()`, true)
			requests := slices.DeleteFunc(slices.Clone(b.events), func(method string) bool { return method != "Network.requestWillBeSent" })
			if len(requests) != 1 || slices.Contains(b.events, "Log.entryAdded") {
				t.Errorf("the page loads more than itself, or breaks its policy: %v", b.events)
			}
			// The policy would hold even if text did become markup.
			b.expect(`document.body.append(Object.assign(document.createElement('script'), {text: 'document.title = 1'})); document.title`, "Misfire: FAIL")
		}
	}
}
