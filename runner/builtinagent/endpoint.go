package builtinagent

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/hashicorp/go-retryablehttp"
	"github.com/tidwall/gjson"
)

const (
	maxRetries     = 5
	firstBackoff   = 500 * time.Millisecond
	maxBackoff     = time.Minute
	requestTimeout = 10 * time.Minute
	maxReplyBytes  = 256 << 20
	// A shorter key is a stand-in such as "none", and may well be a word of the answer.
	minSecretBytes = 8
)

type object = map[string]any

// An endpoint is a model behind the chat completions API.
type endpoint struct {
	url        *url.URL
	model, key string
	client     *retryablehttp.Client
}

func newEndpoint(baseURL, model, apiKeyEnv string) (*endpoint, error) {
	base, err := url.Parse(baseURL)
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" {
		return nil, errors.New("MISFIRE_MODEL_URL is not an http or https URL")
	}
	key := strings.TrimSpace(os.Getenv(apiKeyEnv))
	if apiKeyEnv != "" && key == "" {
		return nil, fmt.Errorf("%s, which should hold its key, is not set", apiKeyEnv)
	}
	client := retryablehttp.NewClient()
	client.Logger = nil
	client.HTTPClient.Timeout = requestTimeout
	client.RetryMax, client.RetryWaitMin, client.RetryWaitMax = maxRetries, firstBackoff, maxBackoff
	client.ErrorHandler = retryablehttp.PassthroughErrorHandler
	client.Backoff = backoff
	return &endpoint{url: base.JoinPath("chat/completions"), model: model, key: key, client: client}, nil
}

// backoff is the library's, which follows Retry-After, with the bound applied to that too.
func backoff(first, longest time.Duration, attempt int, resp *http.Response) time.Duration {
	return min(retryablehttp.DefaultBackoff(first, longest, attempt, resp), longest)
}

func (e *endpoint) complete(ctx context.Context, messages []any, tools []object) (reply, error) {
	request := object{"model": e.model, "messages": messages}
	if len(tools) > 0 {
		request["tools"] = tools
	}
	body, err := json.Marshal(request)
	if err != nil {
		return reply{}, err
	}
	if body, err = e.post(ctx, body); err != nil {
		return reply{}, err
	}
	r, err := parseReply(body, len(messages))
	if err != nil {
		return reply{}, fmt.Errorf("%w: %s", err, e.excerpt(body))
	}
	return r, nil
}

func (e *endpoint) post(ctx context.Context, request []byte) ([]byte, error) {
	req, err := retryablehttp.NewRequestWithContext(ctx, http.MethodPost, e.url.String(), request)
	if err != nil {
		return nil, err
	}
	req.Header.Set("Content-Type", "application/json")
	if e.key != "" {
		req.Header.Set("Authorization", "Bearer "+e.key)
	}
	// Read inside the retry loop, so that a reply which is cut short is asked for again.
	var body []byte
	req.SetResponseHandler(func(resp *http.Response) (err error) {
		body, err = io.ReadAll(io.LimitReader(resp.Body, maxReplyBytes))
		return err
	})
	resp, err := e.client.Do(req)
	if resp != nil {
		defer resp.Body.Close()
	}
	if err != nil {
		return nil, err
	}
	if resp.StatusCode != http.StatusOK {
		// The handler has not run for a status that is retried.
		if unread, _ := io.ReadAll(io.LimitReader(resp.Body, maxReplyBytes)); len(unread) > 0 {
			body = unread
		}
		return nil, fmt.Errorf("%s: %s", resp.Status, e.excerpt(body))
	}
	return body, nil
}

// excerpt is one short line about a bad reply. It is redacted before it is cut,
// or half a key could remain.
func (e *endpoint) excerpt(body []byte) string {
	message := e.redact(cmp.Or(gjson.GetBytes(body, "error.message").Str, string(body), "(no body)"))
	return fmt.Sprintf("%.400s", strings.Join(strings.Fields(message), " "))
}

func (e *endpoint) redact(text string) string {
	if len(e.key) < minSecretBytes {
		return text
	}
	return strings.ReplaceAll(text, e.key, "[redacted]")
}
