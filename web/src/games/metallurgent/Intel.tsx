import type { Intel } from "./own";

export function Prose({ text }: { text: string }) {
  return text
    .trim()
    .split(/\n+/)
    .map((paragraph, index) => <p key={index}>{paragraph}</p>);
}

export function IntelTable({ intel }: { intel: Intel[] }) {
  return (
    <dl className="metallurgent-intel">
      {intel.map(({ item, title, lines, unknown }) => (
        <div key={item} data-intel={item}>
          <dt>{title}</dt>
          <dd>
            {lines.map((line, index) => (
              <div key={index} className={unknown && index === lines.length - 1 ? "unknown" : ""}>
                <Prose text={line} />
              </div>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
