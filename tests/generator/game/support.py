"""Asking a game's script in a page, and Python, the same questions."""

import json

from generator.game.scripts import rules_script
from rules.errors import RuleError


def ask(page, script, question, cases=(None,)):
    """The answers of `question`, a function of the game and one case."""
    code = f"""text => {{
        const game = {script}, question = {question};
        return strictJson(JSON.parse(text).map(each => question(game, each)));
    }}"""
    return json.loads(page.evaluate(code, json.dumps(list(cases))))


def or_null(compute, *arguments):
    try:
        return compute(*arguments)
    except RuleError:
        return None


def assert_agree(page, script, question, cases, in_python):
    """Returns the answers. They are compared as JSON, in which true is not 1."""
    answers = ask(page, script, question, cases)
    for case, answer in zip(cases, answers, strict=True):
        assert json.dumps(answer) == json.dumps(or_null(in_python, case), default=str), case
    return answers


def assert_odds_agree(page, rules, cases):
    def odds(case):
        return [{"result": key, "chance": value} for key, value in rules.odds(*case).items()]

    return assert_agree(page, rules_script(rules), "(game, c) => game.odds(...c)", cases, odds)
