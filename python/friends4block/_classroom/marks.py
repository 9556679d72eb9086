"""Turns the runs of one solution into its mark."""

from collections.abc import Callable
from typing import NamedTuple

from .._case import Case
from .._check.examiner import PATIENCE, Examiner, Run
from .._check.model import CannotRun, Verdict
from .._check.report.words import Speaker
from .._check.sentences import Fact, Marking, Part, Refusal
from .handin import Submission
from .values import Grade


class Mark(NamedTuple):
    submission: Submission
    grade: Grade
    verdicts: list[str]
    # The compiler or runtime that it needs, if this computer lacks it.
    missing_tool: str = ""

    @property
    def failure(self) -> str:
        """In one line. Of a compiler's message, that is the line that says what is wrong."""
        first, *rest = self.grade.message.split("\n")
        return next((line for line in rest if "error" in line), first)


class Marker(NamedTuple):
    names: list[str]
    cases: list[Case]
    examiner: Examiner
    say: Speaker

    def mark(self, submission: Submission, served: list[Case], step: Callable[[], None]) -> Mark:
        """`served` are the cases as this language is given them."""
        try:
            source = submission.source(submission.name)
            runs = self.examiner.run_all(source, served, step)
        except CannotRun as refusal:
            return self._unmarked(submission, refusal.reason)
        verdicts = [run.outcome.verdict.value for run in runs]
        passed = verdicts.count(Verdict.PASSED.value)
        seconds = round(sum(run.seconds for run in runs), 4)
        grade = Grade(submission.name, Verdict.PASSED.value, passed, len(runs), seconds, None, "")
        failing = [k for k, run in enumerate(runs) if run.outcome.failure]
        if failing:
            first = failing[0]
            message = self.say(self._failure(runs, first))
            grade = grade._replace(verdict=verdicts[first], case=self.cases[first], message=message)
        return Mark(submission, grade, verdicts)

    def _unmarked(self, submission: Submission, reason: Fact) -> Mark:
        if reason.sentence is Refusal.OTHER_LANGUAGE:  # whose advice is for `check`
            reason = Marking.OTHER_LANGUAGE(**reason.values)
        total = len(self.cases)
        grade = Grade(submission.name, Verdict.ERROR.value, 0, total, 0.0, None, self.say(reason))
        return Mark(submission, grade, [grade.verdict] * total, str(reason.values.get("tool", "")))

    def _failure(self, runs: list[Run], first: int) -> Fact:
        outcome = runs[first].outcome
        expected = self.cases[first].answer
        failure = Part.CASE_FAILS(case=self.names[first], expected=expected, actual=outcome.value)
        if place := runs[first].place:
            failure = Marking.CASE_FAILS_AT(failure=failure, place=place)
        if any(run.was_hurried for run in runs):
            failure = Marking.HURRIED(failure=failure, count=PATIENCE)
        return failure
