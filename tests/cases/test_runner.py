from referee.cases.case import read_case
from referee.cases.runner import run_case
from referee.documents import read_document


def differences(rank):
    text = f"{{id: one, rules: tenhou, win: {{by: A, han: 5, fu: 30}}, expect: {{rank: {rank}}}}}"
    return run_case(read_case(read_document(text, "cases"), 0)).differences


def test_a_case_may_expect_a_rank():
    assert differences("満貫") == []
    assert differences("haneman") == [("rank", "haneman", "mangan")]
