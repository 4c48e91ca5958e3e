package actions

import (
	"crypto/sha256"
	"encoding/hex"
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
}

// Fingerprint digests a tool's name and canonical arguments. Replace whatever
// differs from run to run, such as a temporary path, in the arguments first.
func Fingerprint(tool, arguments string) string {
	sum := sha256.Sum256([]byte(tool + "\x00" + arguments))
	return hex.EncodeToString(sum[:8])
}
