"""Serves the page and its API over HTTP."""

from __future__ import annotations

import asyncio
import mimetypes

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from referee.web.api import MAX_REQUEST, answer
from referee.web.assets import page_files

_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


def application() -> Starlette:
    # Windows takes these from its registry, where a script is often plain text.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    files = page_files()
    one_at_a_time = asyncio.Lock()

    async def page(request: Request) -> Response:
        name = request.path_params["name"] or "index.html"
        if name not in files:
            return Response("Not found", 404, _HEADERS, "text/plain")
        return Response(files[name], 200, _HEADERS, mimetypes.guess_type(name)[0])

    async def call(request: Request) -> Response:
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_REQUEST:
                break
        async with one_at_a_time:
            status, reply = await run_in_threadpool(answer, request.path_params["call"], bytes(body))
        return Response(reply, status, _HEADERS, "application/json")

    return Starlette(routes=[Route("/api/{call:path}", call, methods=["POST"]), Route("/{name:path}", page)])
