import pytest


def pytest_addoption(parser):
    parser.addoption(
        "--text-only",
        action="store_true",
        help="for a Python without TensorFlow: test findings and rewrites, but do not execute the migrated code",
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """With `--text-only`, skip the rest of a test once the code that it executes imports TensorFlow."""
    try:
        return (yield)
    except ModuleNotFoundError as error:
        if error.name == "tensorflow" and item.config.getoption("text_only"):
            pytest.skip("executes TensorFlow code")
        raise
