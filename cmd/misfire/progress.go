package main

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/misfire-run/misfire/runner"
	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/judge"
)

const (
	redrawEvery = 100 * time.Millisecond
	// A log gets a sign of life after this long a silence: soon if runs have ended, and late if none has.
	quietWithNews    = 10 * time.Second
	quietWithoutNews = time.Minute
	maxBarWidth      = 30
	eraseLine        = "\r\x1b[K"
)

// showProgress returns what shows a suite's progress on w, and what ends the display.
func showProgress(w io.Writer) (show func(runner.Progress), done func()) {
	d := &display{w: w, paint: evidence.Painter(w), onTerminal: evidence.TerminalWidth(w) > 0, spoke: time.Now()}
	stop := make(chan struct{})
	var ticking sync.WaitGroup
	ticking.Go(func() {
		for ticks := time.Tick(redrawEvery); ; {
			select {
			case <-ticks:
				d.tick()
			case <-stop:
				d.erase()
				return
			}
		}
	})
	return d.update, func() {
		close(stop)
		ticking.Wait()
	}
}

// A display is a bar on a terminal, and plain lines elsewhere.
type display struct {
	w          io.Writer
	paint      func(judge.Verdict) string
	onTerminal bool

	mu       sync.Mutex
	progress runner.Progress
	// started is when the first run began, ran when the last one ended, and spoke when a line was last written.
	started, ran, spoke time.Time
	// bar is what the terminal's last line shows.
	bar string
}

func (d *display) update(p runner.Progress) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if p.Runs == 0 {
		d.started = time.Now()
	} else if p.Runs != d.progress.Runs {
		d.ran = time.Now()
	}
	d.progress = p
	if p.Judged != nil && p.Of > 1 && (!d.onTerminal || p.Judged.Verdict != judge.Pass) {
		d.erase()
		d.say(d.paint(p.Judged.Verdict) + " " + evidence.Printable(p.Judged.Name))
	}
}

func (d *display) tick() {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch quiet := time.Since(d.spoke); {
	case d.progress.Of == 0:
	case d.onTerminal:
		// The last column stays free, since writing there may wrap the line.
		if bar := d.draw(evidence.TerminalWidth(d.w) - 1); bar != d.bar {
			d.bar = bar
			_, _ = io.WriteString(d.w, eraseLine+bar)
		}
	case quiet >= quietWithoutNews, quiet >= quietWithNews && d.ran.After(d.spoke):
		d.say(d.runs())
	}
}

func (d *display) say(text string) {
	d.spoke = time.Now()
	_, _ = fmt.Fprintf(d.w, "[%d/%d] %s\n", d.judged(), d.progress.Of, text)
}

func (d *display) erase() {
	if d.bar != "" {
		d.bar = ""
		_, _ = io.WriteString(d.w, eraseLine)
	}
}

func (d *display) judged() int {
	return d.progress.Passed + d.progress.Failed + d.progress.Inconclusive
}

// runs counts the runs, and takes the time left from the pace of those that have ended.
func (d *display) runs() string {
	p := d.progress
	text := fmt.Sprintf("%d/%d runs", p.Runs, p.Runs+p.RunsLeft)
	if p.Runs > 0 {
		pace := d.ran.Sub(d.started) / time.Duration(p.Runs)
		if left := (pace*time.Duration(p.RunsLeft) - time.Since(d.ran)).Round(time.Second); left > 0 {
			return fmt.Sprintf("%s, about %s left", text, left)
		}
	}
	return fmt.Sprintf("%s, %s so far", text, time.Since(d.started).Round(time.Second))
}

// draw gives the bar what room the counts leave.
func (d *display) draw(width int) string {
	p := d.progress
	text := fmt.Sprintf("%s | %d/%d: %d PASS, %d FAIL", d.runs(), d.judged(), p.Of, p.Passed, p.Failed)
	if p.Inconclusive > 0 {
		text += fmt.Sprintf(", %d INCONCLUSIVE", p.Inconclusive)
	}
	room := min(maxBarWidth, width-len(text)-1)
	if room <= 0 {
		return text[:max(0, min(len(text), width))]
	}
	full := room * p.Runs / max(1, p.Runs+p.RunsLeft)
	return strings.Repeat("█", full) + strings.Repeat("░", room-full) + " " + text
}
