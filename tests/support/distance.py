"""A proxy on loopback that puts one of the tests' own servers far away, or behind TLS, and counts round trips."""

import queue
import socket
import threading
import time
from contextlib import suppress


class Proxy:
    """`delay` is a round trip's seconds. `trips` counts the times that a client has begun to speak."""

    def __init__(self, port, delay=0.0, tls=None):
        self._target, self.delay, self._tls, self.trips = ("127.0.0.1", port), delay, tls, 0
        self._door = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._door.getsockname()[1]}"

    def __enter__(self):
        _start(self._accept)
        return self

    def __exit__(self, *_error):
        self._door.shutdown(socket.SHUT_RDWR)
        self._door.close()

    def _accept(self):
        while True:
            _start(self._serve, self._door.accept()[0])

    def _serve(self, raw):
        with raw, self._tls.wrap_socket(raw, server_side=True) if self._tls else raw as client:  # noqa: SIM117
            with socket.create_connection(self._target) as server:
                heard = [server]
                _start(self._carry, server, client, heard, False)
                self._carry(client, server, heard, True)

    def _carry(self, source, sink, last, counted):
        under_way = queue.SimpleQueue()

        def deliver():
            while (parcel := under_way.get())[1]:
                time.sleep(max(0, parcel[0] - time.monotonic()))
                sink.sendall(parcel[1])
            sink.shutdown(socket.SHUT_RDWR)

        courier, data = _start(deliver), True
        while data:
            data = b""
            with suppress(OSError):
                data = source.recv(1 << 16)
            self.trips += bool(data and counted and last[0] is not source)
            last[0] = source
            under_way.put((time.monotonic() + self.delay / 2, data))
        courier.join()


def _start(job, *arguments):
    def run():
        with suppress(OSError):
            job(*arguments)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    return thread
