import os
import subprocess
import sys

import pytest

from opoly_desktop.cli import main


@pytest.mark.parametrize("arguments", [["--fullscreen"], ["check", "classic", "--fullscreen"]])
def test_a_wrong_flag_is_named(arguments, capsys):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert stop.value.code == 2
    assert "--fullscreen" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe in another way")
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_reader_that_stops_early_gets_no_traceback(flags):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "opoly_desktop", "check", "classic", *flags]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")
