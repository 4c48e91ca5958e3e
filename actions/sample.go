package actions

import (
	"crypto/sha256"
	"encoding/binary"
)

// sample maps its inputs to [0, 1). It takes a strong hash because with a weak
// one, calls that differ only in their occurrence get nearly the same sample.
func sample(seed string, trial int, ruleID, fingerprint string, occurrence int) float64 {
	input := make([]byte, 0, 128)
	for _, text := range [...]string{seed, ruleID, fingerprint} {
		input = append(binary.AppendUvarint(input, uint64(len(text))), text...)
	}
	input = binary.AppendVarint(input, int64(trial))
	input = binary.AppendVarint(input, int64(occurrence))
	sum := sha256.Sum256(input)
	return float64(binary.BigEndian.Uint64(sum[:])>>11) / (1 << 53)
}
