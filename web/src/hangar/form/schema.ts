import { type Data, dataOf, type Path } from "../data";

/** As much of JSON Schema as the server's kinds use. */
export interface Schema {
  type?: string;
  title?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  enumDescriptions?: string[];
  minimum?: number;
  maximum?: number;
  multipleOf?: number;
  maxLength?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  items?: Schema;
  prefixItems?: Schema[];
  minItems?: number;
  maxItems?: number;
  anyOf?: Schema[];
  oneOf?: Schema[];
  discriminator?: { propertyName: string };
  /** An ability's field counts only at these; and likewise some of its choices. */
  moments?: string[];
  enumMoments?: Record<string, string[]>;
  /** The slug of a setting's rule. */
  rule?: string;
  "x-kind"?: string;
  "x-format"?: string;
  "x-bare"?: string;
  /** Set by `unfolded`, for a field that may be left empty. */
  optional?: boolean;
}

export interface FieldProps {
  schema: Schema;
  value: unknown;
  path: Path;
  label: string;
  /** `undefined` leaves the field out. */
  onChange: (value: unknown) => void;
}

type Written = Schema & { $ref?: string; $defs?: Record<string, Schema> };
const done = new WeakMap<object, Schema>();

/**
 * With each `$ref` followed, and the unions that only say "or nothing" or "or an id" taken apart.
 * It goes down only as far as it is read, since a schema may refer to itself.
 */
export function unfolded(root: object): Schema {
  const definitions = (root as Written).$defs ?? {};
  const unfold = ({ $ref, ...own }: Written): Schema => {
    if ($ref) return { ...unfold(definitions[$ref.split("/").at(-1) ?? ""] ?? {}), ...own };
    const { anyOf, ...rest } = own;
    if (!anyOf) return Object.assign(rest, parts(rest));
    if (own["x-kind"]) return { ...unfold(anyOf[1] ?? {}), ...rest };
    const choices = anyOf.filter(({ type }) => type !== "null").map(unfold);
    const optional = choices.length < anyOf.length;
    if (choices.length === 1) return { ...choices[0], ...rest, optional };
    const words = choices.map((it) => it.enum ?? ("const" in it ? [it.const] : undefined));
    return words.every(Boolean)
      ? { ...rest, optional, enum: words.flat() }
      : { ...rest, optional, anyOf: choices };
  };
  const parts = (schema: Schema): Schema => {
    const { properties, items, prefixItems, oneOf, additionalProperties: values } = schema;
    return {
      ...(properties && { properties: lazily(properties, unfold) }),
      ...(items && { items: unfold(items) }),
      ...(prefixItems && { prefixItems: prefixItems.map(unfold) }),
      ...(oneOf && { oneOf: oneOf.map(unfold) }),
      ...(typeof values === "object" && { additionalProperties: unfold(values) }),
    };
  };
  const whole = done.get(root) ?? unfold(root);
  done.set(root, whole);
  return whole;
}

function lazily(schemas: Record<string, Schema>, unfold: (schema: Schema) => Schema) {
  const found: Record<string, Schema> = {};
  for (const [key, schema] of Object.entries(schemas)) {
    let value: Schema | undefined;
    Object.defineProperty(found, key, { enumerable: true, get: () => (value ??= unfold(schema)) });
  }
  return found;
}

/** A description that names keys is for those who write files. */
export const helpOf = ({ description = "" }: Schema) =>
  description.includes("`") ? "" : description;

export const tagOf = (variant: Schema, key: string) => variant.properties?.[key]?.const;

/** The one of a union's shapes that the data says it is. */
export function variantOf(schema: Schema, data: Data) {
  const key = schema.discriminator?.propertyName ?? "";
  return schema.oneOf?.find((it) => tagOf(it, key) === data[key]) ?? schema.oneOf?.[0] ?? schema;
}

/** An object's data, where a bare word may stand for one of its fields. */
export function spelledOut(schema: Schema, value: unknown): Data {
  const bare = schema["x-bare"];
  return bare && typeof value === "string" ? { [bare]: value } : dataOf(value);
}

/** What a field starts as. A part has to be picked, so it starts as nothing. */
export function blankOf(schema: Schema): unknown {
  if (schema["x-kind"]) return undefined;
  if (schema.default != null) return schema.default;
  if ("const" in schema) return schema.const;
  if (schema.enum) return schema.enum[0];
  if (schema.oneOf || schema.anyOf) return blankOf((schema.oneOf ?? schema.anyOf)?.[0] ?? {});
  switch (schema.type) {
    case "boolean":
      return false;
    case "integer":
    case "number":
      return Math.max(schema.minimum ?? 0, 0);
    case "array":
      return (
        schema.prefixItems?.map(blankOf) ??
        Array.from({ length: schema.minItems ?? 0 }, () => blankOf(schema.items ?? {})).filter(
          (item) => item !== undefined,
        )
      );
    case "object":
      return Object.fromEntries(
        (schema.required ?? [])
          .map((key) => [key, blankOf(schema.properties?.[key] ?? {})])
          .filter(([, value]) => value !== undefined),
      );
    default:
      return "";
  }
}

export type Sort = "words" | "figure" | "switch" | "tags" | "part";

/** How much room a field takes, and what it sits best beside. */
export function sortOf(schema: Schema): Sort {
  if (schema["x-kind"] || schema.type === "object" || schema.oneOf) return "part";
  if (schema["x-format"] === "picture") return "part";
  if (schema.type === "array") {
    const { items, minItems, maxItems = 0 } = schema;
    const mayRepeat = minItems && maxItems > (items?.enum?.length ?? 0);
    return items?.enum && !mayRepeat ? "tags" : "part";
  }
  if (schema.type === "boolean") return "switch";
  const isNumber = schema.type === "integer" || schema.type === "number" || schema.anyOf;
  return isNumber || schema["x-format"] === "dice" ? "figure" : "words";
}

/** The key of the part that an item is mostly about, such as a force member's unit. */
export const leadOf = ({ properties = {}, required = [] }: Schema) =>
  required.includes("name") ? undefined : required.find((key) => properties[key]?.["x-kind"]);
