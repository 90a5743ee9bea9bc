"""Hyper-United GM. Opens the window, or runs a command."""

import os
import sys


def main() -> int:
    # The program's numpy work is small, and several times slower with threaded BLAS. This must be set before
    # numpy is imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from cli.main import is_command, window_file
    from cli.main import main as run_command

    arguments = sys.argv[1:]
    if is_command(arguments):
        return run_command(arguments)
    from gui.launch import launch

    return launch(window_file(arguments))


if __name__ == "__main__":
    sys.exit(main())
