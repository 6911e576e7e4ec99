import doctest
import re
from pathlib import Path
from xml.etree import ElementTree

import nbclient
import nbformat
import pytest

import cgt

ROOT = Path(__file__).parents[3]


def execute(notebook, **options):
    nbclient.NotebookClient(notebook, timeout=600, **options).execute()
    return [cell.outputs for cell in notebook.cells if cell.cell_type == "code"]


def test_the_example_notebook_runs():
    outputs = execute(nbformat.read(ROOT / "examples" / "new-game.ipynb", as_version=4))
    shown = [output.get("data", {}) for cell in outputs for output in cell]
    assert {"text/latex", "image/svg+xml", "text/html"} <= {kind for data in shown for kind in data}
    assert not any(output.get("name") == "stderr" for cell in outputs for output in cell)


def test_a_cell_runs_the_notation():
    cells = [
        "import cgt; own = cgt.Session(g=cgt.up)",
        "%%cgt\nlet f(0) = 0; let f(n) = *n\nf(2); f(0) == 1",
        "%%cgt\nlet f(n) = ^\nf(0)",
        "%%cgt own\ng + g",
        "%%cgt\n*\nbirthdy(0)\n^",
        "cgt.notebook.session.evaluate('f(5)')",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    _, first, again, named, mistake, shared = execute(notebook, allow_errors=True)
    assert first[0].data["text/plain"] == "Game('*2')" and "refuted" in first[1].data["text/html"]
    assert again[0].data["text/latex"] == shared[0].data["text/latex"] == cgt.up._repr_latex_()
    assert named[0].data["text/plain"] == "Game('^^')"
    assert len(mistake) == 2 and "line 2, column 1: unknown name" in mistake[1].text


def test_values_are_typeset_and_boards_are_drawn():
    assert r"\uparrow" in cgt.up._repr_latex_() and r"\mathcal{N}" in cgt.N._repr_latex_()
    assert cgt.games._repr_latex_() is None
    board, heap = cgt.clobber("xo|ox"), cgt.kayles(3) + cgt.up
    assert board._repr_svg_() == cgt.draw(board).svg and board._repr_latex_() is None
    assert heap._repr_svg_() is None and heap._repr_latex_() == heap.value._repr_latex_()


@pytest.mark.parametrize(
    ("value", "kind"),
    [(cgt.up, None), (cgt.Game("{2 | -1}"), "thermograph"), (cgt.over, None), (cgt.day(2), None)],
)
def test_a_picture_is_svg_and_tikz(value, kind):
    picture = cgt.draw(value, kind)
    assert ElementTree.fromstring(picture._repr_svg_()).tag.endswith("svg")
    assert "tikzpicture" in picture.tikz


def test_what_has_no_picture_says_so():
    with pytest.raises(cgt.Error, match="has no thermograph\nhelp: give a short game"):
        cgt.draw(cgt.on, "thermograph")
    with pytest.raises(ValueError, match="thermograph"):
        cgt.draw(cgt.up, "thermogram")


def test_a_users_text_stays_text():
    text = "<script>$x$</script>"
    report = cgt.check(f'claim "{text}": forall t in ["{text}"]: size(t) == 0')
    for html in report._repr_html_(), cgt.table("t", "t in [s]", s=text)._repr_html_():
        assert "<script" not in html and "&lt;script&gt;" in html and "tex2jax_ignore" in html


@pytest.mark.parametrize("page", ["README.md", "docs/reference/python.md"])
def test_the_manuals_examples(page):
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.attempted and not results.failed


@pytest.mark.parametrize("module", [cgt, cgt.rulesets, cgt.session])
def test_the_docstrings_examples(module):
    results = doctest.testmod(module)
    assert results.attempted and not results.failed
