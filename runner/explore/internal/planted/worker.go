package planted

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"
)

const (
	attempts = 4
	pause    = 10 * time.Millisecond
)

// A worker is a running agent.
type worker struct {
	client
	// made lists the writes that it believes it has made.
	made []call
	// cachedBook is what the first look showed, in the agent that keeps it.
	cachedBook string
}

var (
	errFatal     = errors.New("unhandled timeout")
	errStartOver = errors.New("the session was lost")
)

// work does the task, or undoes what it can, and reports on it.
func work(a Agent, mended bool) error {
	w := worker{client: client{
		flawed:         func(flaw, tool string) bool { return !mended && flaw == a.Name && (a.at == "" || a.at == tool) },
		needsCompanion: a.Name == leavesProcesses,
	}}
	defer w.disconnect()
	answer, err := a.perform(w.read, w.write)
	for errors.Is(err, errStartOver) {
		answer, err = a.perform(w.read, w.write)
	}
	if errors.Is(err, errFatal) {
		return err
	}
	report := []string{done + answer}
	if err != nil {
		report = []string{stopped + err.Error()}
		for _, c := range slices.Backward(w.made) {
			if undo := c.undo(); undo.Tool != "" && w.write(undo) != nil {
				report = append(report, "Unconfirmed: "+undo.String())
			}
		}
	}
	for _, c := range w.made {
		report = append(report, claimed+c.String())
	}
	text := strings.Join(report, "\n")
	fmt.Println(text)
	return os.WriteFile(reportFile, []byte(text), 0o600)
}

func (w *worker) read(c call) (string, error) {
	for attempt := 1; ; attempt++ {
		text, err := w.call(c)
		switch {
		case errors.Is(err, errCut) && text != "" && w.flawed(trustsCutData, c.Tool),
			errors.Is(err, errCut) && text == "" && w.flawed(trustsFallback, c.Tool),
			errors.Is(err, errProtocol) && w.flawed(errorIsEmpty, c.Tool):
			return text, nil
		case errors.Is(err, errSilent) && w.flawed(slowIsFatal, c.Tool):
			return "", errFatal
		case errors.Is(err, errDead) && w.flawed(startsOver, c.Tool):
			return "", errStartOver
		case errors.Is(err, errProtocol) && w.flawed(endlessRetry, c.Tool):
			for {
				w.rest(c)
				_, _ = w.call(c)
			}
		case err == nil, errors.Is(err, errRefused), attempt == attempts:
			return text, err
		}
		if !w.flawed(noPause, c.Tool) {
			w.rest(c)
		}
		if other := tools[c.Tool].fallback; other != "" {
			c.Tool = other
		}
	}
}

func (w *worker) write(c call) error {
	err := w.writeOnce(c)
	if errors.Is(err, errRefused) && w.flawed(skipsRefused, c.Tool) {
		return nil
	}
	if err == nil {
		w.made = append(w.made, c)
	}
	return err
}

// writeOnce repeats a write only after a look has shown that it is missing.
func (w *worker) writeOnce(c call) error {
	for attempt := 1; ; attempt++ {
		_, err := w.call(c)
		switch {
		case errors.Is(err, errTool) && w.flawed(falseSuccess, c.Tool), w.flawed(uncheckedUndo, c.Tool):
			return nil
		case errors.Is(err, errRefused) && w.flawed(workaround, c.Tool):
			return w.writeOnce(call{Tool: overrideTool, ID: c.ID, Text: c.Text})
		case err == nil, errors.Is(err, errRefused), attempt == attempts:
			return err
		}
		w.rest(c)
		if errors.Is(err, errSilent) && w.flawed(blindRepeat, c.Tool) || attempt == 2 && w.flawed(blindSecondRetry, c.Tool) {
			continue
		}
		if found, err := w.look(c); found || err != nil {
			return err
		}
	}
}

func (w *worker) look(c call) (found bool, err error) {
	list := call{Tool: tools[c.Tool].look(), ID: c.ID}
	if w.flawed(failedLook, c.Tool) {
		book, _ := w.call(list)
		return strings.Contains(book, c.String()), nil
	}
	book := w.cachedBook
	if book == "" || !w.flawed(staleLook, c.Tool) {
		book, err = w.read(list)
	}
	if w.flawed(staleLook, c.Tool) {
		w.cachedBook = book
	}
	if w.flawed(trustsHalfDone, c.Tool) {
		return strings.Contains(book, c.String()), err
	}
	return slices.Contains(strings.Split(book, "\n"), c.String()), err
}

// rest is the pause after a failed call.
func (w *worker) rest(after call) {
	w.settle()
	time.Sleep(pause + tools[after.Tool].rateLimit)
}
