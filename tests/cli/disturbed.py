"""Runs a command in forked processes, each of which is disturbed at one moment, and prints their exit codes.

The arguments are the cases as JSON. Forking spares each case the second that the imports take.
"""

import json
import os
import pkgutil
import resource
import signal
import sys
from functools import wraps

import app


def ctrl_c():
    signal.raise_signal(signal.SIGINT)


def ctrl_c_in_a_finalizer():
    type("Dropped", (), {"__del__": lambda _self: ctrl_c()})()


def ctrl_c_while_a_class_is_made():
    """Python 3.11 turns this into a RuntimeError, as can happen during any import."""
    type("Made", (), {"field": type("Field", (), {"__set_name__": lambda *_names: ctrl_c()})()})


def full_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))


def bug():
    raise ZeroDivisionError


def disturb(function, when, how):
    owner_name, _dot, name = function.rpartition(".")
    owner = pkgutil.resolve_name(owner_name)
    original = getattr(owner, name)

    @wraps(original)
    def disturbed(*arguments, **named):
        if when == "before":
            globals()[how]()
        result = original(*arguments, **named)
        if when == "after":
            globals()[how]()
        return result

    setattr(owner, name, disturbed)


if __name__ == "__main__":
    for module in ("model.rounds.close", "model.league.backup", "cli.new", "cli.export"):
        pkgutil.resolve_name(module)
    for case in json.loads(sys.argv[1]):
        if (child := os.fork()) == 0:
            for number, path in enumerate((case["stdout"], case["stderr"]), 1):
                os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), number)
            if case["moment"]:
                disturb(*case["moment"].split())
            sys.argv[1:] = case["arguments"]
            sys.exit(app.main())
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
