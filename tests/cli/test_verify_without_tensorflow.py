import sys


def test_verify_prints_the_install_command(work, monkeypatch):
    monkeypatch.setitem(sys.modules, "tensorflow", None)  # `find_spec` then returns None
    result = work.run("verify", work.write("a.py"))
    assert result.exit_code == 2
    assert sys.executable in result.stderr and "uv tool install --python 3.14 '.[verify]'" in result.stderr
