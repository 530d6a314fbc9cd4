export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const plain = (id: string) => capital(id.replaceAll(/[-_]/g, " "));
