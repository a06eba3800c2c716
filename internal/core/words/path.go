package words

import (
	"errors"
	"io/fs"
	"runtime"
	"syscall"
)

// These are Windows' ERROR_INVALID_FUNCTION and ERROR_INVALID_NAME.
const invalidFunction, invalidName = syscall.Errno(1), syscall.Errno(123)

// isMissing includes a name that no file can have, such as one with a * on Windows.
func isMissing(err *fs.PathError) bool {
	return errors.Is(err, fs.ErrNotExist) || runtime.GOOS == "windows" && errors.Is(err, invalidName)
}

func isFolder(err *fs.PathError) bool {
	return errors.Is(err, syscall.EISDIR) || runtime.GOOS == "windows" && err.Op == "read" && errors.Is(err, invalidFunction)
}

func pathMessage(err *fs.PathError) Message {
	switch {
	case isFolder(err):
		return New("fault.file.folder", "Path", err.Path)
	case isMissing(err):
		return New("fault.file.missing", "Path", err.Path)
	case errors.Is(err, fs.ErrPermission):
		return New("fault.file.forbidden", "Path", err.Path)
	}
	return New("fault.file.failed", "Path", err.Path, "Reason", err.Err)
}
