"""The words of pictures and of the player, in English and in Korean."""

from enum import Enum

from .._support.language import LANGUAGES, Filler


class Label(Enum):
    BOARD = "Board", "판"
    SIZE = "{m:row} of {n:cell}", "높이 {m:,}, 폭 {n:,}"
    ROWS = "Rows: {rows}", "행: {rows}"
    ROUND = "Round {round:,}", "{round:,}라운드"
    SCORE = "+{removed:,}, total {total:,}", "+{removed:,}, 합계 {total:,}"
    END = "End", "끝"
    AFTER = "After round {round:,}", "{round:,}라운드 후"
    REMOVED = "{total:,} removed", "{total:,}개 지워짐"
    SUMMARY = (
        "{m}x{n} board: {total:block} removed in {rounds:round}",
        "{m}x{n} 판: 총 {rounds:,}번의 라운드에 걸쳐 블록 {total:,}개가 지워집니다",
    )
    CROPPED = (
        "Only rows {rows} and columns {columns} of {m}x{n} are shown; the rest is left out. "
        "Print {where} to see every cell.",
        "{m}x{n} 판에서 {rows} 행과 {columns} 열만 표시했습니다. "
        "모든 칸을 보려면 {where} 값을 출력하세요.",
    )
    ROUND_LEFT_OUT = (
        "Round {first:,} is left out. This game's .rounds[{rest}] goes on from here.",
        "{first:,}라운드는 생략했습니다. 게임의 .rounds[{rest}]에서 이어 볼 수 있습니다.",
    )
    ROUNDS_LEFT_OUT = (
        "Rounds {first:,} to {last:,} are left out. This game's .rounds[{rest}] goes on from here.",
        "{first:,}라운드부터 {last:,}라운드까지는 생략했습니다. "
        "게임의 .rounds[{rest}]에서 이어 볼 수 있습니다.",
    )
    UNTRUSTED = (
        "To see {rounds:more round}, run the cell or mark the notebook as trusted.",
        "나머지 {rounds:,}개 라운드는 셀을 실행하거나 노트북을 신뢰(Trust)하면 보입니다.",
    )
    TITLE = "Friends 4 Block", "프렌즈4블록"
    BACK = "Back", "이전"
    NEXT = "Next", "다음"
    PLAY = "Play", "재생"
    PAUSE = "Pause", "멈춤"
    SLIDER = "Round", "라운드"
    KEYS = (
        "The arrow keys step through the rounds. Space plays and pauses.",
        "방향키로 라운드를 넘기고, 스페이스바로 재생하거나 멈춥니다.",
    )

    def __call__(self, lang: str, **values: object) -> str:
        return Filler().vformat(self.value[LANGUAGES.index(lang)], (), values)
