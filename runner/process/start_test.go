package process_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/misfire-run/misfire/runner/process"
)

func programs(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{
		"good": "#!/bin/sh\npwd -P; printf '[%s]' \"$@\"\n", "crlf": "#!/bin/sh\r\n", "text": "echo hello\n", "sh": "", "plain": "",
	} {
		mode := os.FileMode(0o755)
		if text == "" {
			mode = 0o644
		}
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), mode); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func output(t *testing.T, c process.Command) string {
	t.Helper()
	capture := must(process.NewCapture(1 << 20))
	c.Stdout = capture.File()
	p, err := process.Start(c)
	if err != nil {
		t.Fatal(err)
	}
	<-p.Done()
	if err := p.Stop(0); err != nil {
		t.Fatal(err)
	}
	return string(capture.Close().Text)
}

func TestStart(t *testing.T) {
	dir := must(filepath.EvalSymlinks(programs(t)))
	envProgram := must(process.LookPath("env", env))
	for name, tt := range map[string]struct {
		command process.Command
		want    string
	}{
		"relative program":  {process.Command{Args: []string{"./good", "", "a b\n"}, Dir: dir}, dir + "\n[][a b\n]"},
		"last PATH":         {process.Command{Args: []string{"good"}, Dir: "/", Env: []string{"PATH=/none", "PATH=" + dir}}, "/\n[]"},
		"past a near miss":  {process.Command{Args: []string{"sh", "-c", "echo $0"}, Env: []string{"PATH=" + dir + ":/bin"}}, "sh\n"},
		"empty environment": {process.Command{Args: []string{envProgram}}, ""},
		"repeated variable": {process.Command{Args: []string{envProgram}, Env: []string{"A=1", "A=2"}}, "A=2\n"},
		"no input":          {process.Command{Args: []string{"cat"}, Env: env}, ""},
	} {
		if got := output(t, tt.command); got != tt.want {
			t.Errorf("%s: output %q, want %q", name, got, tt.want)
		}
	}
}

func TestStartRefuses(t *testing.T) {
	dir := programs(t)
	t.Chdir(dir)
	for want, c := range map[string]process.Command{
		"empty command":           {},
		"name is empty":           {Args: []string{""}},
		`"absent" is not on PATH`: {Args: []string{"absent"}, Env: env},
		`"good" is not on PATH`:   {Args: []string{"good"}, Env: []string{"PATH=.:"}},
		"absent does not exist":   {Args: []string{dir + "/absent"}},
		"plain is not executable": {Args: []string{"plain"}, Env: []string{"PATH=" + dir}},
		"is a folder":             {Args: []string{dir}},
		"interpreter is missing":  {Args: []string{dir + "/crlf"}},
		"script with a #! line":   {Args: []string{dir + "/text"}},
		"too long":                {Args: []string{dir + "/good", strings.Repeat("x", 4<<20)}},
		"NUL":                     {Args: []string{dir + "/good", "a\x00b"}},
		"absent: no such file":    {Args: []string{dir + "/good"}, Dir: dir + "/absent"},
		"plain: not a directory":  {Args: []string{dir + "/good"}, Dir: dir + "/plain"},
	} {
		if _, err := process.Start(c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func BenchmarkStart(b *testing.B) {
	b.Run("exits/keeper", func(b *testing.B) {
		for b.Loop() {
			p := must(process.Start(process.Command{Args: []string{"true"}, Env: env}))
			<-p.Done()
			_ = p.Stop(0)
		}
	})
	b.Run("exits/os-exec", func(b *testing.B) {
		for b.Loop() {
			_ = exec.Command("true").Run()
		}
	})
	b.Run("stopped/keeper", func(b *testing.B) {
		for b.Loop() {
			_ = must(process.Start(process.Command{Args: []string{"sleep", "300"}, Env: env})).Stop(long)
		}
	})
	b.Run("stopped/os-exec", func(b *testing.B) {
		for b.Loop() {
			cmd := exec.Command("sleep", "300")
			if err := cmd.Start(); err != nil {
				b.Fatal(err)
			}
			_ = cmd.Process.Kill()
			_ = cmd.Wait()
		}
	})
}
