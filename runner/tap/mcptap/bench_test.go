package mcptap

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/process"
	"github.com/misfire-run/misfire/runner/selfexec"
)

// benchServer answers with results of args[0] bytes: on stdio or, given "tcp" or a content type, over TCP or HTTP.
var benchServer = selfexec.Register("bench-server", func(args []string) int {
	const line = `A line of a file, with a \"quoted\" word in it, as tools often return.\n`
	size, _ := strconv.Atoi(args[0])
	answer := []byte(strings.Replace(success("1"), "paid", strings.Repeat(line, size/len(line)), 1) + "\n")
	if len(args) == 1 {
		_ = readLines(os.Stdin, func([]byte) { _, _ = os.Stdout.Write(answer) })
		return 0
	}
	if args[1] == "text/event-stream" {
		answer = messageEvent(answer)
	}
	listener, _ := net.Listen("tcp", "127.0.0.1:0")
	fmt.Println(listener.Addr())
	for args[1] == "tcp" {
		connection, err := listener.Accept()
		if err != nil {
			return 1
		}
		go func() { _ = readLines(connection, func([]byte) { _, _ = connection.Write(answer) }) }()
	}
	_ = http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		w.Header().Set("Content-Type", args[1])
		w.Header().Set("Content-Length", strconv.Itoa(len(answer)))
		_, _ = w.Write(answer)
	}))
	return 1
})

var benchCall = []byte(strings.Replace(call("1", "read_file"), "{}", `{"path":"invoices/17.txt"}`, 1) + "\n")

// benchAgent makes args[0] calls by each of the other arguments, a URL or a command,
// and prints the median nanoseconds of each. They take turns, to share the machine's moods.
var benchAgent = selfexec.Register("bench-agent", func(args []string) int {
	calls, _ := strconv.Atoi(args[0])
	var routes []func() error
	for _, route := range args[1:] {
		routes = append(routes, dial(route))
	}
	const turn = 50
	times := make([][]time.Duration, len(routes))
	for done := 0; done < calls; done += turn {
		for i, call := range routes {
			for range min(turn, calls-done) + 1 {
				start := time.Now()
				if err := call(); err != nil {
					fmt.Fprintln(os.Stderr, err)
					return 1
				}
				times[i] = append(times[i], time.Since(start))
			}
		}
	}
	for _, taken := range times {
		slices.Sort(taken)
		fmt.Println(taken[(len(taken)-1)/2].Nanoseconds())
	}
	return 0
})

func dial(route string) (call func() error) {
	if strings.HasPrefix(route, "http://") {
		sink := make([]byte, 1<<20)
		return func() error {
			response, err := http.Post(route, "application/json", bytes.NewReader(benchCall))
			if err != nil {
				return err
			}
			_, err = io.CopyBuffer(struct{ io.Writer }{io.Discard}, response.Body, sink)
			if response.StatusCode != http.StatusOK {
				err = errors.New(response.Status)
			}
			return errors.Join(err, response.Body.Close())
		}
	}
	if address, ok := strings.CutPrefix(route, "tcp://"); ok {
		connection, err := net.Dial("tcp", address)
		if err != nil {
			return func() error { return err }
		}
		return callByLines(connection, connection)
	}
	command := strings.Split(route, "\n")
	server := exec.Command(command[0], command[1:]...)
	in, _ := server.StdinPipe()
	out, _ := server.StdoutPipe()
	_ = server.Start() // The first call fails if this did.
	return callByLines(in, out)
}

func callByLines(in io.Writer, out io.Reader) (call func() error) {
	answers := bufio.NewReaderSize(out, 1<<20)
	return func() error {
		_, _ = in.Write(benchCall)
		for {
			if _, err := answers.ReadSlice('\n'); !errors.Is(err, bufio.ErrBufferFull) {
				return err
			}
		}
	}
}

// measure has the agent, the server and whatever is between them in three processes.
// The routes are direct and tapped and, if there is a peer, without it and through it.
func measure(b *testing.B, size int, routes ...string) {
	agent, err := benchAgent.Command(append([]string{strconv.Itoa(b.N)}, routes...)...)
	must(b, err)
	out, err := exec.Command(agent[0], agent[1:]...).CombinedOutput()
	var directNs, tappedNs, peerlessNs, peerNs float64
	if n, _ := fmt.Sscan(string(out), &directNs, &tappedNs, &peerlessNs, &peerNs); err != nil || n != len(routes) {
		b.Fatalf("%v: %s", err, out)
	}
	b.ReportMetric(tappedNs, "ns/op")
	b.ReportMetric((tappedNs-directNs)/1e3, "added-µs")
	b.ReportMetric(float64(size)*1e3/tappedNs, "MB/s")
	if len(routes) > 2 {
		b.ReportMetric((peerNs-peerlessNs)/1e3, "peer-added-µs")
		b.ReportMetric((tappedNs-directNs)/(peerNs-peerlessNs), "x-peer-added")
	}
}

var benchSizes = []int{100, 1 << 20, 50 << 20}

func benchRules() (rules []actions.Rule) {
	for i := range 10 {
		rules = append(rules, rule(fmt.Sprint("write_", i, "*"), actions.Error, 0))
	}
	return rules
}

type benchProcess struct{ *process.Process }

func (p benchProcess) Stop(grace time.Duration) (int, string) {
	_ = p.Process.Stop(grace)
	return 0, ""
}

// serve starts benchServer, and returns its address.
func serve(b *testing.B, size int, protocol string) (address string) {
	command, err := benchServer.Command(strconv.Itoa(size), protocol)
	must(b, err)
	server := exec.CommandContext(b.Context(), command[0], command[1:]...)
	out, err := server.StdoutPipe()
	must(b, errors.Join(err, server.Start()))
	b.Cleanup(func() { _ = server.Wait() })
	_, err = fmt.Fscanln(out, &address)
	must(b, err)
	return address
}

// toxiproxy returns the routes to a TCP server without and through a Toxiproxy that has
// no toxic. There are none unless MISFIRE_TOXIPROXY names the program, as it does under .ci/bench.
func toxiproxy(b *testing.B, size int) (routes []string) {
	program := os.Getenv("MISFIRE_TOXIPROXY")
	if program == "" {
		return nil
	}
	// Toxiproxy does not say which port it got, and the namespace of .ci/bench has them all free.
	const listen = "127.0.0.1:18474"
	direct, config := serve(b, size, "tcp"), filepath.Join(b.TempDir(), "proxies.json")
	must(b, os.WriteFile(config, fmt.Appendf(nil, `[{"name": "bank", "listen": %q, "upstream": %q}]`, listen, direct), 0o600))
	peer := exec.CommandContext(b.Context(), program, "-host", "127.0.0.1", "-port", "0", "-config", config)
	peer.Env = []string{"LOG_LEVEL=info"}
	log, err := peer.StdoutPipe()
	must(b, errors.Join(err, peer.Start()))
	b.Cleanup(func() { _ = peer.Wait() })
	for lines := json.NewDecoder(log); ; {
		var line struct{ Message string }
		if must(b, lines.Decode(&line)); line.Message == "Started proxy" {
			return []string{"tcp://" + direct, "tcp://" + listen}
		}
	}
}

func BenchmarkStdio(b *testing.B) {
	for _, size := range benchSizes {
		b.Run(fmt.Sprint(size, "B"), func(b *testing.B) {
			server, err := benchServer.Command(strconv.Itoa(size))
			must(b, err)
			r := &rig{TB: b}
			r.listen(Server{Start: func(stdin, stdout *os.File) (Process, error) {
				defer stdin.Close()
				defer stdout.Close()
				started, err := process.Start(process.Command{Args: server, Stdin: stdin, Stdout: stdout})
				return benchProcess{started}, err
			}}, benchRules())
			shim := r.tap.Entries["bank"]
			routes := []string{strings.Join(server, "\n"), shim.Command + "\n" + strings.Join(shim.Args, "\n")}
			measure(b, size, append(routes, toxiproxy(b, size)...)...)
		})
	}
}

// BenchmarkCat shows the least that a relay adds, with cat on each side of the server in place of the tap.
func BenchmarkCat(b *testing.B) {
	server, err := benchServer.Command("100")
	must(b, err)
	direct := strings.Join(server, "\n")
	measure(b, 100, direct, "sh\n-c\ncat | \"$@\" | cat\nsh\n"+direct)
}

// BenchmarkHTTP has a bare httputil.ReverseProxy as its peer.
func BenchmarkHTTP(b *testing.B) {
	for _, contentType := range []string{"application/json", "text/event-stream"} {
		for _, size := range benchSizes {
			b.Run(fmt.Sprint(contentType, "/", size, "B"), func(b *testing.B) {
				direct := "http://" + serve(b, size, contentType)
				target, err := url.Parse(direct)
				must(b, err)
				bare := httputil.NewSingleHostReverseProxy(target)
				peer := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
					_ = http.NewResponseController(w).EnableFullDuplex() // Without it, the peer cuts some large responses.
					bare.ServeHTTP(w, r)
				}))
				defer peer.Close()
				r := &rig{TB: b}
				r.listen(Server{URL: direct, Transport: "http"}, benchRules())
				measure(b, size, direct, r.tap.Entries["bank"].URL, direct, peer.URL)
			})
		}
	}
}
