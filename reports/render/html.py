"""A document as one self-contained HTML page: no script, and nothing loaded from elsewhere."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from reports import document as d
from reports.render import shapes
from reports.render.plain import one_line, paragraphs
from reports.render.stages import stage_table
from resources import resource_path
from resources.i18n import in_language


def render_html(document: d.Document) -> str:
    with in_language(document.language):
        return _template().render(document=document, audience=document.audience_label())


@cache
def _template() -> Template:
    environment = Environment(
        loader=FileSystemLoader(resource_path("templates")),
        autoescape=True,  # select_autoescape() would skip a file name that ends in .j2.
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(line=one_line, paragraphs=paragraphs)
    environment.tests.update(instance=isinstance)
    environment.globals.update(d=d, shapes=shapes, stage_table=stage_table)
    return environment.get_template("page.html.j2")
