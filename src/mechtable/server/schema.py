"""Prints the OpenAPI document, from which the client's types are generated."""

import json

from mechtable.server.app import api

if __name__ == "__main__":
    print(json.dumps(api().openapi(), indent=1))
