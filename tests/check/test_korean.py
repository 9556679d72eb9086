"""Everything that a check says comes in Korean and in English, and programs see no difference."""

import json
import pickle
import re
import string

import pytest

import friends4block as fb
from friends4block._check.checker import Checker
from friends4block._check.model import Change
from friends4block._check.report.titles import CHANGES
from friends4block._check.sentences import MISTAKES
from friends4block._display.labels import Label
from friends4block._support import language
from friends4block.cases._mistakes import Mistake
from support.checking import few
from support.process import command
from support.sentences import SENTENCES
from support.wrong import RIGHT, changed, function

PAIRS = [(sentence.english, sentence.korean) for sentence in SENTENCES]
PAIRS += [label.value for label in Label]
SETTINGS = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"]


def fields(words):
    return {field for _, field, _, _ in string.Formatter().parse(words) if field}


def test_both_languages_have_the_same_fields():
    assert set(MISTAKES) == set(Mistake) and set(CHANGES) == set(Change)
    for english, korean in PAIRS:
        assert fields(english) == fields(korean), english
        assert re.findall("^[A-Z]+: ", english) == re.findall("^[A-Z]+: ", korean), english
        assert re.search("[가-힣]", korean) or not re.search(r"\b[a-z]+\b(?![}:])", korean), english


def test_no_particle_depends_on_what_is_put_before_it():
    for english, korean in PAIRS:
        assert not re.search(
            r"\}[`\"')]?([은는이가을를과와로나]|으로|라서|\([은이을과으])", korean
        ), english


@pytest.mark.parametrize(
    ("settings", "windows", "lang"),
    [
        ({}, "", "en"),
        ({}, "ko_KR", "ko"),
        ({"LANG": "C"}, "ko_KR", "en"),
        ({"LANG": "ko_KR.UTF-8"}, "", "ko"),
        ({"LANG": "kok_IN"}, "", "en"),
        ({"LANG": "ko_KR", "LC_MESSAGES": "en_US"}, "", "en"),
        ({"LC_MESSAGES": "en_US", "LC_ALL": "ko_KR.eucKR", "LANGUAGE": ""}, "", "ko"),
        ({"LC_ALL": "en_US", "LANGUAGE": "fr:ko:en"}, "", "ko"),
        ({"LANGUAGE": "en_GB:ko"}, "", "en"),
    ],
)
def test_the_default_follows_the_locale(monkeypatch, settings, windows, lang):
    for name in SETTINGS:
        monkeypatch.delenv(name, raising=False)
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(language, "user_language", lambda: windows)
    assert ("1라운드" in str(fb.play(["AA", "AA"]))) == (lang == "ko")


@pytest.mark.parametrize("entrance", [fb.check, fb.grade])
def test_another_language_is_refused(entrance):
    with pytest.raises(ValueError, match="pass 'en', 'ko', or None"):
        entrance("mine.py", lang="kr")


def test_a_report_keeps_its_language_and_its_width(brief):
    wrong = function(changed('"."', '"X"'))
    english, korean = (Checker(few(), lang=lang).check(wrong) for lang in ("en", "ko"))
    assert (korean.verdict, korean.board) == (english.verdict, english.board)
    text, html = str(korean), korean._repr_html_()
    assert text.startswith("FAILED: ")
    assert 60 < max(map(language.width, text.splitlines())) <= 80
    assert not re.findall("[A-Za-z]{2,} [a-z]{2,}", text.replace("assert solution", ""))
    assert all(
        words in html for words in ("기댓값", "흰 테두리", json.dumps("재생")[1:-1], 'lang="ko"')
    )
    assert str(pickle.loads(pickle.dumps(korean))) == text


def test_programs_see_the_same_in_both_languages(tmp_path):
    for name, text in {"맞음.py": RIGHT, "a.py": changed('"."', '"X"'), "b.py": "def"}.items():
        (tmp_path / name).write_text(text)

    def run(*words):
        return command(*words, "맞음.py", "a.py", "b.py", cwd=tmp_path, env={"LANGUAGE": "ko"})

    (status, korean, _), (same, english, _) = (
        run("grade", "--json", *words) for words in ([], ["--lang", "en"])
    )
    assert status == same == 1
    for ko, en in zip(*(map(json.loads, t.splitlines()) for t in (korean, english)), strict=True):
        assert {key for key in en if ko[key] != en[key]} <= {"message", "seconds"}
        assert bool(re.search("[가-힣]", ko["message"])) == (ko["verdict"] != "passed")
    table = run("grade")[1].splitlines()
    starts = {language.width(re.split("판정|passed|wrong|error", line)[0]) for line in table[:4]}
    assert len(starts) == 1
    status, _, message = command("check", "none.py", "--lang", "ko", cwd=tmp_path)
    assert (status, message) == (2, "friends4block: none.py 파일이 없습니다.\n")
