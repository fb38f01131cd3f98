"""Runs the command-line tests: run.py [MODULE]..."""
import sys
import unittest
from pathlib import Path

names = sys.argv[1:] or sorted(path.stem for path in Path(__file__).parent.glob("test_*.py"))
result = unittest.TextTestRunner().run(unittest.defaultTestLoader.loadTestsFromNames(names))
failed = len({getattr(test, "test_case", test).id() for test, _ in result.failures + result.errors})
print(f"{result.testsRun - failed - len(result.skipped)} passed, {failed} failed, {len(result.skipped)} skipped")
sys.exit(not result.wasSuccessful())
