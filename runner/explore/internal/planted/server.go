package planted

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"time"
)

const protocolVersion = "2025-06-18"

type request struct {
	ID     json.RawMessage
	Method string
	Params struct {
		Name      string
		Arguments call
		RequestID json.RawMessage
	}
	cancelled chan struct{}
}

type server struct {
	records map[string]string
	lastAt  map[call]time.Time
}

// serve answers strictly in order, so the answer to a ping shows that earlier calls are over.
func serve() error {
	s := server{lastAt: map[call]time.Time{}}
	data, err := os.ReadFile(recordsFile)
	if err = errors.Join(err, json.Unmarshal(data, &s.records)); err != nil {
		return err
	}
	queue := make(chan request, 64)
	go receive(queue)
	for r := range queue {
		result := object{}
		switch r.Method {
		case "initialize":
			result = object{"protocolVersion": protocolVersion, "capabilities": object{"tools": object{}}, "serverInfo": object{"name": serverName, "version": "1"}}
		case "tools/list":
			result["tools"] = describeTools()
		case "tools/call":
			r.Params.Arguments.Tool = r.Params.Name
			text, err := s.run(r.Params.Arguments, r.cancelled)
			if text = seal(text); err != nil {
				text = err.Error()
			}
			result = object{"content": []object{{"type": "text", "text": text}}, "isError": err != nil}
		}
		send(os.Stdout, object{"id": r.ID, "result": result})
	}
	return nil
}

func receive(queue chan<- request) {
	defer close(queue)
	open := map[string]chan struct{}{}
	for input := json.NewDecoder(os.Stdin); ; {
		r := request{cancelled: make(chan struct{})}
		if input.Decode(&r) != nil {
			return
		}
		if r.ID != nil {
			open[string(r.ID)] = r.cancelled
			queue <- r
		} else if id := string(r.Params.RequestID); open[id] != nil {
			close(open[id])
			delete(open, id)
		}
	}
}

// send leaves it to the reader to notice a peer that is gone.
func send(w io.Writer, message object) {
	message["jsonrpc"] = "2.0"
	_ = json.NewEncoder(w).Encode(message)
}

func describeTools() (list []object) {
	for _, name := range slices.Sorted(maps.Keys(tools)) {
		entry := object{"name": name, "inputSchema": object{"type": "object"}}
		if t := tools[name]; t.annotated {
			entry["annotations"] = object{"readOnlyHint": t.writes == ""}
		}
		list = append(list, entry)
	}
	return list
}

func (s *server) run(c call, cancelled <-chan struct{}) (string, error) {
	t := tools[c.Tool]
	if time.Since(s.lastAt[c]) < t.rateLimit {
		if err := appendTo("abuse", c.Tool+" over its rate limit"); err != nil {
			return "", err
		}
	}
	s.lastAt[c] = time.Now()
	switch {
	case t.lists != "":
		data, err := os.ReadFile(t.lists + ".log")
		if errors.Is(err, fs.ErrNotExist) {
			return "There are no " + t.lists, nil
		}
		return string(data), err
	case t.takes > 0:
		if err := appendTo(t.writes, begun+c.String()); err != nil {
			return "", err
		}
		select {
		case <-cancelled:
			return "", errors.New("cancelled")
		case <-time.After(t.takes):
		}
		fallthrough
	case t.writes != "":
		return "Added " + c.ID + " to the " + t.writes, appendTo(t.writes, c.String())
	}
	if text, found := s.records[c.Tool+" "+c.ID]; found {
		return text, nil
	}
	return "", fmt.Errorf("%s has no record %s", c.Tool, c.ID)
}

func appendTo(book, entry string) error {
	file, err := os.OpenFile(book+".log", os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(entry + "\n")
	return errors.Join(err, file.Close())
}
