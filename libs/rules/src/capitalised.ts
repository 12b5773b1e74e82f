/** With its first letter in upper case, as a seat is named in a sentence. */
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
