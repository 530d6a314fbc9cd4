const PATHS = {
  play: "M7 4v16l13-8z",
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6 6 18",
  check: "M5 13l5 5 9-12",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  ruler: "M3 16 16 3l5 5L8 21zM8 11l2 2M12 7l2 2",
  rings: "M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0",
  left: "M4 4v6h6M4.5 10A8 8 0 1 1 5 16",
  right: "M20 4v6h-6M19.5 10A8 8 0 1 0 19 16",
  book: "M12 6c-2-2-6-2-9-2v14c3 0 7 0 9 2 2-2 6-2 9-2V4c-3 0-7 0-9 2v14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  forward: "M9 5l7 7-7 7",
  pause: "M8 5v14M16 5v14",
  pin: "M12 21s7-7 7-12a7 7 0 0 0-14 0c0 5 7 12 7 12M12 9h.01",
  back: "M15 5l-7 7 7 7",
  redo: "M15 14l5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  printer: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  pointer: "M5 3l14 8-6 2-3 7z",
  square: "M4 6h16v12H4z",
  circle: "M12 4a8 8 0 1 0 .01 0",
  outline: "M5 9c1-5 7-6 9-3s7 2 6 8-6 4-9 6-8-4-6-11",
  line: "M3 17c4-12 7-9 9-5s5 6 9-5",
  peak: "M2 19 9 6l4 7 3-4 6 10z",
  die: "M4 4h16v16H4zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface Props {
  icon: IconName;
  label: string;
  onClick: () => void;
  shortcut?: string;
  pressed?: boolean;
  disabled?: boolean;
}

export function IconButton({ icon, label, onClick, shortcut, pressed, disabled }: Props) {
  return (
    <button
      type="button"
      className="icon-button"
      aria-label={label}
      aria-pressed={pressed}
      title={shortcut ? `${label} (${shortcut})` : label}
      disabled={disabled}
      // Left with the focus, it would take the Enter that is meant for the prompt.
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
