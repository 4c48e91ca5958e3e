package workspace

// clone has nothing to add on Linux: io.Copy uses copy_file_range, which shares
// blocks on the file systems that can (Btrfs, XFS, ZFS).
func clone(_, _ string) bool { return false }
