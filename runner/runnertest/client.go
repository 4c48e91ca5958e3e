package runnertest

import (
	"encoding/json"
	"io"
	"os/exec"
	"strconv"
	"sync"
)

type answer struct {
	text string
	ok   bool
}

// A client is a connection to one server.
type client struct {
	process *exec.Cmd
	input   io.WriteCloser

	mu      sync.Mutex
	lastID  int
	waiting map[string]chan answer
	lost    bool
}

func connect(command string, args []string) *client {
	c := &client{process: exec.Command(command, args...), waiting: map[string]chan answer{}}
	// An entry of the MCP configuration must need nothing inherited.
	c.process.Env = []string{}
	c.input = must(c.process.StdinPipe())
	output := must(c.process.StdoutPipe())
	check(c.process.Start())
	go c.read(output)
	_, ready := c.request("initialize", object{"protocolVersion": protocolVersion, "capabilities": object{}, "clientInfo": identity})
	<-ready
	send(c.input, object{"method": "notifications/initialized"})
	_, listed := c.request("tools/list", object{})
	<-listed
	return c
}

// request returns a channel that is closed with no answer if the connection is lost.
func (c *client) request(method string, params object) (id int, answered <-chan answer) {
	result := make(chan answer, 1)
	c.mu.Lock()
	c.lastID++
	if id = c.lastID; c.lost {
		close(result)
	} else {
		c.waiting[strconv.Itoa(id)] = result
	}
	c.mu.Unlock()
	send(c.input, object{"id": id, "method": method, "params": params})
	return id, result
}

func (c *client) read(output io.Reader) {
	for decoder := json.NewDecoder(output); ; {
		var reply message
		if decoder.Decode(&reply) != nil {
			break
		}
		if reply.Method == "ping" {
			send(c.input, object{"id": reply.ID, "result": object{}})
			continue
		}
		got := answer{ok: reply.Error == nil && !reply.Result.IsError}
		if reply.Error != nil {
			got.text = reply.Error.Message
		}
		for _, content := range reply.Result.Content {
			got.text += content.Text
		}
		c.mu.Lock()
		if result := c.waiting[string(reply.ID)]; result != nil {
			delete(c.waiting, string(reply.ID))
			result <- got
		}
		c.mu.Unlock()
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lost = true
	for _, result := range c.waiting {
		close(result)
	}
}

func (c *client) close() {
	_ = c.input.Close()
	_ = c.process.Wait()
}
