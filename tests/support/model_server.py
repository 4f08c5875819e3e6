"""A loopback server that speaks the OpenAI protocol, for driving the real litellm."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from moot.llm_bridge.english.client import Model


class ModelServer:
    """Gives the replies queued with `says`, `fails` and `stalls`, in order; then answers from what it `reads`.

    A sentence that it has no reading for is `other`. A request for prose is answered by `prose(notes)`.
    `limits(request)` may give a whole answer first, as a provider does that turns a request down.
    """

    def __init__(self):
        self.requests = []
        self.prose = lambda notes: notes
        self.limits = lambda request: None
        self._queue, self._readings, self._closed = [], {}, threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.answer = self._answer
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        self.options = ("--model", "openai/mock", "--api-base", self.url)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closed.set()
        self._server.shutdown()
        self._server.server_close()

    def model(self, name="openai/mock", **options):
        return Model(name, self.url, **{"cache": None, "at_once": 1, **options})

    def reads(self, readings):
        """Map sentences to their lists of forms. Gives the sentences as one text."""
        self._readings |= readings
        return "\n".join(readings)

    def says(self, content, finish="stop"):
        self._queue.append(lambda request: completion(_shaped(content, request), finish))

    def fails(self, status, message="trouble", headers=None):
        self._queue.append(lambda request: failure(status, message, headers))

    def stalls(self):
        self._queue.append(lambda request: self._closed.wait() and None)

    def _answer(self, request):
        self.requests.append(request)
        if refusal := self.limits(request):
            return refusal
        if self._queue:
            return self._queue.pop(0)(request)
        text = request["messages"][-1]["content"]
        if "Notes: " in text:
            return completion(self.prose(text.partition("Notes: ")[2]))
        numbered = re.findall(r"^(\d+): (.*)$", text, re.M)
        forms = {n: self._readings.get(sentence, [{"kind": "other"}]) for n, sentence in numbered}
        return completion(_shaped(forms, request))


def _shaped(content, request):
    """Forms by their sentence's number, as one list where the request's examples have that."""
    if not isinstance(content, dict) or not any(m["content"].startswith('{"forms"') for m in request["messages"]):
        return content
    return {"forms": [{"sentence": int(n), "form": form} for n, forms in content.items() for form in forms or ()]}


def completion(content, finish="stop", **fields):
    text = content if isinstance(content, str | None) else json.dumps(content)
    message = {"role": "assistant", "content": text, **fields}
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
    return 200, {}, {"id": "1", "choices": [{"index": 0, "message": message, "finish_reason": finish}], "usage": usage}


def failure(status, message, headers=None):
    return status, headers or {}, {"error": {"message": message}}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        if reply := self.server.answer(json.loads(self.rfile.read(int(self.headers["Content-Length"])))):
            status, headers, document = reply
            body = json.dumps(document).encode()
            self.send_response(status)
            for name, value in {"Content-Type": "application/json", "Content-Length": len(body), **headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass
