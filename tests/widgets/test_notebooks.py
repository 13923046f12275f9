import ast

import nbformat
import pytest
from jupyter_client import KernelManager
from nbclient import NotebookClient

from tests.support.servers import ROOT


@pytest.fixture(scope="module")
def kernel():
    """One for all the notebooks, which spares each a start."""
    manager = KernelManager(client_class="jupyter_client.asynchronous.AsyncKernelClient")
    manager.start_kernel(cwd=ROOT / "notebooks")
    yield manager
    manager.shutdown_kernel(now=True)


@pytest.mark.parametrize("path", sorted(ROOT.glob("notebooks/*.ipynb")), ids=lambda path: path.stem)
def test_a_notebook_is_clean_and_runs_to_a_widget(path, kernel):
    notebook = nbformat.read(path, 4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert not any(cell.outputs or cell.execution_count for cell in code)
    assert all(len(ast.parse(cell.source).body) == 1 for cell in code if cell.source.count("\n") >= 45)
    notebook.cells.insert(0, nbformat.v4.new_code_cell("%reset -f"))
    client = NotebookClient(notebook, kernel)
    client.execute()
    client.kc.stop_channels()
    outputs = [output for cell in code for output in cell.outputs]
    assert any("application/vnd.jupyter.widget-view+json" in output.get("data", {}) for output in outputs)
    assert code[-1].outputs
