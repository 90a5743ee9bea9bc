"""Hyper-United GM. Opens the window, or runs a command."""

import gc
import os
import signal
import sys

_OBJECTS_BETWEEN_COLLECTIONS = 700_000  # A round with its report makes fewer than this.


def main() -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends the process at once, without a traceback.
    # The program's numpy work is small, and several times slower with threaded BLAS. This must be set before
    # numpy is imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # The program uses no plugins of pydantic, which would search all installed packages for them.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    try:
        return _run(sys.argv[1:])
    except Exception as error:
        from gui.start_failure import tell_start_error

        tell_start_error(error)
        return 1
    finally:
        gc.freeze()  # Python would otherwise search all objects for garbage several times while it exits.


def _run(arguments: list[str]) -> int:
    import cli.main

    if cli.main.is_command(arguments):
        # At the default threshold, searching for garbage takes a quarter of a command's time and finds little.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        # The command handles Ctrl+C while it runs. Afterwards, nothing may change its exit code.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        return cli.main.main(arguments)
    from gui.launch import launch

    return launch(cli.main.window_file(arguments))


if __name__ == "__main__":
    sys.exit(main())
