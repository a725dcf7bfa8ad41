import shutil

import pytest

from generator.plugin.config import GuideConfig
from tests.pages import dead_links
from tests.released.answers import contents_of
from tests.released.releases import assert_keeps, each_case


@each_case("projects", "options")
def test_an_option_has_the_same_default(release, question, released):
    config = GuideConfig()
    config.validate()
    assert config[question] == released


@pytest.mark.slow
@each_case("projects", "sites")
def test_a_project_builds_the_same_pages(oxo, tmp_path, release, question, released):
    shutil.copytree(release / "projects" / question, tmp_path, dirs_exist_ok=True)
    oxo("build", cwd=tmp_path)
    assert_keeps(contents_of(tmp_path / "site"), released)
    assert dead_links(tmp_path / "site") == []
