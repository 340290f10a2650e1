"""Every mechanical mutant is noticed, but for those in survivors.toml, which keep full marks."""

from functools import partial

import pytest

from .campaign import objections
from .grading import grade
from .mutation import all_mutants

pytestmark = pytest.mark.full


@pytest.mark.parametrize(
    ("mutant", "job"),
    [pytest.param(m, partial(grade, m.program), id=m.name) for m in all_mutants()],
)
def test_a_mutant_is_noticed_unless_it_is_sound(mutant, outcome):
    assert objections(mutant, outcome) == [], mutant.line
