package mcptap

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// An upstream is the way to a real HTTP server.
type upstream struct {
	url         *url.URL
	credentials http.Header
	client      http.Client
	allowRemote bool
}

func newUpstream(target Server, allowRemote bool) (*upstream, error) {
	address, err := url.Parse(target.URL)
	if err != nil {
		return nil, err
	}
	u := &upstream{url: address, credentials: http.Header{}, allowRemote: allowRemote}
	for name, value := range target.Headers {
		u.credentials.Set(name, value)
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	// Servers close idle connections after as little as 2 s, and a call that crosses with that is lost.
	transport.IdleConnTimeout, transport.MaxIdleConnsPerHost = time.Second, transport.MaxIdleConns
	u.client = http.Client{Transport: transport, CheckRedirect: u.checkRedirect}
	return u, u.allowed(address)
}

func (u *upstream) allowed(address *url.URL) error {
	if !u.allowRemote && !isLoopback(address) {
		return fmt.Errorf("%s is not on loopback, and safety.allowRemote is false", address.Host)
	}
	return nil
}

func (u *upstream) checkRedirect(next *http.Request, before []*http.Request) error {
	if len(before) >= 10 {
		return errors.New("it redirected ten times")
	}
	next.Header.Del("Referer") // The URL may hold a key.
	if !sameOrigin(next.URL, u.url) {
		next.Header.Del("Authorization")
		next.Header.Del("Cookie")
		for name := range u.credentials {
			next.Header.Del(name)
		}
	}
	if err := u.allowed(next.URL); err != nil {
		return fmt.Errorf("it redirected, but %w", err)
	}
	return nil
}

func sameOrigin(a, b *url.URL) bool { return a.Scheme == b.Scheme && strings.EqualFold(a.Host, b.Host) }

// header turns the agent's header into the one that the server gets.
func (u *upstream) header(agent http.Header) http.Header {
	header := endToEnd(agent)
	// The transport then asks for, and undoes, a compression that it knows.
	header.Del("Accept-Encoding")
	header.Del("Expect")
	for name, values := range u.credentials {
		header[name] = values
	}
	return header
}

func (u *upstream) send(ctx context.Context, method string, address *url.URL, header http.Header, body []byte) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, address.String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header, request.Host = header, header.Get("Host")
	response, err := u.client.Do(request)
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err // The agent is shown this, and the URL may hold a key.
	}
	return response, err
}

// endToEnd removes, in place, the fields that belong to one connection.
func endToEnd(header http.Header) http.Header {
	for _, name := range []string{"Connection", "Keep-Alive", "Proxy-Authenticate", "Proxy-Authorization", "Proxy-Connection", "Te", "Trailer", "Transfer-Encoding", "Upgrade"} {
		delete(header, name)
	}
	return header
}
