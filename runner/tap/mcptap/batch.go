package mcptap

import (
	"bytes"
	"errors"
	"slices"
	"sync"

	"github.com/misfire-run/misfire/actions"
)

// A batch is a JSON-RPC batch from the agent. Untouched, it goes on as it came,
// and so do the server's answers. Once a fault has taken it apart, it collects the
// answers, to give them back as one. A nil batch is a message that came alone.
type batch struct {
	via      link
	messages []message

	mu sync.Mutex
	// outgoing gathers what goes to the server, until sent is set.
	outgoing      [][]byte
	sent, touched bool
	awaited       int
	settled       map[*request]bool
	answers       [][]byte
	// waiting has the requests whose answers those are.
	waiting []*request
}

func newBatch(via link, messages []message) *batch {
	b := &batch{via: via, messages: messages, settled: map[*request]bool{}}
	for i := range messages {
		if messages[i].isRequest() {
			b.awaited++
		}
	}
	return b
}

func (b *batch) toServer(via link, element []byte) error {
	if b == nil {
		return via.toServer(element)
	}
	b.mu.Lock()
	sent := b.sent
	if !sent {
		b.outgoing = append(b.outgoing, element)
	}
	b.mu.Unlock()
	if !sent {
		return nil
	}
	return via.toServer(slices.Concat(bytes.TrimSpace(element), []byte("\n")))
}

// send passes on what is left of the frame once the rules have seen all its messages.
func (b *batch) send(frame []byte) {
	b.mu.Lock()
	rest := rejoin(frame, b.messages, b.outgoing)
	touched := !bytes.Equal(rest, frame)
	b.sent, b.touched, b.messages, b.outgoing = true, touched, nil, nil
	b.mu.Unlock()
	if touched && b.awaited > 0 {
		_ = b.via.withhold()
	}
	if rest != nil {
		_ = b.via.toServer(rest)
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

// outletFor returns where the answer to one of the batch's requests goes.
func (b *batch) outletFor(r *request, otherwise outlet) outlet {
	if b.collecting() {
		return place{b.via, b, r}
	}
	return otherwise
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
		b.answers, b.waiting = append(b.answers, bytes.Clone(answer)), append(b.waiting, r)
	}
	if b.settled[r] = true; len(b.settled) < b.awaited || b.answers == nil {
		b.mu.Unlock()
		return nil
	}
	answers, waiting := b.answers, b.waiting
	b.answers, b.waiting = nil, nil
	b.mu.Unlock()
	if err := b.via.withhold(); err != nil {
		return err
	}
	// This comes first, since the agent may retry as soon as it has the answers.
	for _, other := range waiting {
		if other != r && other.call != nil {
			other.call.Released()
		}
	}
	return b.via.toAgent(append(joinList(answers), '\n'))
}

func (b *batch) holds(r *request) bool {
	if b == nil {
		return false
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Contains(b.waiting, r)
}

// A place is the outlet for one answer that a batch collects.
type place struct {
	outlet
	batch   *batch
	request *request
}

func (p place) toAgent(answer []byte) error {
	// An answer that nobody waits for any more must not count as given.
	if err := p.outlet.withhold(); err != nil {
		return err
	}
	return p.batch.collect(p.request, answer)
}

func (p place) withhold() error { return p.toAgent(nil) }

func (p place) refuse(rule *actions.Rule) error {
	if p.batch.awaited > 1 {
		return errors.New("an HTTP status cannot answer one call of a batch")
	}
	return p.outlet.refuse(rule)
}

// A gatherer is the outlet for the messages of a batch from the server.
type gatherer struct {
	outlet
	elements [][]byte
}

func (g *gatherer) toAgent(element []byte) error {
	g.elements = append(g.elements, element)
	return nil
}

// rejoin returns the frame itself if all its messages passed unchanged, and nil if none did.
func rejoin(frame []byte, messages []message, passed [][]byte) []byte {
	if slices.EqualFunc(messages, passed, func(m message, element []byte) bool { return bytes.Equal(m.raw, element) }) {
		return frame
	}
	if len(passed) == 0 {
		return nil
	}
	return append(joinList(passed), '\n')
}

func joinList(elements [][]byte) []byte {
	for i := range elements {
		elements[i] = bytes.TrimSpace(elements[i])
	}
	return slices.Concat([]byte("["), bytes.Join(elements, []byte(",")), []byte("]"))
}
