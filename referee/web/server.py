"""Serves the page and its API over HTTP."""

from __future__ import annotations

import mimetypes
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from referee.phrases import phrase
from referee.web.api import MAX_REQUEST
from referee.web.assets import page_files
from referee.web.workers import Workers

_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}
_LOCAL = re.compile(r"\[[0-9a-f:.]+\]|[0-9.]+|[^.]+|.+\.(localhost|local|lan|internal|home\.arpa)")
"""An address, or a name that no site on the internet can own and then point at this machine."""


def application(host: str = "") -> Starlette:
    """`host` is one more name by which it may be called."""
    # Windows takes these from its registry, where a script is often plain text.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    files = page_files()
    workers = Workers()

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        with closing(workers):
            yield

    async def page(request: Request) -> Response:
        name = request.path_params["name"] or "index.html"
        if name not in files:
            return Response("Not found", 404, _HEADERS, "text/plain")
        return Response(files[name], 200, _HEADERS, mimetypes.guess_type(name)[0])

    async def call(request: Request) -> Response:
        # A browser lets any site post here, and says which one did.
        origin, called = request.headers.get("origin"), request.headers.get("host", "")
        if origin is not None and origin.partition("://")[2] != called:
            return JSONResponse({"error": phrase("serving.foreign", "en")}, 403, _HEADERS)
        name = re.sub(r":[0-9]*$", "", called).lower()
        if name != host.lower() and not _LOCAL.fullmatch(name):
            return JSONResponse({"error": phrase("serving.misnamed", "en", name=name)}, 403, _HEADERS)
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_REQUEST:
                break
        status, reply = await run_in_threadpool(workers.answer, request.path_params["call"], bytes(body))
        return Response(reply, status, _HEADERS, "application/json")

    routes = [Route("/api/{call:path}", call, methods=["POST"]), Route("/{name:path}", page)]
    return Starlette(routes=routes, lifespan=lifespan)
