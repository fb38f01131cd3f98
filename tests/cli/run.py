"""Runs the command-line tests on all cores: run.py [MODULE]..."""
import io
import os
import sys
import unittest
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path


def run_class(name):
    """The counts of tests, failures and skips, and the report. A class's tests may share their set-up."""
    report = io.StringIO()
    result = unittest.TextTestRunner(report, verbosity=0).run(unittest.defaultTestLoader.loadTestsFromName(name))
    failed = len({getattr(test, "test_case", test).id() for test, _ in result.failures + result.errors})
    return result.testsRun, failed, len(result.skipped), report.getvalue() if failed else ""


def tests_in(suite):
    return [test for item in suite for test in (tests_in(item) if isinstance(item, unittest.TestSuite) else [item])]


def main():
    modules = sys.argv[1:] or sorted(path.stem for path in Path(__file__).parent.glob("test_*.py"))
    loader = unittest.TestLoader()
    tests = tests_in(loader.loadTestsFromNames(modules))
    if loader.errors:
        sys.exit("\n".join(loader.errors))
    classes = dict.fromkeys(test.id().rpartition(".")[0] for test in tests)
    with ProcessPoolExecutor(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else None) as cores:
        counts, failures, skips, reports = zip(*cores.map(run_class, classes))
    print("".join(reports), end="", file=sys.stderr)
    print(f"{sum(counts) - sum(failures) - sum(skips)} passed, {sum(failures)} failed, {sum(skips)} skipped")
    sys.exit(sum(failures) > 0)


if __name__ == "__main__":
    main()
