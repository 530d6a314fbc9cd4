"""Replies that the browser saves as files."""

from fastapi import Response


def attachment(content: str | bytes, name: str, media_type: str = "application/json") -> Response:
    """`name` is plain ASCII."""
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=media_type, headers=headers)
