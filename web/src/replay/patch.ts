type Path = (string | number)[];

/** The server's `engine/patch.py` writes these: [path, value] sets, and [path] deletes. */
export function patched<T>(document: T, patch: unknown[]): T {
  return (patch as [Path, ...unknown[]][]).reduce<unknown>(
    (node, [path, ...value]) => changed(node, path, value),
    document,
  ) as T;
}

function changed(node: unknown, [key, ...rest]: Path, value: unknown[]): unknown {
  if (key === undefined) return value[0];
  if (Array.isArray(node)) return node.with(Number(key), changed(node[Number(key)], rest, value));
  const { [key]: old, ...others } = node as Record<string | number, unknown>;
  return rest.length || value.length ? { ...others, [key]: changed(old, rest, value) } : others;
}
