package main

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode/utf8"

	"github.com/misfire-run/misfire/runner"
)

func TestProgressGivesSignsOfLife(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		show, done := showProgress(&log)
		show(runner.Progress{Of: 1, RunsLeft: 20})
		for runs := 1; runs <= 3; runs++ {
			time.Sleep(3 * time.Second)
			show(runner.Progress{Of: 1, Runs: runs, RunsLeft: 20 - runs})
		}
		time.Sleep(65 * time.Second)
		done()
		if want := "[0/1] 3/20 runs, about 50s left\n[0/1] 3/20 runs, 1m10s so far\n"; log.String() != want {
			t.Errorf("got:\n%swant:\n%s", &log, want)
		}
	})
}

func TestBarFitsTheTerminal(t *testing.T) {
	d := &display{progress: runner.Progress{Passed: 3, Inconclusive: 1, Of: 9, Runs: 5, RunsLeft: 5}, started: time.Now(), ran: time.Now()}
	for width := range 150 {
		if bar := d.draw(width); utf8.RuneCountInString(bar) > width {
			t.Errorf("%q is wider than %d", bar, width)
		}
	}
	if bar := d.draw(150); strings.Count(bar, "█") != maxBarWidth/2 {
		t.Errorf("%q is not half full", bar)
	}
}
