import pytest

from generator.game.text.word_forms import folded, word_forms


def families(text, language):
    return sorted(forms.split() for forms in word_forms(text, language)["forms"])


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("ru", "бросок броска броски бросками бросков"),
        ("ru", "стойка стоек стойками"),
        ("ru", "боец бойца бойцами"),
        ("ru", "палец пальца"),
        ("ru", "уровень уровня уровнями"),
        ("ru", "день дня дней"),
        ("ru", "герой героя героев герои"),
        ("ru", "приём приема приёмами"),
        ("ru", "бросает бросать бросайте"),
        ("en", "wound wounds wounded"),
        ("en", "parry parries parried"),
        ("de", "Haus Häuser"),
        ("pt-BR", "dado dados"),
    ],
)
def test_forms_of_a_word_are_one_family(language, forms):
    assert families(forms, language) == [sorted(set(map(folded, forms.split())))]


@pytest.mark.parametrize(
    "words", [["при", "приём приёма"], ["бой боя", "боец бойца"], ["урок", "урон"]]
)
def test_unlike_russian_words_stay_apart(words):
    assert families(" ".join(words), "ru") == sorted(sorted(folded(w).split()) for w in words)


def test_a_language_with_no_stemmer_keeps_its_words():
    assert families("kocka kocky 12", "sk") == [["kocka"], ["kocky"]]


def test_folding_drops_accents_but_not_the_short_i():
    assert folded("Ёжи́к Бой Épée") == "ежик бой epee"
