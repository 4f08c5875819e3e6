"""Whether anything at an address speaks Bolt, Neo4j's protocol. A greeting sends no name and no password."""

from __future__ import annotations

import socket
import ssl

PATIENCE = 2.5  # seconds for any one reply

_GREETING = bytes.fromhex("6060b017 00080805 00000000 00000000 00000000")  # the preamble, and versions 5.0 to 5.8
_VERSION_BYTES = 4


def greet(host: str, port: int, tls: ssl.SSLContext | None) -> None:
    """Raise an `OSError` unless a Bolt server answers."""
    with socket.create_connection((host, port), PATIENCE) as raw:
        with tls.wrap_socket(raw, server_hostname=host) if tls else raw as line:
            line.sendall(_GREETING)
            reply = line.recv(_VERSION_BYTES)
        if len(reply) < _VERSION_BYTES or reply[0]:
            raise ConnectionError("what answers there does not speak Bolt")


def context_for(scheme: str) -> ssl.SSLContext | None:
    """What the end of a URI's scheme asks for: `+s` is TLS with a checked certificate, and `+ssc` with any."""
    if "+" not in scheme:
        return None
    context = ssl.create_default_context()
    if scheme.endswith("+ssc"):
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


def wrong_scheme(scheme: str, host: str, port: int) -> str:
    """What is wrong with the scheme and which to write, or nothing if the scheme is not at fault."""
    base = scheme.partition("+")[0]
    causes = {
        base: f"does not use TLS; write {base}://",
        f"{base}+s": f"needs TLS; write {base}+s://",
        f"{base}+ssc": f"has a TLS certificate that this machine does not trust; if you do, write {base}+ssc://",
    }
    for tried in dict.fromkeys([scheme, *causes]):
        try:
            greet(host, port, context_for(tried))
        except (TimeoutError, ConnectionRefusedError):
            break
        except OSError:
            continue
        return "" if tried == scheme else causes[tried]
    return ""
