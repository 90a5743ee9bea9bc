import html
import posixpath
import re


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def differing(one, other):
    return sorted(name for name in one.keys() | other.keys() if one.get(name) != other.get(name))


def links_in(name, content):
    pattern = {"js": r'^\["([^"]+)"', "css": r"url\(([^)]+)\)"}.get(name.rpartition(".")[2])
    if name.endswith((".html", ".xml")) and name != "order.html":
        pattern = r'\b(?:href|src|action)="([^"]*)"'
    return map(html.unescape, re.findall(pattern, content.decode(), re.MULTILINE)) if pattern else ()


def broken_links(files):
    """A link must lead to a file of the site, and to an anchor that is in it."""
    broken = []
    for name, content in files.items():
        for link in links_in(name, content):
            path, _mark, anchor = link.partition("#")
            folder = "" if name.endswith(".js") else posixpath.dirname(name)
            target = posixpath.normpath(posixpath.join(folder, path)) if path else name
            if target not in files or (anchor and f'id="{anchor}"'.encode() not in files[target]):
                broken.append((name, link))
    return broken
