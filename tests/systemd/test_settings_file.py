"""systemd/cabinet.conf, which the installer copies to /etc."""

import configparser
import re
from pathlib import Path

from appliance.config.schema import schema
from appliance.config.settings import load

FILE = Path(__file__).parents[2] / "systemd" / "cabinet.conf"
UNCOMMENTED = re.sub(r"^#(?=\w+ = )", "", FILE.read_text(), flags=re.MULTILINE)


def names(text):
    sections = configparser.ConfigParser(interpolation=None)
    sections.read_string(text)
    return {(section, key) for section in sections for key in sections[section]}


def test_the_settings_file_lists_every_setting():
    assert names(UNCOMMENTED) == {
        (section, key) for section in schema() for key in schema()[section]
    }


def test_the_settings_file_shows_each_setting_at_its_default(tmp_path):
    (tmp_path / "all.conf").write_text(UNCOMMENTED)
    assert load(tmp_path / "all.conf").checked().values == load().values


def test_the_settings_file_as_installed_sets_nothing():
    assert not names(FILE.read_text())
    assert not load(FILE).problems
