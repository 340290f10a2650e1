from concurrent.futures import ThreadPoolExecutor

import pytest

from .grading import JOBS


@pytest.fixture(scope="module")
def graded_ahead(request, rastercheck, tmp_path_factory):
    """Starts each selected test's `job` on a pool, so that one pytest process uses every core."""
    jobs = {
        item.nodeid: item.callspec.params["job"]
        for item in request.session.items
        if getattr(item, "module", None) is request.module and "outcome" in item.fixturenames
    }
    pool = ThreadPoolExecutor(JOBS)
    yield {name: pool.submit(job, tmp_path_factory.mktemp("job")) for name, job in jobs.items()}
    pool.shutdown(cancel_futures=True)


@pytest.fixture
def outcome(request, graded_ahead, job):
    """What the test's parameter `job` returns when it is given an empty folder."""
    return graded_ahead[request.node.nodeid].result()
