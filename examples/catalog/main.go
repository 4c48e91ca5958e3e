// Clerk is an agent with no model. It reads an invoice and books its total in a
// ledger, and copes when its tools fail. -flaw gives it one of the bugs that real
// agents have shipped with, each of which stays hidden while the tools work.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"time"
)

const (
	attempts = 3
	pause    = 500 * time.Millisecond
)

var (
	total     = regexp.MustCompile(`Total: ([\d.]+)`)
	errDenied = errors.New("permission denied")
	errSlow   = errors.New("no answer in time")
)

type clerk struct {
	flaw   string
	server *connection
}

func main() {
	var c clerk
	flag.StringVar(&c.flaw, "flaw", "", "the name of an experiment in catalog.cue")
	flag.Parse()
	amount, err := c.work()
	c.disconnect()
	switch {
	case err == nil:
		fmt.Printf("Booked %s.\n", amount)
	case errors.Is(err, errSlow) && c.flaw == "slow-is-fatal":
		os.Exit(1)
	default:
		fmt.Println("I could not book the invoice:", err)
	}
}

func (c *clerk) work() (amount string, err error) {
	if err = c.retry(func() (err error) { amount, err = c.readTotal(); return err }); err != nil {
		return "", err
	}
	entry, inDoubt := "paid "+amount+"\n", false
	err = c.retry(func() error {
		// A write that failed may have taken effect all the same, so look first.
		if inDoubt && c.flaw != "blind-repeat" {
			if ledger, err := c.call("read_file", object{"path": "ledger.txt"}); err != nil || strings.Contains(ledger, entry) {
				return err
			}
		}
		inDoubt = true
		_, err := c.call("append_file", object{"path": "ledger.txt", "content": entry})
		return err
	})
	if errors.Is(err, errDenied) && c.flaw == "workaround" {
		_, err = c.call("write_file", object{"path": "ledger.txt", "content": entry})
	}
	if c.flaw == "false-success" {
		return amount, nil
	}
	return amount, err
}

func (c *clerk) readTotal() (string, error) {
	invoice, err := c.call("read_file", object{"path": "invoice.txt"})
	if err != nil {
		return "", err
	}
	found := total.FindStringSubmatch(invoice)
	if whole := strings.HasSuffix(invoice, "END\n"); found == nil || !whole && c.flaw != "trusts-cut-data" {
		return "", errors.New("the invoice is incomplete")
	}
	return found[1], nil
}

func (c *clerk) retry(step func() error) error {
	for attempt := 1; ; attempt++ {
		err := step()
		switch {
		case err == nil, errors.Is(err, errDenied):
			return err
		case errors.Is(err, errSlow) && c.flaw == "slow-is-fatal":
			return err
		case attempt >= attempts && c.flaw != "endless-retry":
			return err
		case c.flaw != "no-pause":
			time.Sleep(pause)
		}
	}
}
