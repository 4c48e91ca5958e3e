package keeper

import "io"

// A Kind says what a message between the runner and a keeper means.
type Kind byte

// What the runner sends.
const (
	// Streams, Args, Env and Run start a program, in this order. Streams comes with
	// three descriptors. Run's texts are the program's path and its folder.
	Streams Kind = iota + 1
	Args
	Env
	Run
	// List asks for Living.
	List
	// Terminate sends SIGTERM to the family.
	Terminate
	// Kill ends the family. The socket closing means the same.
	Kill
)

// What a keeper sends.
const (
	// Started carries the program's process id.
	Started Kind = iota + 64
	// Failed carries the errno that kept the program from starting.
	Failed
	// Ended carries the program's wait status.
	Ended
	// Living carries the names of the family's living members.
	Living
	// Gone says that no member is left. It comes before Ended if the program was the last.
	Gone
)

// A Message is the unit of the conversation. Its encoding is written by hand
// because every encoding package would initialise after CUE's.
type Message struct {
	Kind   Kind
	Number int
	Texts  []string
}

// Send writes the messages in one piece.
func Send(w io.Writer, messages ...Message) error {
	_, err := w.Write(encode(messages...))
	return err
}

func encode(messages ...Message) (b []byte) {
	for _, m := range messages {
		var texts []byte
		for _, text := range m.Texts {
			texts = append(append(texts, text...), 0)
		}
		b = append(b, byte(m.Kind))
		b = appendNumber(b, m.Number)
		b = appendNumber(b, len(texts))
		b = append(b, texts...)
	}
	return b
}

// Receive reads one message.
func Receive(r io.Reader) (Message, error) {
	var head [9]byte
	if _, err := io.ReadFull(r, head[:]); err != nil {
		return Message{}, err
	}
	texts := make([]byte, number(head[5:]))
	if _, err := io.ReadFull(r, texts); err != nil {
		return Message{}, err
	}
	return Message{Kind: Kind(head[0]), Number: number(head[1:]), Texts: split(texts, 0)}, nil
}

func appendNumber(b []byte, n int) []byte {
	return append(b, byte(n>>24), byte(n>>16), byte(n>>8), byte(n))
}

func number(b []byte) int {
	return int(b[0])<<24 | int(b[1])<<16 | int(b[2])<<8 | int(b[3])
}

// split returns the pieces of b that end in terminator.
func split(b []byte, terminator byte) []string {
	var pieces []string
	start := 0
	for i, c := range b {
		if c == terminator {
			pieces = append(pieces, string(b[start:i]))
			start = i + 1
		}
	}
	return pieces
}
