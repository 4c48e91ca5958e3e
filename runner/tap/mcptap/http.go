package mcptap

import (
	"bytes"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/misfire-run/misfire/runner/tap"
	"github.com/misfire-run/misfire/runner/trace"
)

// A front is the loopback listener of a run's HTTP endpoints. A server's
// credentials go to whoever can use it, so its paths begin with a secret.
type front struct {
	token     string
	endpoints map[string]endpoint
	servers   map[string]*server
	// handling is held for reading by each request.
	handling sync.RWMutex
	closed   bool
}

// listenHTTP returns the URL that, with a server's name after it, leads to that server.
func (t *Tap) listenHTTP(endpoints map[string]endpoint) (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	f := &front{token: rand.Text(), endpoints: endpoints, servers: map[string]*server{}}
	for _, s := range t.servers {
		f.servers[s.name] = s
	}
	listening := &http.Server{Handler: f, ReadHeaderTimeout: time.Minute}
	go func() { _ = listening.Serve(listener) }()
	t.closers = append(t.closers, func() {
		// The agent's connections have closed by now, and each handler has to see that for
		// itself, since it may be a cancellation. Only those of a stray process are cut.
		defer time.AfterFunc(idleLimit, func() { _ = listening.Close() }).Stop()
		f.handling.Lock()
		f.closed = true
		f.handling.Unlock()
		_ = listening.Close()
		var closing sync.WaitGroup
		for _, endpoint := range endpoints {
			closing.Go(endpoint.close)
		}
		closing.Wait()
	})
	return "http://" + listener.Addr().String() + "/" + f.token + "/", nil
}

func (f *front) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	f.handling.RLock()
	defer f.handling.RUnlock()
	reply := newReply(w, r)
	defer reply.close()
	token, path, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	name, rest, _ := strings.Cut(path, "/")
	endpoint, server := f.endpoints[name], f.servers[name]
	if !fromLoopback(r) {
		reply.fail(http.StatusForbidden, "the Host or Origin of this request is not on loopback")
		return
	}
	if subtle.ConstantTimeCompare([]byte(token), []byte(f.token)) != 1 || endpoint == nil || f.closed {
		reply.fail(http.StatusNotFound, "there is no such server")
		return
	}
	if !server.connected.Swap(true) {
		server.note(trace.Connected, "")
	}
	var body bytes.Buffer
	err := readBody(&body, r.Body, r.ContentLength)
	status := http.StatusRequestEntityTooLarge
	if err != nil && !errors.Is(err, errTooLarge) {
		return
	}
	if encoding := r.Header.Get("Content-Encoding"); encoding != "" && encoding != "identity" {
		status, err = http.StatusUnsupportedMediaType, errors.New("the tap cannot read a compressed request")
	}
	if err != nil {
		server.note(trace.Broke, "a request to "+name+" was refused: "+err.Error())
		reply.fail(status, err.Error())
		return
	}
	endpoint.serve(r, rest, body.Bytes(), reply)
}

func readBody(into *bytes.Buffer, body io.Reader, length int64) error {
	if length > tap.MaxMessage {
		return errTooLarge
	}
	into.Grow(int(max(0, length)) + bytes.MinRead)
	if _, err := into.ReadFrom(io.LimitReader(body, tap.MaxMessage+1)); err != nil || into.Len() <= tap.MaxMessage {
		return err
	}
	return errTooLarge
}

// fromLoopback keeps out a web page, which can be made to send requests to loopback.
func fromLoopback(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" {
		if page, err := url.Parse(origin); err != nil || !isLoopback(page) {
			return false
		}
	}
	return isLoopback(&url.URL{Host: r.Host})
}

func isLoopback(u *url.URL) bool {
	address, err := netip.ParseAddr(u.Hostname())
	return err == nil && address.IsLoopback() || strings.EqualFold(u.Hostname(), "localhost")
}

// cancelsByDisconnect reports whether a request is of a revision in which closing its response cancels it.
func cancelsByDisconnect(header http.Header) bool {
	return header.Get("Mcp-Protocol-Version") >= "2026-07-28"
}
