package mcptap

import (
	"slices"
	"sync"

	"github.com/misfire-run/misfire/runner/tap"
)

// pending holds the agent's requests that are open at either end. The zero value is empty.
type pending struct {
	mu sync.Mutex
	// byAgent holds those that the agent waits for, under its id, and byServer those
	// that the server may answer, under the id that it knows. Both are oldest first,
	// because some clients reuse an id.
	byAgent, byServer requestsByID
	// tampered holds those whose answer did not pass as it came, since a resumed stream may
	// bring it again, and those whose answer is being handled.
	tampered map[string]*request
}

type requestsByID map[string][]*request

func (m *requestsByID) add(key string, r *request) {
	if *m == nil {
		*m = requestsByID{}
	}
	(*m)[key] = append((*m)[key], r)
}

func (m requestsByID) remove(key string, r *request) (found bool) {
	i := slices.Index(m[key], r)
	if i >= 0 {
		if m[key] = slices.Delete(m[key], i, i+1); len(m[key]) == 0 {
			delete(m, key)
		}
	}
	return i >= 0
}

// await notes that the agent waits for a request.
func (p *pending) await(r *request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.byAgent.add(r.key, r)
}

// dismiss notes that it no longer does.
func (p *pending) dismiss(r *request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.byAgent.remove(r.key, r)
}

// awaited returns the latest request with this id that the agent waits for, or nil.
func (p *pending) awaited(key string) *request {
	p.mu.Lock()
	defer p.mu.Unlock()
	if requests := p.byAgent[key]; len(requests) > 0 {
		return requests[len(requests)-1]
	}
	return nil
}

// expect notes that a request is with the server.
func (p *pending) expect(r *request, serverKey string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	r.serverKey = serverKey
	p.byServer.add(serverKey, r)
}

// forget drops a request that the server will not answer, and reports whether it might have.
func (p *pending) forget(r *request) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	expected := p.byServer.remove(r.serverKey, r)
	if expected {
		p.byAgent.remove(r.key, r)
	}
	return expected
}

// take removes the request that a response belongs to. Among those with one id it
// prefers one from origin, and then one that was not cancelled, as the server may
// never answer that. With again, the response repeats one that was tampered with.
// Without, handled has to follow.
func (p *pending) take(key string, origin link) (found *request, again bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	best := -1
	for _, r := range p.byServer[key] {
		rank := 0
		if r.via == origin {
			rank += 2
		}
		if slices.Contains(p.byAgent[r.key], r) {
			rank++
		}
		if rank > best {
			found, best = r, rank
		}
	}
	if found == nil {
		return p.tampered[key], p.tampered[key] != nil
	}
	p.byServer.remove(key, found)
	p.byAgent.remove(found.key, found)
	if p.tampered == nil {
		p.tampered = map[string]*request{}
	}
	p.tampered[key] = found
	found.handling.Add(1)
	return found, false
}

// handled notes that the answer to a request has been dealt with.
func (p *pending) handled(r *request) {
	defer r.handling.Done()
	if r.alias != "" || r.fault.Load() != nil || r.task != nil && r.task.faultGiven() != nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.tampered[r.serverKey] == r {
		delete(p.tampered, r.serverKey)
	}
}

// isExpected reports whether the server may still answer a request with this id.
func (p *pending) isExpected(key string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.byServer[key]) > 0
}

// requests returns all that are open at either end.
func (p *pending) requests() (requests []*request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	seen := map[*request]bool{}
	for _, byID := range []requestsByID{p.byAgent, p.byServer} {
		for _, sameID := range byID {
			for _, r := range sameID {
				if !seen[r] {
					seen[r], requests = true, append(requests, r)
				}
			}
		}
	}
	return requests
}

// calls returns the tool calls that their tool is not done with.
func (p *pending) calls() []*tap.Call { return openCalls(p.requests()) }

func openCalls(requests []*request) (calls []*tap.Call) {
	for _, r := range requests {
		if r.call != nil && !r.call.Over() {
			calls = append(calls, r.call)
		}
	}
	return calls
}
