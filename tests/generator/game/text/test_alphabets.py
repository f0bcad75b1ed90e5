import pytest

from generator.game.text.alphabets import Alphabet


@pytest.mark.parametrize(
    ("language", "words", "initials"),
    [
        ("uk", "Гуля Ґава Ера Єнот Жук Ирій Іскра Їжак Йод Яр", "Г Ґ Е Є Ж И І Ї Й Я"),
        ("ru", "Еда Ёж Ель Ия Йод «Клад»", "Е Е Е И Й К"),
        ("pl", "Luk Łapa Mag Zwój Źle Żar", "L Ł M Z Ź Ż"),
        ("cs", "Cvik Čára Hůl Chata Ikona Úl Um", "C Č H Ch I U U"),
        ("sv", "Alv Zon Ånga Älg Ö", "A Z Å Ä Ö"),
        ("de-AT", "Ära Axt Öl Ork", "A A O O"),
        ("tr", "Hız Irk İksir", "H I İ"),
    ],
)
def test_order_and_initials(language, words, initials):
    alphabet, listed = Alphabet(language), words.split()
    assert sorted(set(listed), key=alphabet.sort_key) == listed
    assert [alphabet.initial(word) for word in listed] == initials.split()
