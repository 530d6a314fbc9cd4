import type { ReactNode } from "react";

/** The control inside names itself to screen readers. */
export function Row({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="lab-row">
      <small aria-hidden>{label}</small>
      {children}
    </div>
  );
}

interface ChoiceProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  children: ReactNode;
}

export function Choice({ label, value, onChange, children }: ChoiceProps) {
  return (
    <Row label={label}>
      <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value)}>
        {children}
      </select>
    </Row>
  );
}
