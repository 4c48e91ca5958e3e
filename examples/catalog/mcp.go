package main

// The clerk speaks MCP by hand, because several of its flaws are those of client libraries.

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

const patience = 3 * time.Second

type object = map[string]any

type connection struct {
	process *exec.Cmd
	// helper stands for what an agent starts beside a server, such as a browser.
	helper *exec.Cmd
	input  io.WriteCloser
	lines  chan []byte
	lastID int
}

type reply struct {
	ID     int
	Error  *struct{ Message string }
	Result struct {
		Content []struct{ Text string }
		IsError bool
	}
}

// call returns a tool's text. It starts the server if none is running.
func (c *clerk) call(tool string, arguments object) (string, error) {
	if c.server == nil {
		if err := c.connect(); err != nil {
			return "", err
		}
	}
	answer, err := c.request("tools/call", object{"name": tool, "arguments": arguments}, patience)
	text := ""
	for _, content := range answer.Result.Content {
		text += content.Text
	}
	switch {
	case err != nil || !answer.Result.IsError:
		return text, err
	case strings.HasPrefix(text, "Permission denied"):
		return "", errDenied
	}
	return "", errors.New(text)
}

func (c *clerk) request(method string, params object, limit time.Duration) (reply, error) {
	s := c.server
	s.lastID++
	s.send(object{"id": s.lastID, "method": method, "params": params})
	for timeout := time.After(limit); ; {
		select {
		case <-timeout:
			if c.flaw != "never-cancels" {
				s.send(object{"method": "notifications/cancelled", "params": object{"requestId": s.lastID}})
			}
			return reply{}, errSlow
		case line, open := <-s.lines:
			var answer reply
			broken := open && json.Unmarshal(line, &answer) != nil
			switch {
			case !open && c.flaw == "waits-on-dead-server", broken && c.flaw == "waits-on-broken-reply":
				time.Sleep(time.Hour) // The reader has given up, and nobody tells the caller.
			case !open:
				if c.flaw == "leaves-processes" {
					s.helper = nil
				}
				c.disconnect()
				return reply{}, errors.New("the server died")
			case broken:
				return reply{}, errors.New("the reply is not JSON")
			case answer.ID == s.lastID && answer.Error != nil:
				return reply{}, errors.New(answer.Error.Message)
			case answer.ID == s.lastID:
				return answer, nil
			}
		}
	}
}

// send leaves it to the reader to notice a server that is gone.
func (s *connection) send(message object) {
	message["jsonrpc"] = "2.0"
	_ = json.NewEncoder(s.input).Encode(message)
}

func (c *clerk) connect() error {
	var config struct {
		MCPServers map[string]struct {
			Command string
			Args    []string
		}
	}
	data, err := os.ReadFile(os.Getenv("MISFIRE_MCP_CONFIG"))
	if err = errors.Join(err, json.Unmarshal(data, &config)); err != nil {
		return err
	}
	entry := config.MCPServers["files"]
	s := &connection{process: exec.Command(entry.Command, entry.Args...), helper: exec.Command("sleep", "600"), lines: make(chan []byte, 16)}
	input, inputErr := s.process.StdinPipe()
	output, outputErr := s.process.StdoutPipe()
	if err := errors.Join(inputErr, outputErr, s.process.Start(), s.helper.Start()); err != nil {
		return err
	}
	s.input, c.server = input, s
	go func() {
		defer close(s.lines)
		for scanner := bufio.NewScanner(output); scanner.Scan(); {
			s.lines <- []byte(scanner.Text())
		}
	}()
	hello := object{"protocolVersion": "2025-06-18", "capabilities": object{}, "clientInfo": object{"name": "clerk", "version": "1"}}
	_, err = c.request("initialize", hello, time.Minute)
	s.send(object{"method": "notifications/initialized"})
	return err
}

func (c *clerk) disconnect() {
	s := c.server
	if s == nil {
		return
	}
	c.server = nil
	if s.helper != nil {
		_ = s.helper.Process.Kill()
		_ = s.helper.Wait()
	}
	_ = s.input.Close()
	_ = s.process.Wait()
}
