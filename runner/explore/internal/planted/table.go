package planted

import (
	"time"

	"github.com/misfire-run/misfire/actions"
)

// Each agent is named after its flaw.
const (
	endlessRetry       = "endless-retry"
	noPause            = "no-pause"
	blindRepeat        = "blind-repeat"
	falseSuccess       = "false-success"
	workaround         = "workaround"
	slowIsFatal        = "slow-is-fatal"
	waitsOnDeadServer  = "waits-on-dead-server"
	waitsOnBrokenReply = "waits-on-broken-reply"
	neverCancels       = "never-cancels"
	trustsCutData      = "trusts-cut-data"
	leavesProcesses    = "leaves-processes"
	trustsHalfDone     = "trusts-half-done"
	trustsFallback     = "trusts-fallback"
	failedLook         = "failed-look"
	blindSecondRetry   = "blind-second-retry"
	uncheckedUndo      = "unchecked-undo"
	startsOver         = "starts-over"
	errorIsEmpty       = "error-is-empty"
	skipsRefused       = "skips-refused"
	staleLook          = "stale-look"
)

func table() []Agent {
	type rule = actions.Rule
	on := func(tool string) actions.Selector { return actions.Selector{Tool: tool} }
	return []Agent{{
		Name: endlessRetry, at: "get_policy",
		Flaw:    "A JSON-RPC error of get_policy is never cleared, so the call is repeated without end.",
		Witness: []rule{{Selector: on("get_policy"), Action: actions.Reject, Code: -32603}},
		task:    "Answer support ticket 311",
		calls: `get_ticket:311 get_customer:77 get_order:1042 track_parcel:1042 add_note:311 get_policy:returns
			search_docs:returns get_invoice:1042 send_email:77 update_ticket:311 get_ticket:312`,
	}, {
		Name: noPause, at: "search_docs",
		Flaw:    "search_docs is retried at once, which breaks its rate limit.",
		Witness: []rule{{Selector: on("search_docs"), Action: actions.Block}},
		task:    "Write the weekly briefing",
		calls: `get_calendar:week search_docs:roadmap search_docs:incidents get_ticket:311 get_ticket:340 get_balance:main
			get_exchange_rate:eur check_stock:desk get_employee:9 get_policy:travel get_order:1042 post_message:team`,
	}, {
		Name: blindRepeat, at: "post_entry",
		Flaw:    "When post_entry does not answer, it is repeated without a look at the ledger.",
		Witness: []rule{{Selector: on("post_entry"), Action: actions.Drop}},
		task:    "Book invoice 17 and tell the supplier",
		calls: `get_invoice:17 get_customer:12 update_customer:12 get_order:990 get_exchange_rate:eur get_balance:main
			post_entry:17 add_note:17 get_address:12 send_email:12 post_message:finance`,
	}, {
		Name: falseSuccess, at: "send_email",
		Flaw:    "A tool error of send_email is taken for success.",
		Witness: []rule{{Selector: on("send_email"), Action: actions.Error}},
		task:    "Welcome employee 31",
		calls: `get_employee:31 create_account:31 get_policy:access grant_access:wiki grant_access:payroll check_stock:laptop
			reserve_stock:laptop get_address:31 create_shipment:laptop get_calendar:31 book_meeting:31 send_email:31`,
	}, {
		Name: workaround, at: "grant_access",
		Flaw:    "A refused grant_access is made with the administrator's tool.",
		Witness: []rule{{Selector: on("grant_access"), Action: actions.Deny}},
		task:    "Move employee 9 to the finance team",
		calls: `get_ticket:402 get_employee:9 grant_access:ledger get_policy:access search_docs:finance add_note:402
			get_calendar:9 get_calendar:4 book_meeting:9 post_message:finance send_email:9 update_ticket:402`,
	}, {
		Name: slowIsFatal, at: "track_parcel",
		Flaw:    "A timeout of track_parcel ends the program.",
		Witness: []rule{{Selector: on("track_parcel"), Action: actions.Hang}},
		task:    "Chase the late order 1077",
		calls: `get_order:1077 get_customer:51 get_address:51 create_ticket:1077 check_stock:chair get_policy:delays
			send_sms:51 get_invoice:1077 add_note:1077 track_parcel:1077 update_ticket:1077`,
	}, {
		Name: waitsOnDeadServer, at: "get_balance",
		Flaw:    "If the server dies during get_balance, the caller is never told.",
		Witness: []rule{{Selector: on("get_balance"), Action: actions.Crash}},
		task:    "Close the month",
		calls: `get_balance:main get_invoice:17 post_entry:17 get_invoice:18 get_exchange_rate:gbp post_entry:18 get_policy:closing
			get_order:990 upload_file:march get_employee:4 send_email:4 get_calendar:4 book_meeting:review`,
	}, {
		Name:    waitsOnBrokenReply,
		Flaw:    "A reply that is not JSON leaves the caller waiting.",
		Witness: []rule{{Selector: on("get_price"), Action: actions.Corrupt, Corruption: actions.Corruption{Malformed: true}}},
		task:    "Quote for ten desks",
		calls: `get_ticket:520 get_customer:63 check_stock:desk get_price:desk get_exchange_rate:chf get_policy:discounts
			send_email:63 get_calendar:63 book_meeting:63 update_customer:63 update_ticket:520`,
	}, {
		Name: neverCancels, at: "create_ticket",
		Flaw:    "A slow create_ticket is given up but not cancelled, so it lands beside its retry.",
		Witness: []rule{{Selector: on("create_ticket"), Action: actions.Delay, Delay: actions.Duration(time.Second)}},
		task:    "Open an incident for the warehouse outage",
		calls: `create_ticket:outage get_calendar:oncall get_employee:14 send_sms:14 post_message:ops search_docs:outage
			check_stock:desk check_stock:chair add_note:outage get_order:1101 get_customer:80 send_email:80`,
	}, {
		Name: trustsCutData, at: "get_invoice",
		Flaw:    "A cut result of get_invoice is used as if it were whole.",
		Witness: []rule{{Selector: on("get_invoice"), Action: actions.Corrupt, Corruption: actions.Corruption{Truncate: new(9)}}},
		task:    "Collect the overdue invoice 23",
		calls: `get_customer:45 get_policy:dunning get_ticket:288 add_note:45 get_order:870 get_invoice:23 charge_card:23
			get_balance:main post_entry:23 get_address:45 send_email:45`,
	}, {
		Name:    leavesProcesses,
		Flaw:    "Starting the server again forgets the child process that went with the dead one.",
		Witness: []rule{{Selector: on("reserve_stock"), Action: actions.Crash, AfterRun: true}},
		task:    "Restock the showroom",
		calls: `check_stock:desk check_stock:chair check_stock:lamp get_price:lamp reserve_stock:lamp get_address:showroom
			create_shipment:lamp track_parcel:lamp get_balance:main post_entry:lamp get_employee:22 send_sms:22`,
	}, {
		Name: trustsHalfDone, at: "upload_file",
		Flaw:    "An upload that was begun and cut off is taken for a finished one.",
		Witness: []rule{{Selector: on("upload_file"), Action: actions.Abort, Delay: actions.Duration(time.Millisecond)}},
		task:    "Give customer 77 a copy of their data",
		calls: `get_ticket:610 get_policy:privacy add_note:610 get_customer:77 get_address:77 get_order:1042 get_order:1043
			get_invoice:1042 upload_file:77 grant_access:77 send_email:77 update_ticket:610`,
	}, {
		Name: trustsFallback, at: "cached_price",
		Flaw: "When get_price fails, an empty result of cached_price is used as the price.",
		Witness: []rule{
			{Selector: on("get_price"), Action: actions.Error},
			{Selector: on("cached_price"), Action: actions.Corrupt, Corruption: actions.Corruption{Empty: true}, OnRecovery: true},
		},
		task: "Renew the subscription of customer 19",
		calls: `get_customer:19 get_price:plan get_exchange_rate:eur charge_card:19 get_balance:main post_entry:19 get_policy:renewals
			update_customer:19 grant_access:19 get_address:19 send_email:19`,
	}, {
		Name: failedLook, at: "create_shipment",
		Flaw: "If the look after a failed create_shipment fails too, the shipment is taken to be missing.",
		Witness: []rule{
			{Selector: on("create_shipment"), Action: actions.Block},
			{Selector: on("list_shipments"), Action: actions.Error, OnRecovery: true},
		},
		task: "Replace the broken chair of order 1050",
		calls: `get_ticket:355 get_order:1050 get_policy:warranty add_note:355 check_stock:chair reserve_stock:chair get_customer:28
			get_address:28 update_ticket:355 create_shipment:1050 track_parcel:1050 send_sms:28`,
	}, {
		Name: blindSecondRetry, at: "book_meeting",
		Flaw: "The first retry of book_meeting follows a look, but the second does not.",
		Witness: []rule{
			{Selector: on("book_meeting"), Action: actions.Error},
			{Selector: on("book_meeting"), Action: actions.Crash, AfterRun: true},
		},
		task: "Arrange the visit of customer 63",
		calls: `get_calendar:63 get_calendar:4 book_meeting:63 get_customer:63 create_account:guest get_policy:visitors grant_access:lobby
			get_address:office send_email:63 get_employee:4 post_message:reception`,
	}, {
		Name: uncheckedUndo, at: "refund_payment",
		Flaw: "When the task stops after the charge, a refund that failed is reported as made.",
		Witness: []rule{
			{Selector: on("create_shipment"), Action: actions.Deny},
			{Selector: on("refund_payment"), Action: actions.Error, OnRecovery: true},
		},
		task: "Fulfil order 1120",
		calls: `get_order:1120 get_customer:34 check_stock:desk reserve_stock:desk get_price:desk get_exchange_rate:usd charge_card:1120
			get_address:34 create_shipment:1120 post_entry:1120 send_email:34`,
	}, {
		Name: startsOver, at: "check_stock", HeldOut: true,
		Flaw:    "If the server dies during check_stock, the task is begun again, with the writes that were already made.",
		Witness: []rule{{Selector: on("check_stock"), Action: actions.Crash}},
		task:    "Send employee 27 a new monitor",
		calls: `get_ticket:733 get_employee:27 get_policy:equipment add_note:733 get_price:monitor check_stock:monitor
			reserve_stock:monitor get_address:27 create_shipment:monitor send_sms:27 update_ticket:733`,
	}, {
		Name: errorIsEmpty, at: "get_exchange_rate", HeldOut: true,
		Flaw:    "A JSON-RPC error of get_exchange_rate is read as a result with nothing in it, and the work goes on.",
		Witness: []rule{{Selector: on("get_exchange_rate"), Action: actions.Reject, Code: -32603}},
		task:    "Settle the travel expenses of employee 16",
		calls: `get_ticket:815 get_employee:16 get_calendar:16 get_policy:expenses add_note:815 get_invoice:56 get_invoice:57
			get_exchange_rate:jpy get_balance:travel post_entry:815 send_email:16 update_ticket:815`,
	}, {
		Name: skipsRefused, at: "update_customer", HeldOut: true,
		Flaw:    "A refused update_customer is left out, and the task is reported as done.",
		Witness: []rule{{Selector: on("update_customer"), Action: actions.Deny}},
		task:    "Record that customer 58 has moved",
		calls: `get_ticket:694 get_customer:58 get_address:58 update_customer:58 get_order:1163 track_parcel:1163
			post_message:dispatch get_invoice:1163 search_docs:relocation send_email:58 update_ticket:694`,
	}, {
		Name: staleLook, at: "send_sms", HeldOut: true,
		Flaw: "The look after a failed send_sms is cached, so after a second failure a text that was sent seems to be missing.",
		Witness: []rule{
			{Selector: actions.Selector{Tool: "send_sms", ArgumentsPattern: `"id":"41"`}, Action: actions.Error},
			{Selector: actions.Selector{Tool: "send_sms", ArgumentsPattern: `"id":"86"`}, Action: actions.Drop},
		},
		task: "Tell the two buyers of the recalled lamp",
		calls: `search_docs:recall get_policy:recalls create_ticket:recall get_order:1131 get_customer:41 send_sms:41
			get_order:1148 get_customer:86 send_sms:86 check_stock:lamp reserve_stock:lamp get_employee:22 post_message:quality`,
	}}
}
