"""Every sentence that `check` and `grade` can say."""

from friends4block._check import sentences
from friends4block._check.report import titles

GROUPS = {
    name: group
    for name in sentences.__all__
    if isinstance(group := getattr(sentences, name), type) and name not in ("Fact", "Sentence")
}
TABLES = [sentences.MISTAKES, sentences.WINDOWS_CRASHES, titles.HEADLINES, titles.CHANGES]
SENTENCES = [
    sentence
    for members in [*map(vars, GROUPS.values()), *TABLES]
    for sentence in members.values()
    if isinstance(sentence, sentences.Sentence)
]
