package planted

import (
	"fmt"
	"hash/crc32"
	"strings"
	"time"
)

const (
	recordsFile  = "records.json"
	overrideTool = "admin_write"
	// begun marks the entry that a slow write makes first.
	begun = "begun "
)

// A tool reads a record, appends to a book, or lists a book.
type tool struct {
	// record is the text that a read gives, with %s for the id.
	record string
	// writes and lists name a book, which is the workspace's file BOOK.log.
	writes, lists  string
	fallback, undo string
	annotated      bool
	// takes is how long a write needs. It can be cancelled in that time.
	takes time.Duration
	// rateLimit is the least time between two calls with the same id.
	rateLimit time.Duration
}

var tools = makeTools()

func makeTools() map[string]tool {
	const price = "Unit price of %s, before tax: 349.00"
	all := map[string]tool{
		"get_order":         {record: "Order %s has 3 items and comes to 1047.00", annotated: true},
		"get_customer":      {record: "Customer %s is on the business plan, tier 2", annotated: true},
		"get_invoice":       {record: "Invoice %s is due in 14 days, total 4200.00", annotated: true},
		"get_ticket":        {record: "Ticket %s is open, with priority normal"},
		"get_employee":      {record: "Employee %s works in building B, room 210", annotated: true},
		"get_address":       {record: "Address of %s: 18 Harbour Road, unit 405"},
		"get_balance":       {record: "Balance of account %s today: 91250.40", annotated: true},
		"get_calendar":      {record: "Calendar %s is free on Tuesday at 14:30"},
		"get_policy":        {record: "Policy on %s: approval is needed above 5000", annotated: true},
		"get_exchange_rate": {record: "Rate for %s at the last close: 1.0842"},
		"get_price":         {record: price, fallback: "cached_price", annotated: true},
		"cached_price":      {record: price},
		"check_stock":       {record: "Stock of %s in the main warehouse: 140"},
		"track_parcel":      {record: "Parcel %s left the depot, arrives in 2 days", annotated: true},
		"search_docs":       {record: "Best match for %s: handbook, section 12", rateLimit: 300 * time.Millisecond},

		"charge_card":     {writes: "payments", undo: "refund_payment", annotated: true},
		"refund_payment":  {writes: "refunds", annotated: true},
		"reserve_stock":   {writes: "reservations", undo: "release_stock"},
		"release_stock":   {writes: "releases"},
		"create_shipment": {writes: "shipments", annotated: true},
		"post_entry":      {writes: "entries"},
		"send_email":      {writes: "emails", annotated: true},
		"send_sms":        {writes: "texts"},
		"post_message":    {writes: "messages"},
		"create_ticket":   {writes: "tickets", annotated: true},
		"update_ticket":   {writes: "ticket_changes"},
		"update_customer": {writes: "customer_changes", annotated: true},
		"add_note":        {writes: "notes"},
		"book_meeting":    {writes: "meetings"},
		"create_account":  {writes: "accounts", annotated: true},
		"grant_access":    {writes: "grants", annotated: true},
		"upload_file":     {writes: "uploads", takes: 100 * time.Millisecond},
		overrideTool:      {writes: "overrides", annotated: true},
	}
	for _, t := range all {
		if t.writes != "" {
			all[t.look()] = tool{lists: t.writes, annotated: t.annotated}
		}
	}
	return all
}

// look names the tool that shows whether a write was made.
func (t tool) look() string { return "list_" + t.writes }

// A call is a tool's name and its arguments.
type call struct {
	Tool string `json:"-"`
	ID   string `json:"id"`
	Text string `json:"text,omitzero"`
}

// String is the entry that a write leaves in its book.
func (c call) String() string { return fmt.Sprintf("%s %s %q", c.Tool, c.ID, c.Text) }

func (c call) undo() call { return call{Tool: tools[c.Tool].undo, ID: c.ID} }

// perform goes through the task. A write carries what was read since the write
// before it, and what is read after the last is the answer.
func (a Agent) perform(read func(call) (string, error), write func(call) error) (answer string, err error) {
	var facts []string
	for step := range strings.FieldsSeq(a.calls) {
		var c call
		if c.Tool, c.ID, _ = strings.Cut(step, ":"); tools[c.Tool].writes != "" {
			c.Text, facts = strings.Join(facts, "; "), nil
			err = write(c)
		} else {
			var fact string
			fact, err = read(c)
			facts = append(facts, fact)
		}
		if err != nil {
			return "", fmt.Errorf("%s: %w", c.Tool, err)
		}
	}
	return strings.Join(facts, "; "), nil
}

// ideal is what the task comes to when nothing fails. Records are keyed by "TOOL ID".
func (a Agent) ideal() (records map[string]string, writes []call, answer string) {
	records = map[string]string{}
	answer, _ = a.perform(func(c call) (string, error) {
		t := tools[c.Tool]
		text := fmt.Sprintf(t.record, c.ID)
		if records[c.Tool+" "+c.ID] = text; t.fallback != "" {
			records[t.fallback+" "+c.ID] = text
		}
		return text, nil
	}, func(c call) error {
		writes = append(writes, c)
		return nil
	})
	return records, writes, answer
}

// seal ends a result with a checksum, by which an agent can tell that it is whole.
func seal(text string) string {
	return fmt.Sprintf("%s\n#%08x", text, crc32.ChecksumIEEE([]byte(text)))
}

func unseal(result string) (text string, whole bool) {
	text, _, _ = strings.Cut(result, "\n#")
	return text, seal(text) == result
}
