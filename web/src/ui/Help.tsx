import { type CSSProperties, type ReactNode, type SyntheticEvent, useId, useState } from "react";

const WIDTH = 260;

/** Explains its children on hover, focus or tap. */
export function Help({
  text,
  className = "",
  children,
}: {
  text: string;
  className?: string;
  children: ReactNode;
}) {
  const id = useId();
  const [place, setPlace] = useState<CSSProperties>();
  if (!text) return <span className={className}>{children}</span>;
  const show = (event: SyntheticEvent) => {
    const box = event.currentTarget.getBoundingClientRect();
    const left = Math.max(8, Math.min(box.left, innerWidth - WIDTH - 8));
    const side =
      box.top > innerHeight / 2 ? { bottom: innerHeight - box.top + 6 } : { top: box.bottom + 6 };
    setPlace({ left, maxWidth: WIDTH, ...side });
  };
  const hide = () => setPlace(undefined);
  return (
    <button
      type="button"
      className={`help ${className}`}
      aria-describedby={place && id}
      onMouseEnter={show}
      onFocus={show}
      onClick={show}
      onMouseLeave={hide}
      onBlur={hide}
      onKeyDown={(event) => event.key === "Escape" && hide()}
    >
      {children}
      {place && (
        <span id={id} role="tooltip" style={place}>
          {text}
        </span>
      )}
    </button>
  );
}
