from itertools import count

import pytest

from reports.site.build import write_site
from tests.reports.mail.smtp_server import memory_keyring  # noqa: F401
from tests.reports.site.folders import files_in
from tests.reports.site.ftps_server import ftps_server, start_ftps_server  # noqa: F401


@pytest.fixture
def fresh_site(tmp_path):
    """Writes the league's website into a new folder, and returns all its files."""
    numbers = count()

    def build(league):
        write_site(league, folder := tmp_path / f"fresh-{next(numbers)}")
        return files_in(folder)

    return build
