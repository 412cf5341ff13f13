import shutil
from importlib.util import find_spec

import pytest


@pytest.fixture(scope="session")
def cache(request):
    """Builds keep what they fetch and pack in pytest's cache, and not in the user's."""
    if not (find_spec("jupyterlite_pyodide_kernel") and shutil.which("npm")):
        pytest.skip('A site needs npm, and pip install -e ".[site]".')
    folder = request.config.cache.mkdir("site")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("cardlab.site.tools.user_cache_path", lambda *_name, **_author: folder)
        yield folder
