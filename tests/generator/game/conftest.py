import json

import pytest

from generator.game.scripts import runtime_script
from tests.browser import blank_page

# Runs the runtime as a PDF viewer would: without the page, and without newer globals.
AS_ES5 = """
window.ES5 = source => {
  const hidden = ["BigInt", "Map", "Set", "Symbol", "window", "document", "globalThis"];
  return new Function(...hidden, source + "; return RulepressRules")();
};
"""
# JSON cannot tell -0 from 0, nor NaN or undefined from null.
STRICT_JSON = """
window.strictJson = value => JSON.stringify(value, (_, each) =>
  each === undefined || Object.is(each, -0) || (typeof each === "number" && !isFinite(each))
    ? `bad: ${each}` : each);
"""


@pytest.fixture(scope="module", params=["BigInt", "no BigInt"])
def page(request):
    runtime = runtime_script()
    if request.param == "no BigInt":
        runtime = f"{AS_ES5}var RulepressRules = ES5({json.dumps(runtime)});"
    with blank_page(STRICT_JSON, runtime) as opened:
        yield opened
