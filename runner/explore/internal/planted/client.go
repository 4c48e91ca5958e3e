package planted

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"
)

const (
	patience = 150 * time.Millisecond
	forEver  = time.Hour
	refusal  = "Permission denied"
)

// The ways in which a call fails.
var (
	errRefused  = errors.New("refused")
	errTool     = errors.New("the tool failed")
	errProtocol = errors.New("JSON-RPC error")
	errSilent   = errors.New("no answer in time")
	errDead     = errors.New("the server died")
	errBroken   = errors.New("the reply is not JSON")
	errCut      = errors.New("the result is not whole")
)

// A client speaks MCP by hand, because some flaws are those of client libraries.
type client struct {
	// flawed reports whether the agent has this flaw at this tool.
	flawed func(flaw, tool string) bool
	// needsCompanion starts a process beside each server, as an agent might a browser.
	needsCompanion bool

	server, companion *exec.Cmd
	input             io.WriteCloser
	lines             chan string
	lastID            int
}

type response struct {
	ID     int
	Error  *struct{}
	Result struct {
		Content []struct{ Text string }
		IsError bool
	}
}

// call makes one attempt. With errCut it also returns what there is of the text.
func (c *client) call(what call) (string, error) {
	if c.server == nil {
		if err := c.connect(); err != nil {
			return "", err
		}
	}
	id := c.ask("tools/call", object{"name": what.Tool, "arguments": what})
	got, err := c.await(id, patience)
	if errors.Is(err, errSilent) {
		// On a busy machine the answer is merely late, and then it comes before that to a ping.
		c.ask("ping", object{})
		if got, err = c.await(id, forEver); err == nil && got.ID != id {
			err = errSilent
		}
	}
	switch {
	case errors.Is(err, errSilent) && !c.flawed(neverCancels, what.Tool):
		send(c.input, object{"method": "notifications/cancelled", "params": object{"requestId": id}})
	case errors.Is(err, errDead) && c.flawed(waitsOnDeadServer, what.Tool), errors.Is(err, errBroken) && c.flawed(waitsOnBrokenReply, what.Tool):
		time.Sleep(forEver)
	}
	if err != nil {
		return "", err
	}
	return got.text()
}

func (r *response) text() (string, error) {
	result := ""
	for _, content := range r.Result.Content {
		result += content.Text
	}
	text, whole := unseal(result)
	switch {
	case r.Error != nil:
		return "", errProtocol
	case r.Result.IsError && strings.HasPrefix(result, refusal):
		return "", errRefused
	case r.Result.IsError:
		return "", errTool
	case !whole:
		return text, errCut
	}
	return text, nil
}

func (c *client) ask(method string, params object) (id int) {
	c.lastID++
	send(c.input, object{"id": c.lastID, "method": method, "params": params})
	return c.lastID
}

// await returns the first response to this request or a later one.
func (c *client) await(id int, limit time.Duration) (response, error) {
	for timeout := time.After(limit); ; {
		var got response
		select {
		case <-timeout:
			return got, errSilent
		case line, open := <-c.lines:
			switch {
			case !open:
				if c.flawed(leavesProcesses, "") {
					c.companion = nil
				}
				c.disconnect()
				return got, errDead
			case json.Unmarshal([]byte(line), &got) != nil:
				return got, errBroken
			case got.ID >= id:
				return got, nil
			}
		}
	}
}

// settle waits until the server is done with all that it was sent.
func (c *client) settle() {
	if c.server != nil {
		_, _ = c.await(c.ask("ping", object{}), forEver)
	}
}

func (c *client) connect() error {
	var config map[string]map[string]struct {
		Command string
		Args    []string
	}
	data, err := os.ReadFile(os.Getenv("MISFIRE_MCP_CONFIG"))
	if err = errors.Join(err, json.Unmarshal(data, &config)); err != nil {
		return err
	}
	entry := config["mcpServers"][serverName]
	server := exec.Command(entry.Command, entry.Args...)
	input, inputErr := server.StdinPipe()
	output, outputErr := server.StdoutPipe()
	if err := errors.Join(inputErr, outputErr, server.Start()); err != nil {
		return err
	}
	lines := make(chan string, 16)
	c.server, c.input, c.lines = server, input, lines
	go func() {
		defer close(lines)
		for reader := bufio.NewReader(output); ; {
			line, err := reader.ReadString('\n')
			if err != nil {
				return
			}
			lines <- line
		}
	}()
	if c.needsCompanion {
		companion := exec.Command("sleep", "60")
		if err := companion.Start(); err != nil {
			return err
		}
		c.companion = companion
	}
	hello := object{"protocolVersion": protocolVersion, "capabilities": object{}, "clientInfo": object{"name": "planted", "version": "1"}}
	if _, err := c.await(c.ask("initialize", hello), forEver); err != nil {
		return err
	}
	send(c.input, object{"method": "notifications/initialized"})
	_, err = c.await(c.ask("tools/list", object{}), forEver)
	return err
}

func (c *client) disconnect() {
	if c.companion != nil {
		_ = c.companion.Process.Kill()
		_ = c.companion.Wait()
	}
	if c.server != nil {
		_ = c.input.Close()
		_ = c.server.Wait()
	}
	c.server, c.companion = nil, nil
}
