from tests.coached import coached  # noqa: F401
