package mcptap

import (
	"bytes"
	"encoding/json"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap/internal/taptest"
)

// FuzzMessage holds the scanner to encoding/json on every object that is valid.
func FuzzMessage(f *testing.F) {
	for _, seed := range []string{call("1", "pay"), success(`"a\\"`), ` { "id" : 1 , "id":-2e3, "\u0072esult" : [ "]\"" ] } `, `{"result":null,"error":{}}`, `{"id":"`, `{"":}`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, frame []byte) {
		messages, _ := parseFrame(frame)
		var want map[string]json.RawMessage
		if json.Unmarshal(frame, &want) != nil || !utf8.Valid(frame) {
			return
		}
		m := messages[0]
		for key, got := range map[string]string{"id": m.id.Raw, "method": m.method.Raw, "params": m.params.Raw, "result": m.result.Raw, "error": m.failure.Raw} {
			if got != string(want[key]) {
				t.Errorf("%s is %s, want %s", key, got, want[key])
			}
		}
	})
}

// FuzzFraming checks that lines and events add up to their input, and that the events are those of the same stream with LFs, however it arrives.
func FuzzFraming(f *testing.F) {
	for _, seed := range []string{
		"a\r\n\nb", ": hi\nid: 1\ndata: a\r\ndata\n\n\ndata:b", "\uFEFFdata: x\n\n",
		": hi\rid: 1\rdata: a\rdata: b\r\rdata: c\r", "data: a\r\ndata: b\r\n\r\ndata: c\n\rdata: d\r\r\n: e\r\n",
		"data:" + strings.Repeat("x", 4<<10-6) + "\r\ndata: y\r\r",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		var lines, events []byte
		must(t, readLines(iotest.OneByteReader(bytes.NewReader(input)), func(line []byte) { lines = append(lines, line...) }))
		must(t, readEvents(iotest.HalfReader(bytes.NewReader(input)), func(e *event) {
			events = append(events, e.raw...)
			if replaced := parseEvent(e.with([]byte("x\ny"))); string(replaced.data) != "x\ny" || replaced.hasID != e.hasID {
				t.Errorf("%q became %q", e.raw, replaced.raw)
			}
		}))
		if !bytes.Equal(lines, input) || !bytes.Equal(events, input) {
			t.Errorf("got lines %q and events %q", lines, events)
		}
		want := dataOf(t, strings.NewReader(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(input))))
		for _, r := range []io.Reader{bytes.NewReader(input), iotest.OneByteReader(bytes.NewReader(input))} {
			if got := dataOf(t, r); !slices.Equal(got, want) {
				t.Errorf("got the data %q, want %q", got, want)
			}
		}
	})
}

func dataOf(t *testing.T, stream io.Reader) (data []string) {
	must(t, readEvents(stream, func(e *event) {
		if e.data != nil {
			data = append(data, string(e.data))
		}
	}))
	return data
}

// A recordingLink keeps what passes through it.
type recordingLink struct {
	link
	passed []byte
}

func (l *recordingLink) toServer(frame []byte) error { return l.toAgent(frame) }
func (l *recordingLink) withhold() error             { return nil }

func (l *recordingLink) toAgent(frame []byte) error {
	l.passed = append(l.passed, frame...)
	return nil
}

// FuzzConversation has the two sides take turns. With no rule every byte passes, and with rules nothing panics.
func FuzzConversation(f *testing.F) {
	f.Add(strings.Join([]string{call("1", "pay"), success("1"), "[" + call("2", "pay") + "," + cancel("2") + "]", "[" + success("2") + ",3]"}, "\n"))
	f.Add(strings.Join([]string{call("1", "pay"), result("1", `{"resultType":"task","taskId":"a"}`), ask("2", "tasks/get", `{"taskId":"a"}`), result("2", `{"result":{"content":[{"text":"a"}],"structuredContent":{"a":["b"]}}}`)}, "\n"))
	f.Fuzz(func(t *testing.T, script string) {
		for _, rules := range [][]actions.Rule{nil, {corruption("*", actions.Corruption{Empty: true}), rule("*", actions.Block, 0), rule("*", actions.Drop, 0)}} {
			session, _ := taptest.NewSession(t, rules...)
			c, via := &conversation{server: newServer("bank", Options{Session: session})}, &recordingLink{}
			for i, line := range slices.Collect(strings.Lines(script)) {
				if i%2 == 0 {
					c.fromAgent([]byte(line), via)
				} else {
					c.fromServer([]byte(line), via, nil)
				}
			}
			if rules == nil && string(via.passed) != script && !strings.Contains(script, "cancelled") {
				t.Errorf("%q passed", via.passed)
			}
		}
	})
}
