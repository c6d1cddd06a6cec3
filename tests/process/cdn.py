"""The stand-in's avatars and uploads. Discord serves them outside its rate limits."""

from collections.abc import Awaitable, Callable
from hashlib import sha256
from pathlib import PurePosixPath

from aiohttp import web
from simcord.backend import Backend


class Cdn:
    def __init__(self, backend: Backend) -> None:
        self.asked: list[str] = []
        self._backend = backend
        self._answers: dict[str, bytes | Callable[[], Awaitable[web.Response]]] = {}

    def give_avatar(self, user: int, avatar: bytes | Callable[[], Awaitable[web.Response]]) -> None:
        """A picture, or a test's own answer to the request for it."""
        key = sha256(f"{user} {len(self._answers)}".encode()).hexdigest()[:32]
        self._backend.users[user].avatar = key
        self._answers[key] = avatar

    def upload(self, data: bytes) -> str:
        """A member's file. Returns its path."""
        self._answers[key := sha256(data).hexdigest()] = data
        return f"/cdn/attachments/{key}"

    async def serve(self, request: web.Request) -> web.Response:
        self.asked.append(request.path_qs)
        avatar = self._answers.get(PurePosixPath(request.path).stem)
        if avatar is None:
            return web.Response(status=404)
        if isinstance(avatar, bytes):
            return web.Response(body=avatar, content_type="image/webp")
        return await avatar()
