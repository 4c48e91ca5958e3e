package actions

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"strings"
)

// A Call is one request of an agent to a tool.
type Call struct {
	ID string
	// RootID is the ID of the outermost call, which is ID unless the call is nested.
	RootID string
	Nested bool
	Server string
	Tool   string
	// Arguments is the text that CanonicalArguments gives.
	Arguments string
	// Fingerprint is equal for calls that sampling should treat as the same
	// call. When it is empty, the engine uses Fingerprint(Tool, Arguments).
	Fingerprint string
	// Fits, unless nil, lists the selectors that pick the call, by their String,
	// and takes the place of matching. It is for replaying a call whose text has
	// since been redacted or cut.
	Fits []string
}

// CanonicalArguments rewrites JSON as compact text with sorted keys and no HTML
// escaping. Absent arguments become {}, and what is not JSON stays as it is.
func CanonicalArguments(raw []byte) string {
	if len(raw) == 0 {
		return "{}"
	}
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	var value any
	if decoder.Decode(&value) != nil {
		return string(raw)
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if encoder.Encode(value) != nil {
		return string(raw)
	}
	return strings.TrimSuffix(text.String(), "\n")
}

// Fingerprint digests a tool's name and canonical arguments. Replace whatever
// differs from run to run, such as a temporary path, in the arguments first.
func Fingerprint(tool, arguments string) string {
	sum := sha256.Sum256([]byte(tool + "\x00" + arguments))
	return hex.EncodeToString(sum[:8])
}

func (c *Call) fingerprint() string {
	if c.Fingerprint != "" {
		return c.Fingerprint
	}
	return Fingerprint(c.Tool, c.Arguments)
}
