"""Property tests that a reader cannot pass by refusing everything, or nothing."""

from collections import Counter
from inspect import signature

from hypothesis import given, settings
from hypothesis import strategies as st

from karutaprint.messages.problems import KarutaError

_LEAST_SHARE = 0.1


def reads_some_and_refuses_some(*strategies, examples=200, refusal=KarutaError):
    """The test returns if its input is read, and raises `refusal` if not. Both must be common.

    Its first parameters come from `strategies`, and the rest are fixtures.
    """

    def decorate(read):
        def test(request):
            names = list(signature(read).parameters)[len(strategies) :]
            fixtures, seen = [request.getfixturevalue(name) for name in names], Counter()

            @settings(max_examples=examples)
            @given(st.tuples(*strategies))
            def attempt(drawn):
                try:
                    read(*drawn, *fixtures)
                except refusal as failure:
                    assert all(p.message and p.hint for p in getattr(failure, "problems", ()))
                    seen["refused"] += 1
                else:
                    seen["read"] += 1

            attempt()
            assert min(seen["read"], seen["refused"]) >= _LEAST_SHARE * seen.total(), seen

        return test

    return decorate
