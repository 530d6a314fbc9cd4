"""Replies that the browser saves as files."""

from fastapi import Response


def attachment(content: str | bytes, name: str, media_type: str = "application/json") -> Response:
    return Response(content, media_type=media_type, headers=named(name))


def named(name: str) -> dict[str, str]:
    """`name` is plain ASCII."""
    return {"Content-Disposition": f'attachment; filename="{name}"'}
