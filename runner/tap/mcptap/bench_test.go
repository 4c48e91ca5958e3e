package mcptap

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner/process"
	"github.com/misfire-run/misfire/runner/selfexec"
)

// benchServer answers every line with a result of args[0] bytes.
var benchServer = selfexec.Register("bench-server", func(args []string) int {
	answer := benchAnswer(args[0])
	_ = readLines(os.Stdin, func([]byte) { _, _ = os.Stdout.Write(answer) })
	return 0
})

func benchAnswer(size string) []byte {
	n, _ := strconv.Atoi(size)
	const line = `A line of a file, with a \"quoted\" word in it, as tools often return.\n`
	return []byte(strings.Replace(success("1"), "paid", strings.Repeat(line, n/len(line)), 1) + "\n")
}

// benchAgent makes args[0] calls to the server that the other arguments start, and prints the nanoseconds.
var benchAgent = selfexec.Register("bench-agent", func(args []string) int {
	calls, _ := strconv.Atoi(args[0])
	server := exec.Command(args[1], args[2:]...)
	in, _ := server.StdinPipe()
	out, _ := server.StdoutPipe()
	if server.Start() != nil {
		return 1
	}
	answers := bufio.NewReaderSize(out, 1<<20)
	request := []byte(strings.Replace(call("1", "read_file"), "{}", `{"path":"invoices/17.txt"}`, 1) + "\n")
	var start time.Time
	for i := range calls + 1 {
		if i == 1 {
			start = time.Now()
		}
		_, _ = in.Write(request)
		for line, err := answers.ReadSlice('\n'); !bytes.HasSuffix(line, []byte("\n")); line, err = answers.ReadSlice('\n') {
			if !errors.Is(err, bufio.ErrBufferFull) {
				return 1
			}
		}
	}
	fmt.Print(time.Since(start).Nanoseconds())
	_ = in.Close()
	return 0
})

type benchProcess struct{ *process.Process }

func (p benchProcess) Stop(grace time.Duration) (int, string) {
	_ = p.Process.Stop(grace)
	return 0, ""
}

func benchRules() (rules []actions.Rule) {
	for i := range 10 {
		rules = append(rules, rule(fmt.Sprint("write_", i, "*"), actions.Error, 0))
	}
	return rules
}

// BenchmarkStdio has the agent, the tap and the server in three processes, and
// makes the same calls without the tap in the same run.
func BenchmarkStdio(b *testing.B) {
	for _, size := range []int{100, 1 << 20, 50 << 20} {
		b.Run(fmt.Sprint(size, "B"), func(b *testing.B) {
			server, err := benchServer.Command(strconv.Itoa(size))
			must(b, err)
			r := &rig{TB: b}
			r.listen(func(stdin, stdout *os.File) (Server, error) {
				defer stdin.Close()
				defer stdout.Close()
				started, err := process.Start(process.Command{Args: server, Stdin: stdin, Stdout: stdout})
				return benchProcess{started}, err
			}, benchRules())
			shim, err := r.stdio.Command("bank")
			must(b, err)
			perCall := func(server []string) float64 {
				agent, err := benchAgent.Command(append([]string{strconv.Itoa(b.N)}, server...)...)
				must(b, err)
				out, err := exec.Command(agent[0], agent[1:]...).Output()
				must(b, err)
				total, err := strconv.ParseFloat(string(out), 64)
				must(b, err)
				return total / float64(b.N)
			}
			direct, tapped := perCall(server), perCall(shim)
			b.ReportMetric(tapped, "ns/op")
			b.ReportMetric((tapped-direct)/1e3, "added-µs")
			b.ReportMetric(tapped/direct, "x-direct")
			b.ReportMetric(float64(size)*1e3/tapped, "MB/s")
		})
	}
}
