package workspace

import "golang.org/x/sys/unix"

// clone reports whether it made dst as a copy-on-write twin of src, with its permissions and times.
func clone(dst, src string) bool {
	return unix.Clonefile(src, dst, unix.CLONE_NOOWNERCOPY) == nil
}
