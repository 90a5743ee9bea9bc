"""Hyper-United GM. Opens the window, or runs a command."""

import os
import sys


def main() -> int:
    # The program's numpy work is small, and several times slower with threaded BLAS. This must be set before
    # numpy is imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        return _run(sys.argv[1:])
    except Exception as error:
        from gui.start_failure import tell_start_error

        tell_start_error(error)
        return 1


def _run(arguments: list[str]) -> int:
    import cli.main

    if cli.main.is_command(arguments):
        return cli.main.main(arguments)
    from gui.launch import launch

    return launch(cli.main.window_file(arguments))


if __name__ == "__main__":
    sys.exit(main())
