import { useDeferredValue, useState } from "react";
import type { Rule } from "../api/types";

export function RuleText({ rule }: { rule: Rule }) {
  return (
    <p className="rule">
      <span className={`origin ${rule.origin}`}>{rule.origin}</span> {rule.text}{" "}
      <code>{rule.slug}</code>
    </p>
  );
}

export function Reference({ rules }: { rules: Rule[] }) {
  const [query, setQuery] = useState("");
  const words = useDeferredValue(query).toLowerCase().split(/\s+/);
  const found = rules.filter((rule) => {
    const text = `${rule.topic} ${rule.slug} ${rule.origin} ${rule.text}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  return (
    <div className="reference">
      <div className="search">
        <input
          type="search"
          aria-label="Search the rules"
          placeholder="Search the rules"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        <small role="status">
          {found.length} of {rules.length} rules
        </small>
      </div>
      {[...new Set(found.map((rule) => rule.topic))].map((topic) => (
        <section key={topic}>
          <h2>{topic}</h2>
          {found
            .filter((rule) => rule.topic === topic)
            .map((rule) => (
              <RuleText key={rule.slug} rule={rule} />
            ))}
        </section>
      ))}
    </div>
  );
}
