import os
import traceback
from pathlib import Path

import pytest

from bot.settings import SettingsError, load_settings

TOKEN = "hush.Hush-hush_1"
PLAIN = (
    f"DISCORD_TOKEN={TOKEN}\nHOMEGAME_DATABASE=café night.db\n"
    "HOMEGAME_LOG_LEVEL=DEBUG\nHOMEGAME_PACE=0.5\n"
)
DEFAULTS = (None, Path("homegame.db"), "INFO", 1)


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.startswith(("DISCORD_", "HOMEGAME_")):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


def read(saved=None):
    if saved is not None:
        Path(".env").write_bytes(saved if isinstance(saved, bytes) else saved.encode())
    settings = load_settings()
    token = settings.token and settings.token.get_secret_value()
    return token, settings.database, settings.log_level, settings.pace


def each_line(form):
    return "".join(form.format(*line.split("=")) + "\n" for line in PLAIN.splitlines())


SAVED_AS = {
    "plain": PLAIN,
    "byte-order mark": PLAIN.encode("utf-8-sig"),
    "UTF-16": PLAIN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": f"\ufeff{PLAIN}".encode("utf-16-be"),
    "UTF-16 appended": PLAIN.replace("0.5", "2").encode() + "HOMEGAME_PACE=.5".encode("utf-16-le"),
    "a Latin-1 comment": "# Café\n".encode("latin-1") + PLAIN.encode(),
    "CRLF": PLAIN.replace("\n", "\r\n"),
    "CR": PLAIN.replace("\n", "\r"),
    "double quotes": each_line('{}="{}" # why'),
    "single quotes": each_line("{}='{}'"),
    "curly quotes": each_line("{}=“{}”"),
    "spaces": each_line("  {} = {}\t"),
    "no-break spaces": each_line("{} = {}").replace(" ", "\xa0"),
    "comments": each_line("{}={} # why\n# HOMEGAME_PACE=3"),
    "export": each_line("export {}={}"),
    "a Bot prefix": PLAIN.replace(TOKEN, f"Bot {TOKEN}"),
    "lower case": PLAIN.replace("LEVEL=DEBUG", "level=debug"),
    "a decimal comma": PLAIN.replace("0.5", "0,5"),
    "other programs' lines": f"OTHER='never closed\nsome words\n{PLAIN}LAST='closed'",
    "a mention by another program": f"{PLAIN}MY_HOMEGAME_PACE=3\nOTHER=${{HOMEGAME_PACE}}",
}


@pytest.mark.parametrize("saved", SAVED_AS.values(), ids=SAVED_AS)
def test_env_reads_the_same_however_it_was_saved(saved):
    assert read(saved) == (TOKEN, Path("café night.db"), "DEBUG", 0.5)


def test_no_setting_is_required():
    assert read() == DEFAULTS


def test_the_example_file_changes_nothing():
    assert read((Path(__file__).parent.parent / ".env.example").read_bytes()) == DEFAULTS


@pytest.mark.parametrize("form", ["{}=", '{}=""', "{}= # later"])
def test_an_empty_value_is_not_set(form):
    assert read(each_line(form)) == DEFAULTS


def test_only_the_four_names_are_read(monkeypatch):
    strays = {"TOKEN": "x", "HOMEGAME_TOKEN": "x", "DATABASE": "x", "LOG_LEVEL": "x", "PACE": "3"}
    for name, value in strays.items():
        monkeypatch.setenv(name, value)
    assert read("".join(f"{name}={value}\n" for name, value in strays.items())) == DEFAULTS


def test_the_environment_beats_the_file(monkeypatch):
    monkeypatch.setenv("HOMEGAME_PACE", "2")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    assert read(PLAIN) == (TOKEN, Path("café night.db"), "DEBUG", 2)


def test_a_setting_that_is_not_asked_for_is_neither_read_nor_checked():
    Path(".env").write_text("DISCORD_TOKEN=two words\nHOMEGAME_DATABASE=a.db\nHOMEGAME_PACE=2")
    settings = load_settings("HOMEGAME_PACE")
    assert (settings.token, settings.database, settings.pace) == (None, Path("homegame.db"), 2)


@pytest.mark.parametrize("form", ["set {}={}", '$env:{}="{}"', '"{}={}" ', "{}: {}", "{} {}"])
def test_a_setting_in_another_form_is_refused_and_never_passed_over(form):
    with pytest.raises(SettingsError, match=r"^HOMEGAME_DATABASE, on line 2 of \.env, needs an ="):
        read("# Friday\n" + form.format("HOMEGAME_DATABASE", "friday.db"))


@pytest.mark.parametrize(
    "path", [r"C:\tables\night.db", r"\\host\a.db", "a\\", "table#1.db", "${HOME}.db", "a=b.db"]
)
@pytest.mark.parametrize("quote", ["", '"', "'"])
def test_a_path_is_taken_as_written(path, quote):
    assert read(f"HOMEGAME_DATABASE={quote}{path}{quote}")[1] == Path(path)


def test_quotes_that_docker_leaves_in_the_environment_are_dropped(monkeypatch):
    monkeypatch.setenv("HOMEGAME_DATABASE", '"night.db" # why')
    assert read()[1] == Path("night.db")


def test_a_tilde_is_the_home_folder():
    assert read("HOMEGAME_DATABASE=~/night.db")[1] == Path.home() / "night.db"


def test_a_path_that_the_locale_cannot_write_is_refused(monkeypatch):
    monkeypatch.setattr(os, "fsencode", lambda path: str(path).encode("ascii"))
    with pytest.raises(SettingsError, match=r"HOMEGAME_DATABASE .* locale"):
        read(PLAIN)


def test_a_folder_named_env_is_not_settings():
    Path(".env").mkdir()
    assert read() == DEFAULTS


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        *((f"HOMEGAME_PACE={pace}", "from 0 to 100") for pace in ("-1", "nan", "inf", "1,000")),
        (f"HOMEGAME_PACE={TOKEN}", "a number"),
        (f"HOMEGAME_LOG_LEVEL={TOKEN}", "one of DEBUG, INFO"),
        (f"DISCORD_TOKEN={TOKEN} {TOKEN}", "a space"),
        (f"DISCORD_TOKEN=<{TOKEN}>", "a symbol"),
        (f'DISCORD_TOKEN="{TOKEN}', "any quote to close"),
        (f"DISCORD_TOKEN=“{TOKEN}", "line 1 of .env, has a quote"),
        (f"DISCORD_TOKEN: {TOKEN}", "needs an ="),
        ("HOMEGAME_DATABASE=café.db", "Save the file as UTF-8"),
    ],
)
def test_a_bad_value_gets_one_line_with_its_name_and_cause_but_no_token(saved, cause):
    with pytest.raises(SettingsError) as caught:
        read(saved.encode("latin-1" if "é" in saved else "utf-8"))
    (line,) = str(caught.value).splitlines()
    assert line.startswith(saved.replace(":", "=").split("=")[0])
    assert cause in line
    assert TOKEN not in "".join(traceback.format_exception(caught.value))


def test_printing_the_settings_does_not_show_the_token():
    read(PLAIN)
    assert TOKEN not in repr(load_settings())
