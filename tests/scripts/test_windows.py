import pytest

from scripts.windows.build import file_commands
from scripts.windows.licences import is_gpl_alone
from scripts.windows.stages import stage
from scripts.windows.user_path import changed_path


@pytest.mark.parametrize(
    ("licence", "is_refused"),
    [
        ("GPL-3.0-only", True),
        ("MIT AND GPL-2.0-or-later", True),
        ("GPL-2.0-only OR AGPL-3.0-only", True),
        ("GNU General Public License v3 (GPLv3)", True),
        ("LGPL-3.0-only OR GPL-2.0-only", False),
        ("GNU Lesser General Public License v3 (LGPLv3)", False),
        ("MIT", False),
    ],
)
def test_only_what_is_under_the_gpl_alone_is_refused(licence, is_refused):
    assert is_gpl_alone(licence) == is_refused


def test_the_uninstaller_deletes_files_by_name_and_inner_folders_first(tmp_path):
    (tmp_path / "runtime/Lib").mkdir(parents=True)
    (tmp_path / "runtime/Lib/a$b.py").touch()
    assert file_commands([tmp_path]).partition("!macro DeleteFiles\n")[2].splitlines() == [
        r'Delete "$INSTDIR\runtime\Lib\a$$b.py"',
        r'RMDir "$INSTDIR\runtime\Lib"',
        r'RMDir "$INSTDIR\runtime"',
        "!macroend",
    ]


@pytest.mark.parametrize("path", ["", r"%USERPROFILE%\bin", r"C:\one;C:\two;"])
def test_the_folder_joins_the_path_once_and_leaves_it_as_it_was(path):
    added = changed_path(changed_path(path, r"C:\HU\bin", add=True), r"c:\hu\bin", add=True)
    assert added.lower().split(";").count(r"c:\hu\bin") == 1
    assert changed_path(added, r"C:\HU\bin", add=False) == path


def test_a_stage_is_made_again_only_if_an_input_changed_or_it_was_broken_off(tmp_path):
    recipe, made = tmp_path / "recipe", []

    def make(folder):
        folder.mkdir()
        made.append(recipe.read_text())
        if made == ["one", "two"]:
            raise KeyboardInterrupt

    recipe.write_text("one")
    stage(tmp_path / "stage", [recipe], make)
    stage(tmp_path / "stage", [recipe], make)
    recipe.write_text("two")
    with pytest.raises(KeyboardInterrupt):
        stage(tmp_path / "stage", [recipe], make)
    recipe.write_text("one")
    stage(tmp_path / "stage", [recipe], make)
    assert made == ["one", "two", "one"]
