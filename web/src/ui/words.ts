export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const plain = (id: string) => capital(id.replaceAll(/[-_]/g, " "));

const DIFFICULTIES: Record<string, string> = { rookie: "easy", veteran: "normal", ace: "hard" };

export const botName = (bot: string) =>
  `${capital(bot)} bot${bot in DIFFICULTIES ? ` (${DIFFICULTIES[bot]})` : ""}`;
