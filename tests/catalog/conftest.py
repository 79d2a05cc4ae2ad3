import pytest


@pytest.fixture
def catalog(store):
    return store.catalog
