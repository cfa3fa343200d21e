import base64
import re
import shutil
import stat
import zipfile

import pytest
from theme_making import HEAD, mistakes, photograph, svg, theme_of, write

from opoly_desktop.cli import main
from opoly_desktop.errors import InputError
from opoly_desktop.themes import ThemeError, available, export, install, limits, load_theme, pictures, summary
from opoly_desktop.themes.media import assets


def zipped(path, entries):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return path


def test_an_export_plays_elsewhere_and_says_nothing_of_where_we_live(tmp_path, home, capsys):
    write(home / "themes" / "base", HEAD + "rename: {1: Mill}", {"mill.png": photograph("PNG")})
    embedded = base64.b64encode(photograph()).decode()
    inside = f'<metadata>where-we-live</metadata><image href="data:image/jpeg;base64,{embedded}"/>'
    files = {"a.webp": photograph("WEBP"), "fox.svg": svg(inside), "private.jpg": photograph(), "notes.txt": "mine"}
    theme = theme_of(tmp_path / "town", "name: Our Town\nextends: base\nspaces: {3: {picture: a.webp}}", files)
    assert main(["export", theme.source, "-o", str(tmp_path / "sent.zip")]) == 0
    with zipfile.ZipFile(tmp_path / "sent.zip") as archive:
        packed = {name.removeprefix("our-town/"): archive.read(name) for name in archive.namelist()}
    assert packed.keys() == {"theme.yaml", "a.jpg", "fox.svg", "extended/base/theme.yaml", "extended/base/mill.png"}
    within_svg = base64.b64decode(re.search(rb'base64,([^"]*)', packed["fox.svg"])[1])
    assert b"where-we-live" in photograph()
    assert not any(b"where-we-live" in data for data in (*packed.values(), within_svg))
    shutil.rmtree(home)
    for received in load_theme(tmp_path / "sent.zip"), install(tmp_path / "sent.zip"):
        assert summary(received) == summary(theme)
        own = [asset for asset in assets(received) if asset.home != "classic"]
        assert len(own) == 3 and all(pictures.render(asset.path, 8) for asset in own)


def test_an_export_does_not_overwrite_unless_told_to(tmp_path):
    folder = write(tmp_path / "town")
    assert [export(folder, tmp_path).name for _ in range(2)] == ["mine.zip", "mine-2.zip"]
    with pytest.raises(InputError, match=r"\.zip"):
        export(folder, folder / "theme.yaml")


def test_installing_never_overwrites_or_hides_another_theme(tmp_path, home):
    first, again = (install(write(tmp_path / "a")) for _ in range(2))
    second = install(write(tmp_path / "b", HEAD + "rename: {1: Mill}"))
    third = install(write(tmp_path / "c", "name: ../Classic\nextends: horses"))
    assert first == again == load_theme("mine") == install(first.source)
    assert available()[4:] == [third.source, first.source, second.source]
    assert third.source == str(home / "themes" / "classic-2")
    with pytest.raises(ThemeError):
        install(write(tmp_path / "d", "name: Broken"))
    assert len(list((home / "themes").iterdir())) == 3


@pytest.mark.parametrize("folder", ["", "town/", "a\\b\\"])
def test_a_zip_is_read_as_any_system_packs_it(tmp_path, folder):
    entries = {f"{folder}theme.yml": HEAD, f"{folder}Fox.svg": svg(), "__MACOSX/._theme.yml": "\0", "run.sh": ""}
    theme = load_theme(zipped(tmp_path / "a.zip", entries))
    assert theme.token("Fox").picture.path.read_text() == svg()
    assert theme.source == str(tmp_path / "a.zip")


def test_a_mistake_in_a_zip_is_placed_in_the_zip(tmp_path):
    with pytest.raises(ThemeError, match=r"a\.zip.town.theme\.yaml:3: "):
        load_theme(zipped(tmp_path / "a.zip", {"town/theme.yaml": HEAD + "colour: red"}))


def test_a_zip_writes_nothing_outside(tmp_path):
    link = zipfile.ZipInfo("fox.svg")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    for name in "../out.svg", "..\\out.svg", str(tmp_path / "out.svg"), "C:/out.svg", "a/../../out.svg", link:
        with pytest.raises(ThemeError, match="outside"):
            install(zipped(tmp_path / "a.zip", {"theme.yaml": HEAD, name: svg()}))
    assert [path.name for path in tmp_path.iterdir()] == ["a.zip"]


def test_a_zip_past_a_limit_or_damaged_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", limits.MEGABYTE)
    monkeypatch.setattr(limits, "FILES", 5)
    for entries, cause in (
        ({"theme.yaml": HEAD, "a.png": bytes(2 * limits.MEGABYTE)}, "unpacks to over"),
        (dict.fromkeys("abcdef", ""), "files"),
        ({"a.png": ""}, r"no theme\.yaml"),
        ({"a/theme.yaml": HEAD, "b/theme.yaml": HEAD}, "one theme"),
    ):
        with pytest.raises(ThemeError, match=cause):
            load_theme(zipped(tmp_path / "a.zip", entries))
    (tmp_path / "a.zip").write_bytes((tmp_path / "a.zip").read_bytes()[:-30])
    with pytest.raises(ThemeError, match="damaged"):
        load_theme(tmp_path / "a.zip")


def test_a_theme_reads_nothing_outside_its_folder(tmp_path):
    outside = write(tmp_path / "outside", HEAD, {"fox.svg": svg()})
    town = write(tmp_path / "town")
    for line in "art: {centre: ../outside/fox.svg}", f"art: {{centre: '{outside}/fox.svg'}}":
        assert "outside the theme's folder" in mistakes(town, HEAD + line)[0][1]
    assert "not a path" in mistakes(town, "name: A\nextends: ../outside")[0][1]
    (town / "art").symlink_to(outside)
    (town / "extended").symlink_to(tmp_path)
    assert theme_of(town).token("Fox").picture.home == "classic"
    assert "no theme" in mistakes(town, "name: A\nextends: outside")[0][1]
    (town / "fox.svg").symlink_to(outside / "fox.svg")
    assert "link" in mistakes(town)[0][1]
    (town / "theme.yaml").unlink()
    (town / "theme.yaml").symlink_to(outside / "theme.yaml")
    with pytest.raises(ThemeError, match=r"theme\.yaml:1: .*link"):
        load_theme(town)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("about: !!python/object/apply:len [a]", "tags"),
        ("about: " + "[" * 100_000, "nested"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)), "aliases"),
        ("about: &a [*a]", "nothing above"),
        ("#" * 1_000_001, "limit of 1 MB"),
    ],
    ids=["code", "nesting", "aliases", "itself", "size"],
)
def test_yaml_past_a_limit_is_refused(tmp_path, text, cause):
    assert cause in mistakes(tmp_path, HEAD + text)[0][1]


def test_themes_that_extend_each_other_are_refused(home):
    write(home / "themes" / "b", "name: B\nextends: a")
    assert "circle" in mistakes(home / "themes" / "a", "name: A\nextends: b")[0][1]
