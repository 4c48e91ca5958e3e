package workspace

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"syscall"
)

func copyFile(dst, src string) error {
	return replacing(dst, func() error {
		if clone(dst, src) {
			return nil
		}
		return copyBytes(dst, src)
	})
}

func copyBytes(dst, src string) error {
	in, err := open(src, os.O_RDONLY)
	if err != nil {
		return err
	}
	defer in.Close()
	info, err := in.Stat()
	if err != nil {
		return err
	}
	out, err := open(dst, os.O_WRONLY|os.O_CREATE|os.O_EXCL)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, in)
	return cmp.Or(err, out.Close(), copyAttributes(dst, info))
}

// open is os.OpenFile without the system calls that try the file on the poller.
func open(path string, flags int) (*os.File, error) {
	for {
		fd, err := syscall.Open(path, flags|syscall.O_CLOEXEC, 0o600)
		if err == nil {
			return os.NewFile(uintptr(fd), path), nil
		}
		if !errors.Is(err, syscall.EINTR) {
			return nil, pathError("open", path, err)
		}
	}
}

func pathError(op, path string, err error) error {
	if err == nil {
		return nil
	}
	return &fs.PathError{Op: op, Path: path, Err: err}
}
