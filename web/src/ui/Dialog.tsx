import { type ReactNode, useEffect, useRef } from "react";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  onClose: () => void;
  className?: string;
  children: ReactNode;
}

export function Dialog({ title, onClose, className, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  useEffect(() => element.current?.showModal(), []);
  return (
    <dialog
      ref={element}
      className={className}
      aria-label={title}
      onClose={(event) => event.target === element.current && onClose()}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={() => element.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}

export function Confirm({
  title,
  verb,
  onConfirm,
  onClose,
  children,
}: Props & { verb: string; onConfirm: () => void }) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div className="buttons">
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        <button
          type="button"
          className="danger"
          onClick={() => {
            onClose();
            onConfirm();
          }}
        >
          {verb}
        </button>
      </div>
    </Dialog>
  );
}
