"""Puts the operating system's errors into words."""

import errno

from resources.i18n import _



def reason_of(error: OSError) -> str:
    """Say in a few words why a file could not be read or written."""
    match error.errno:
        case errno.ENOSPC | errno.EDQUOT:
            return _("the disk is full")
        case errno.EFBIG:
            return _("the disk is full, or takes no file of this size")
        case errno.EROFS:
            return _("the disk is read-only")
        case errno.EACCES | errno.EPERM:
            return _("it is protected, or in use by another program")
        case errno.ENOENT:
            return _("there is no such file or folder")
        case errno.EISDIR:
            return _("it is a folder")
        case errno.ENOTDIR | errno.EEXIST:
            return _("a file stands where a folder is needed")
    return error.strerror or str(error)


