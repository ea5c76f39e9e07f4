"""Plays through AT-SPI, as a Linux screen reader does. Run it within dbus-run-session."""

import subprocess
import sys
import time

import pyatspi


def find(name):
    for _ in range(300):
        desktop = pyatspi.Registry.getDesktop(0)
        desktop.clearCache()
        found = pyatspi.findDescendant(desktop, lambda thing: thing and thing.name == name)
        if found:
            return found
        time.sleep(0.1)
    raise SystemExit(f"nothing is named {name!r}")


subprocess.run(
    [
        "dbus-send",
        "--session",
        "--print-reply",
        "--dest=org.a11y.Bus",
        "/org/a11y/bus",
        "org.freedesktop.DBus.Properties.Set",
        "string:org.a11y.Status",
        "string:ScreenReaderEnabled",
        "variant:boolean:true",
    ],
    check=True,
)
with subprocess.Popen([sys.argv[1]]) as game:
    try:
        square = find("Row 1, column 2: empty")
        assert square.getRole() == pyatspi.ROLE_PUSH_BUTTON
        # Long enough for the game to have gone to rest.
        time.sleep(2)
        square.queryAction().doAction(0)
        find("Row 1, column 2: X")
        assert find("O's turn").getRole() == pyatspi.ROLE_STATUS_BAR
    finally:
        game.kill()
