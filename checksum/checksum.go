// Package checksum computes digests of streams, files and folder trees in
// constant memory, and writes and reads the format of sha256sum.
package checksum

import (
	"cmp"
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"io"
	"strings"
	"sync"
)

// Options say how a digest is made. The zero value is SHA-256 with no limit.
type Options struct {
	Algorithm Algorithm
	// Expected, unless empty, is the digest to compare with: hex, in either case.
	Expected string
	// MaxBytes, if above zero, is the size beyond which input is refused.
	MaxBytes int64
}

// Verification is the outcome of the comparison with Options.Expected.
type Verification string

// The outcomes. A mismatch is a result and not an error.
const (
	Match    Verification = "match"
	Mismatch Verification = "mismatch"
)

// A Result describes one input, and holds none of its content.
type Result struct {
	// Path is as the caller gave it.
	Path      string    `json:"path"`
	Algorithm Algorithm `json:"algorithm"`
	// Digest is in lower-case hex.
	Digest string `json:"digest"`
	Bytes  int64  `json:"bytes"`
	// Verification is empty when no digest was expected.
	Verification Verification `json:"verification,omitzero"`
}

// ErrTooLarge is wrapped by the error for input beyond Options.MaxBytes.
var ErrTooLarge = errors.New("larger than the limit")

// Validate reports what is wrong with the options. Every function that takes
// them does the same; this lets a caller with many files report it once.
func (o Options) Validate() error {
	_, err := o.newHash()
	return err
}

func (o Options) algorithm() Algorithm { return cmp.Or(o.Algorithm, SHA256) }

func (o Options) newHash() (hash.Hash, error) {
	h, err := o.algorithm().newHash()
	if err != nil {
		return nil, err
	}
	if o.MaxBytes < 0 {
		return nil, fmt.Errorf("the size limit is negative: %d", o.MaxBytes)
	}
	if o.Expected != "" && !isHex(o.Expected, h.Size()) {
		return nil, fmt.Errorf("the expected digest must be %d hex digits for %s", 2*h.Size(), o.algorithm())
	}
	return h, nil
}

func (o Options) checkSize(size int64) error {
	if o.MaxBytes > 0 && size > o.MaxBytes {
		return fmt.Errorf("%w of %d bytes", ErrTooLarge, o.MaxBytes)
	}
	return nil
}

func isHex(s string, size int) bool {
	decoded, err := hex.DecodeString(s)
	return err == nil && len(decoded) == size
}

// A buffer stays in the processor's cache between the read and the hashing.
type buffer [128 << 10]byte

var buffers = sync.Pool{New: func() any { return new(buffer) }}

// Reader returns the digest of all that r yields. The result has no Path.
// A cancelled ctx is noticed between reads.
func Reader(ctx context.Context, r io.Reader, opts Options) (Result, error) {
	h, err := opts.newHash()
	if err != nil {
		return Result{}, err
	}
	buf := buffers.Get().(*buffer)
	defer buffers.Put(buf)
	size, err := io.CopyBuffer(h, &guardedReader{ctx: ctx, r: r, opts: opts}, buf[:])
	if err != nil {
		return Result{}, err
	}

	result := Result{Algorithm: opts.algorithm(), Digest: hex.EncodeToString(h.Sum(nil)), Bytes: size}
	if opts.Expected != "" {
		result.Verification = Mismatch
		if strings.EqualFold(opts.Expected, result.Digest) {
			result.Verification = Match
		}
	}
	return result, nil
}

// A guardedReader fails once its context ends or its limit is passed.
type guardedReader struct {
	ctx  context.Context
	r    io.Reader
	opts Options
	read int64
}

func (g *guardedReader) Read(p []byte) (int, error) {
	if err := g.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := g.r.Read(p)
	g.read += int64(n)
	return n, cmp.Or(g.opts.checkSize(g.read), err)
}
