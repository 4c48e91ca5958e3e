package tapapi

import (
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/tap"
)

// rebuildPatience bounds the time for which a client can keep a call locked.
const rebuildPatience = 30 * time.Second

// corrupt answers the request m, whose response is l, with a wrong result.
func (x *exchange) corrupt(rule *actions.Rule, m *message, l *listener) error {
	if m.Error {
		return tap.ErrNoSuccess
	}
	corrupted, err := rule.Apply(actions.Content{Texts: []string{m.Text}, Value: string(m.Value)})
	if err != nil {
		return err
	}
	if m.Value != nil && corrupted.Value == "" {
		return errors.New("it would have left the truth in the result's value")
	}
	wrong := instruction{Next: replace, Action: rule.Action, Text: new(strings.Join(corrupted.Texts, "")), Value: json.RawMessage(corrupted.Value)}
	if !m.Rebuilds {
		return x.send(wrong)
	}
	wrong.Next = rebuild
	if l.write(wrong) != nil {
		return errNobodyListens
	}
	l.flush()
	select {
	case reply := <-x.rebuilt:
		if reply.Error {
			return errors.New("the wrong result could not be built: " + reply.Text)
		}
		return x.send(instruction{Next: replace, Action: rule.Action})
	case <-l.request.Done():
		return errNobodyListens
	case <-time.After(rebuildPatience):
		return errors.New("the client did not say whether it could build the wrong result")
	}
}

// confirm hands a request to /rebuilt to corrupt, which holds the steps meanwhile.
func (x *exchange) confirm(m *message) {
	select {
	case x.rebuilt <- m:
	default:
	}
}

// confirmed refuses a request to /rebuilt that nothing asked for.
func (x *exchange) confirmed(*message) error {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.verdict == nil {
		return errors.New("it was not told to rebuild")
	}
	return nil
}
