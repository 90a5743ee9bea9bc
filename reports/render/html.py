"""A document as one self-contained HTML page: no script, and nothing loaded from elsewhere."""

from collections.abc import Mapping
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from reports import document as d
from reports.render import shapes
from reports.render.crests import crest_uri, picture_uri
from reports.render.plain import one_line, paragraphs
from reports.render.stages import stage_table
from resources import resource_path
from resources.i18n import in_language


def render_html(document: d.Document) -> str:
    template = html_environment().get_template("page.html.j2")
    crests = {
        name: Markup('<span class="crest crest-{}"></span>').format(number)
        for number, (name, _crest) in enumerate(document.crests)
    }
    with in_language(document.language):
        return template.render(document=document, audience=document.audience_label(), crests=crests)


def _line(text: str) -> str:
    """The website puts links into a document's blocks. They are `Markup`, and any other text gets escaped."""
    return text if isinstance(text, Markup) else one_line(text)


def _crest_beside(text: str, crests: Mapping[str, Markup]) -> str:
    return crests.get(text, "")


@cache
def html_environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader([resource_path("templates"), resource_path("site")]),
        auto_reload=False,
        autoescape=True,  # select_autoescape() would skip a file name that ends in .j2.
        optimized=False,  # Optimising a template takes longer than it saves.
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(line=_line, crest=_crest_beside, paragraphs=paragraphs)
    environment.tests.update(instance=isinstance)
    environment.globals.update(
        d=d, shapes=shapes, stage_table=stage_table, crest_uri=crest_uri, picture_uri=picture_uri
    )
    return environment
