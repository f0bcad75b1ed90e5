"""The signs of suggestions and rulings as HTML, and the line that explains them."""

import re

from markupsafe import Markup, escape

from generator.game.text.signs import ANY_SIGN, SIGNS, explanations, legend
from generator.game.text.words import Words

_KINDS = {sign: kind for kind, sign in SIGNS.items()}
# A sign in a tag, a drawing or a control stays plain, and so does one that is raised already.
_PLAIN_SIGN = re.compile(
    rf'<(svg|head|option|textarea)\b.*?</\1>|<span class="mark sign .*?</span>|<[^>]*>'
    rf"|({ANY_SIGN})",
    re.DOTALL,
)


def sign_html(kind: str) -> Markup:
    """`kind` is "suggestion" or "ruling"."""
    return Markup('<span class="mark sign {}">{}</span>').format(kind, SIGNS[kind])


def with_signs_raised(html: str) -> Markup:
    """HTML in which the signs that came with plain labels look like all the others."""
    if not re.search(ANY_SIGN, html):
        return Markup(html)
    single = re.sub(rf"({ANY_SIGN})\1+", r"\1", html)
    return Markup(_PLAIN_SIGN.sub(lambda at: sign_html(_KINDS[at[2]]) if at[2] else at[0], single))


def legend_html(words: Words, html: str, is_brief: bool = False) -> Markup:
    """The line for a web page or a card. Nothing, if `html` has no sign."""
    parts = [f"<span>{escape(each)}</span>" for each in legend(words.ui, html, is_brief)]
    return Markup(f'<p class="sign-legend">{" ".join(parts)}</p>' if parts else "")


def with_legend(words: Words, html: str) -> Markup:
    return with_signs_raised(html) + legend_html(words, html)


def legend_css(words: Words) -> str:
    """The words from which pdf/legends.py makes the line at the foot of a page."""
    lines = explanations(words.ui).values()
    escaped = ("".join(c if c.isalpha() else f"\\{ord(c):06x}" for c in line) for line in lines)
    content = " ".join(f'"{line}"' for line in escaped)
    return f"@page{{@sign-legend{{content:{content}}}}}"
