package mcptap

import (
	"slices"
	"sync"

	"github.com/misfire-run/misfire/runner/tap"
)

// pending holds the agent's requests that the server has not answered.
type pending struct {
	mu sync.Mutex
	// byID has them oldest first, because some clients reuse an id.
	byID map[string][]*request
}

func (p *pending) add(r *request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.byID[r.key] = append(p.byID[r.key], r)
}

func (p *pending) forget(r *request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.remove(r)
}

func (p *pending) remove(r *request) {
	for _, key := range []string{r.key, r.aliasKey} {
		if p.byID[key] = slices.DeleteFunc(p.byID[key], func(other *request) bool { return other == r }); len(p.byID[key]) == 0 {
			delete(p.byID, key)
		}
	}
}

// expect notes that a request is with the server, under an alias if it has one.
func (p *pending) expect(r *request, aliasKey string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	r.sent, r.aliasKey = true, aliasKey
	if aliasKey != "" {
		p.byID[aliasKey] = []*request{r}
	}
}

// take removes the request that a response belongs to. Among requests with one
// id it prefers those that were not cancelled, as the server may never answer those.
func (p *pending) take(key string) (found *request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, r := range p.byID[key] {
		if r.sent && (r.aliasKey == "" || r.aliasKey == key) && (found == nil || found.dismissed && !r.dismissed) {
			found = r
		}
	}
	if found != nil {
		p.remove(found)
	}
	return found
}

// cancel dismisses and returns the oldest request with this id that the agent waits for.
func (p *pending) cancel(key string) *request {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, r := range p.byID[key] {
		if !r.dismissed {
			r.dismissed = true
			return r
		}
	}
	return nil
}

// dismiss notes that the agent no longer waits for a request. It is forgotten
// unless the server may still answer it.
func (p *pending) dismiss(r *request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if r.dismissed = true; !r.sent {
		p.remove(r)
	}
}

// calls returns the tool calls among the requests.
func (p *pending) calls() (calls []*tap.Call) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for key, requests := range p.byID {
		for _, r := range requests {
			if r.call != nil && key == r.key {
				calls = append(calls, r.call)
			}
		}
	}
	return calls
}
