"""Records each case's start and outcome, from which steps.sh counts the test functions."""

import os

import pytest


def record(event: str, case: str) -> None:
    if path := os.environ.get("WORDIDENT_TEST_EVENTS"):
        with open(path, "a", encoding="utf-8") as events:
            print(event, case.partition("[")[0], file=events)


def pytest_runtest_logstart(nodeid: str) -> None:
    record("began", nodeid)


def pytest_runtest_logreport(report: pytest.TestReport) -> None:
    if report.when == "call" or not report.passed:
        record(report.outcome, report.nodeid)
