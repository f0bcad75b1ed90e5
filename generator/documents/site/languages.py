"""What each language calls itself, and the name of its Snowball stemmer."""

_LANGUAGES = {
    "ar": ("العربية", "arabic"),
    "be": ("Беларуская", ""),
    "bg": ("Български", ""),
    "ca": ("Català", "catalan"),
    "cs": ("Čeština", "czech"),
    "da": ("Dansk", "danish"),
    "de": ("Deutsch", "german"),
    "el": ("Ελληνικά", "greek"),
    "en": ("English", "english"),
    "eo": ("Esperanto", "esperanto"),
    "es": ("Español", "spanish"),
    "et": ("Eesti", "estonian"),
    "eu": ("Euskara", "basque"),
    "fi": ("Suomi", "finnish"),
    "fr": ("Français", "french"),
    "ga": ("Gaeilge", "irish"),
    "hu": ("Magyar", "hungarian"),
    "hy": ("Հայերեն", "armenian"),
    "id": ("Bahasa Indonesia", "indonesian"),
    "it": ("Italiano", "italian"),
    "ja": ("日本語", ""),
    "ko": ("한국어", ""),
    "lt": ("Lietuvių", "lithuanian"),
    "lv": ("Latviešu", ""),
    "nb": ("Norsk bokmål", "norwegian"),
    "nl": ("Nederlands", "dutch"),
    "no": ("Norsk", "norwegian"),
    "pl": ("Polski", "polish"),
    "pt": ("Português", "portuguese"),
    "ro": ("Română", "romanian"),
    "ru": ("Русский", "russian"),
    "sk": ("Slovenčina", ""),
    "sr": ("Српски", "serbian"),
    "sv": ("Svenska", "swedish"),
    "tr": ("Türkçe", "turkish"),
    "uk": ("Українська", "ukrainian"),
    "zh": ("中文", ""),
}


def language_name(code: str) -> str:
    """Such as "Deutsch" or "Português (BR)"; for a language that is not listed, its code."""
    language, _, region = code.partition("-")
    if language not in _LANGUAGES:
        return code.upper()
    return _LANGUAGES[language][0] + f" ({region})" * bool(region)


def stemmer_name(code: str) -> str:
    return _LANGUAGES.get(code.partition("-")[0], ("", ""))[1]
