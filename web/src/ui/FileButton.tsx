import type { ReactNode } from "react";

export function FileButton({
  onFile,
  children,
}: {
  onFile: (file: File) => void;
  children: ReactNode;
}) {
  return (
    <label className="button file">
      {children}
      <input
        type="file"
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // The same file, once mended, can then be chosen again.
          target.value = "";
        }}
      />
    </label>
  );
}
