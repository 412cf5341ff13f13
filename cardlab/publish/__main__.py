"""`python -m cardlab.publish` regenerates notebooks/ in a checkout."""

from cardlab.language import DATA
from cardlab.publish.examples import example_notebooks
from cardlab.publish.folder import write_notebook

if __name__ == "__main__":
    (DATA / "notebooks").mkdir(exist_ok=True)
    for name, notebook in example_notebooks().items():
        write_notebook(notebook, DATA / "notebooks" / name)
