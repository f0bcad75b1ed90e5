"""Where the shipped templates and games are, installed or in a checkout."""

from pathlib import Path


def bundle() -> Path:
    package = Path(__file__).resolve().parent.parent
    return package / "bundled" if (package / "bundled").is_dir() else package.parent


def product_templates() -> Path:
    return bundle() / "templates"


def shipped_games() -> dict[str, Path]:
    systems = sorted((bundle() / "content").glob("*/system.yaml"))
    return {system.parent.name: system.parent for system in systems}
