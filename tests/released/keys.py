"""The keys of a JSON Schema, as paths that do not depend on what its parts are named."""

from collections import deque

NEEDED = "!"


class Keys:
    """A path is `key.key`, and may end in `=value`, or in `!` if the key must be given."""

    def __init__(self, document):
        self._document = document
        self._listed = set()

    def under(self, schema):
        """A part that is used in many places is listed in the first."""
        waiting = deque([("", [schema])])
        while waiting:
            path, schemas = waiting.popleft()
            forms = self._forms(schemas, self._listed)
            yield from (f"{path}={value}" for value in _values(forms))
            for key, inner in _fields(forms).items():
                yield f"{path}.{key}" + NEEDED * (key in _needed(forms))
                waiting.append((f"{path}.{key}", inner))

    def has(self, schema, path):
        path, listed, value = path.removesuffix(NEEDED).partition("=")
        forms = self._at(schema, path)
        return bool(forms) and (not listed or value in _values(forms))

    def needed(self, schema, path):
        return {f"{path}.{key}{NEEDED}" for key in _needed(self._at(schema, path))}

    def _at(self, schema, path):
        forms = self._forms([schema], set())
        for key in path.split(".")[1:]:
            forms = self._forms(_fields(forms).get(key, []), set())
        return forms

    def _forms(self, schemas, seen):
        """All that may stand in one place, looking through unions, lists and maps."""
        forms = []
        for schema in (it for it in schemas if isinstance(it, dict)):
            inner = [schema.get("items"), schema.get("additionalProperties")]
            inner += [it for key in ("anyOf", "oneOf", "prefixItems") for it in schema.get(key, ())]
            if (name := schema.get("$ref")) and name not in seen:
                seen.add(name)
                inner.append(self._named(name))
            forms += [schema, *self._forms(inner, seen)]
        return forms

    def _named(self, name):
        found = self._document
        for part in name.split("/")[1:]:
            found = found[part]
        return found


def _fields(forms):
    fields = {}
    for form in forms:
        for key, inner in form.get("properties", {}).items():
            fields.setdefault(key, []).append(inner)
    return fields


def _values(forms):
    values = (it for form in forms for it in form.get("enum", [form.get("const")]))
    return list(dict.fromkeys(str(it) for it in values if it is not None))


def _needed(forms):
    each = [set(form.get("required", ())) for form in forms if "properties" in form]
    return set.intersection(*each) if each else set()
