package checksum

import (
	"context"
	"errors"
	"io/fs"
	"iter"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"syscall"
)

// ErrNotRegular is wrapped by the error for a folder, pipe, socket or device.
var ErrNotRegular = errors.New("not a regular file")

// File returns the digest of the regular file at path, following links.
// An error about the file is an *fs.PathError.
func File(ctx context.Context, path string, opts Options) (Result, error) {
	return file(ctx, os.OpenFile, path, opts)
}

// FileIn is File for a path that, links included, must stay inside root.
func FileIn(ctx context.Context, root *os.Root, path string, opts Options) (Result, error) {
	return file(ctx, root.OpenFile, path, opts)
}

type opener func(path string, flag int, perm fs.FileMode) (*os.File, error)

func file(ctx context.Context, open opener, path string, opts Options) (Result, error) {
	// Without O_NONBLOCK, opening a named pipe waits for a writer.
	f, err := open(path, os.O_RDONLY|syscall.O_NONBLOCK|syscall.O_NOCTTY, 0)
	if err != nil {
		return Result{}, pathError(path, err)
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return Result{}, pathError(path, err)
	}
	if !info.Mode().IsRegular() {
		return Result{}, pathError(path, ErrNotRegular)
	}
	if err := opts.checkSize(info.Size()); err != nil {
		return Result{}, pathError(path, err)
	}
	result, err := Reader(ctx, f, opts)
	if err != nil {
		return Result{}, pathError(path, err)
	}
	result.Path = path
	return result, nil
}

func pathError(path string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return &fs.PathError{Op: "checksum", Path: path, Err: err}
}

// Files reads files on all cores, and yields what File returns for each, in
// the order of paths. An error does not stop the files after it.
func Files(ctx context.Context, paths []string, opts Options) iter.Seq2[Result, error] {
	type outcome struct {
		result Result
		err    error
		ready  sync.WaitGroup
	}
	return func(yield func(Result, error) bool) {
		outcomes := make([]outcome, len(paths))
		for i := range outcomes {
			outcomes[i].ready.Add(1)
		}
		var workers sync.WaitGroup
		defer workers.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()

		var taken atomic.Int64
		for range min(runtime.GOMAXPROCS(0), len(paths)) {
			workers.Go(func() {
				for i := taken.Add(1) - 1; i < int64(len(paths)); i = taken.Add(1) - 1 {
					o := &outcomes[i]
					if o.err = ctx.Err(); o.err == nil {
						o.result, o.err = File(ctx, paths[i], opts)
					}
					o.ready.Done()
				}
			})
		}
		for i := range outcomes {
			o := &outcomes[i]
			o.ready.Wait()
			if !yield(o.result, o.err) {
				return
			}
		}
	}
}
