import { lazy, Suspense, useRef, useState } from "react";

const QrCode = lazy(() => import("./QrCode"));
const LOCAL = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/;

export function ShareLink({ link, name }: { link: string; name: string }) {
  const [copied, setCopied] = useState("");
  const box = useRef<HTMLInputElement>(null);
  const copy = async () => {
    box.current?.select();
    // A page on a home network is not secure, and so has no `clipboard`.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else document.execCommand("copy");
    setCopied(link);
  };
  return (
    <>
      {LOCAL.test(link) && (
        <p className="caution">
          This link opens only on this machine. For a home network, start Mechtable with{" "}
          <code>mechtable serve --host 0.0.0.0</code>, and open this page by this machine’s address
          on that network.
        </p>
      )}
      <span className="invitation">
        <input
          ref={box}
          readOnly
          aria-label={`Link for ${name}`}
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <button type="button" onClick={copy}>
          {copied === link ? "Copied" : "Copy"}
        </button>
      </span>
      <Suspense>
        <QrCode link={link} name={name} />
      </Suspense>
    </>
  );
}
