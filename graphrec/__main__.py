"""The `graphrec` program."""

import atexit
import gc


def run() -> None:
    # Most commands end within seconds, and would spend a tenth of that on collecting garbage.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    from graphrec.cli import main

    main()


if __name__ == "__main__":
    run()
