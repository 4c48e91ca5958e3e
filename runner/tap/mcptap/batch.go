package mcptap

import (
	"bytes"
	"slices"
	"sync"
)

// A batch is a JSON-RPC batch from the agent, and the link of its messages.
// Untouched, it goes on as it came, and so do the server's answers. Once a fault
// has taken it apart, the batch collects the answers, to give them back as one.
type batch struct {
	link
	messages []message

	mu sync.Mutex
	// outgoing gathers what goes to the server, until sent is set.
	outgoing      [][]byte
	sent, touched bool
	awaited       int
	settled       map[*request]bool
	answers       [][]byte
}

func newBatch(via link, messages []message) *batch {
	b := &batch{link: via, messages: messages, settled: map[*request]bool{}}
	for i := range messages {
		if messages[i].isRequest() {
			b.awaited++
		}
	}
	return b
}

func (b *batch) toServer(element []byte) error {
	b.mu.Lock()
	sent := b.sent
	if !sent {
		b.outgoing = append(b.outgoing, element)
	}
	b.mu.Unlock()
	if !sent {
		return nil
	}
	return b.link.toServer(slices.Concat(bytes.TrimSpace(element), []byte("\n")))
}

// send passes on what is left of the frame once the rules have seen all its messages.
func (b *batch) send(frame []byte) {
	b.mu.Lock()
	rest := rejoin(frame, b.messages, b.outgoing)
	b.sent, b.touched = true, !bytes.Equal(rest, frame)
	b.messages, b.outgoing = nil, nil
	b.mu.Unlock()
	if rest != nil {
		_ = b.link.toServer(rest)
	}
}

func (b *batch) collecting() bool {
	if b == nil {
		return false
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.touched || !b.sent
}

// skip keeps the other answers from waiting for one that will not come.
func (b *batch) skip(r *request) {
	if b.collecting() {
		_ = b.collect(r, nil)
	}
}

func (b *batch) collect(r *request, answer []byte) error {
	b.mu.Lock()
	if answer != nil {
		b.answers = append(b.answers, bytes.Clone(answer))
	}
	var answers [][]byte
	if b.settled[r] = true; len(b.settled) == b.awaited {
		answers, b.answers = b.answers, nil
	}
	b.mu.Unlock()
	if answers == nil {
		return nil
	}
	return b.toAgent(joinBatch(answers))
}

// rejoin returns the frame itself if all its messages passed unchanged, and nil if none did.
func rejoin(frame []byte, messages []message, passed [][]byte) []byte {
	if slices.EqualFunc(messages, passed, func(m message, element []byte) bool { return bytes.Equal(m.raw, element) }) {
		return frame
	}
	if len(passed) == 0 {
		return nil
	}
	return joinBatch(passed)
}

func joinBatch(elements [][]byte) []byte {
	for i := range elements {
		elements[i] = bytes.TrimSpace(elements[i])
	}
	return slices.Concat([]byte("["), bytes.Join(elements, []byte(",")), []byte("]\n"))
}
