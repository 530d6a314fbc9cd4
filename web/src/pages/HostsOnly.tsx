import { type ReactNode, type SubmitEvent, useState } from "react";
import { HOST_KEY } from "../api/http";
import { server } from "../api/server";
import { useLoad } from "../api/useLoad";
import { links } from "../routes";
import { invitations } from "../table/room/invitations";
import { Failure } from "../ui/Boundary";
import { remember } from "../ui/preferences";

/** Asks for the host key where the server has one. `given` is a key that came in the address. */
export function HostsOnly({ given, children }: { given: string; children: ReactNode }) {
  const [typed, setTyped] = useState(given);
  const { value, error, current } = useLoad(typed, async () => {
    if (typed) remember(HOST_KEY, typed);
    if (given) history.replaceState(null, "", links.home);
    const visitor = await server.visitor();
    if (visitor.is_host) return visitor;
    remember(HOST_KEY, "");
    return server.visitor();
  });
  const enter = (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    setTyped(`${new FormData(event.currentTarget).get("key")}`.trim());
  };
  if (error) return <Failure sentence={error} />;
  if (!value || value.is_host) return value && children;
  const invited = invitations();
  return (
    <form className="centred" onSubmit={enter}>
      <img src="icon.svg" alt="" width={72} />
      <h1>A private table</h1>
      {invited.length ? (
        <nav className="invitations" aria-label="Your games">
          {invited.map(({ id, key, title, seat }) => (
            <a key={key} className="button" href={links.table(id, key)}>
              Back to {title}, {seat ? `as ${seat}` : "to watch"}
            </a>
          ))}
        </nav>
      ) : (
        <p>If you were invited, open the link that you were sent.</p>
      )}
      <label className="field">
        Host key <input type="password" name="key" autoComplete="off" required />
      </label>
      {typed && current && (
        <p className="refusal" role="alert">
          That is not the key that Mechtable printed when it started.
        </p>
      )}
      <button type="submit" className={invited.length ? "" : "primary"}>
        Enter as the host
      </button>
    </form>
  );
}
