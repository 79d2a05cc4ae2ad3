"""Work that no request should wait for: warming up, and retraining once it is due."""

import contextlib
import threading
from collections.abc import AsyncIterator

from anyio import to_thread

from graphrec.errors import GraphrecError, InputError
from graphrec.partners import Partners
from graphrec.progress import log
from graphrec.web.guard import log_crash

PATIENCE = 2  # seconds; a training that is cut off publishes nothing, and is due again


class Upkeep:
    def __init__(self, partners: Partners) -> None:
        self._partners = partners
        self._woken = threading.Event()
        self._stopping = False

    def answered(self) -> None:
        """Have the background thread see whether a retrain is due."""
        self._woken.set()

    @contextlib.asynccontextmanager
    async def running(self, _: object) -> AsyncIterator[None]:
        thread = threading.Thread(target=self._work, name="graphrec upkeep", daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._stopping = True
            self._woken.set()
            await to_thread.run_sync(thread.join, PATIENCE)

    def _work(self) -> None:
        chore = self._warm_up
        while not self._stopping:
            try:
                chore()
            except GraphrecError as error:
                log.warning("Upkeep of the partner model failed: %s", error)
            except Exception as error:
                log_crash(error)
            self._woken.wait()
            self._woken.clear()
            chore = self._retrain

    def _warm_up(self) -> None:
        with contextlib.suppress(InputError):  # an empty store
            self._partners.workplaces.of_company(None)

    def _retrain(self) -> None:
        for training in self._partners.feedback.retrain_if_due():
            log.info(
                "%s: %s, with %d answers.", training.company, training.outcome, training.answers
            )
